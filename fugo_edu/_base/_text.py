"""Decodes, normalises and checks text that people type or save."""

import codecs
import re
import unicodedata

from .._i18n import Phrase
from ._errors import InputError, quote

LINE_BREAK = re.compile(r"\r\n|[\r\n\u2028]")

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u2060\u00ad\ufe0e\ufe0f"))
_FORMATTED = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")
_USUAL_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932")
# A list in an alphabet that was not offered, such as Cyrillic, scores less than this.
_LEAST_CONFIDENCE = 0.005


def fold(text: str) -> str:
    """One form for every way of typing the same thing: width, case and kana."""
    narrow = unicodedata.normalize("NFKC", text.translate(_INVISIBLE))
    return narrow.casefold().translate(_KATAKANA_TO_HIRAGANA).strip()


def is_one_line(text: str) -> bool:
    """Whether it is free of line breaks and control characters.

    Unlike ``str.isprintable``, it allows the wide space of a Japanese name, and emoji.
    """
    return all(unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp") for letter in text)


def is_formatted(data: bytes) -> bool:
    """Whether a file is a Word, Excel, RTF or PDF document, and not plain text."""
    return data.startswith(_FORMATTED)


def decode_text(data: bytes, also: tuple[str, ...] = (), encoding: object = None) -> str:
    """The text of a file in Unicode, Shift JIS or one of ``also``, by Python's codec names.

    Any other file is refused, with the first line that is not UTF-8. A user who knows better
    names the ``encoding``.
    """
    codec = _detect(data, also) if encoding is None else _codec(encoding)
    try:
        return data.decode(codec).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = len(LINE_BREAK.split(data[: error.start].decode(codec, "replace")))
        key = "file.encoding" if encoding is None else "file.not_in_encoding"
        raise InputError(Phrase(key, line=line, encoding=quote(encoding))) from None


def _codec(name: object) -> str:
    try:
        b"text".decode(str(name), "replace")  # which refuses codecs that are not for text
        codec = codecs.lookup(str(name)).name
    except (LookupError, ValueError):
        codec = ""
    if not codec or codec == "punycode" or not isinstance(name, str):
        raise InputError(Phrase("file.unknown_encoding", value=quote(name)))
    return "cp932" if codec == "shift_jis" else codec  # what Windows means by it, with ① and Ⅱ


def _detect(data: bytes, also: tuple[str, ...]) -> str:
    import chardet  # on first use, since the engines need only the standard library

    accepted = (*_USUAL_ENCODINGS, *also)
    found = chardet.detect(
        data,
        # Without cp1252 to compare with, "don’t" in a Western file would be read as "don稚".
        include_encodings={*accepted, "cp1252"},
        no_match_encoding="cp932",  # English with one full-width colon is too little to go on
        compat_names=False,
    )
    is_known = found["encoding"] in accepted and found["confidence"] >= _LEAST_CONFIDENCE
    return str(found["encoding"]) if is_known else "utf-8"
