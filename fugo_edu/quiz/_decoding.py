"""The text in a teacher's file, whichever way an editor or a spreadsheet encoded it."""

import codecs
import re
from collections.abc import Callable

from .._base import InputError
from .._i18n import Phrase

BREAK = re.compile(r"\r\n|[\r\n\u2028]")
FORMATTED = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")  # how such files begin
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, guess: Callable[[bytes], str | None]) -> str:
    """``guess`` reads what is not Unicode, if it can: only the content tells code pages apart."""
    encoding = next((name for mark, name in _MARKED if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data:  # UTF-16 without its mark
        found, likelier = max((_ascii_in(data, name), name) for name in ("utf-16-le", "utf-16-be"))
        encoding = likelier if found > 1 else encoding  # or only a stray zero
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(BREAK.split(data[: error.start].decode(encoding, "replace")))
    if encoding == "utf-8" and (text := guess(data)) is not None:
        return text
    raise InputError(Phrase("quiz_file.line", line=line, what=Phrase("quiz_file.encoding")))


def _ascii_in(data: bytes, encoding: str) -> int:
    """Zeros alone would mislead: the wide space, U+3000, read backwards is the digit 0."""
    return len(re.findall(r"[\t\n\r -/1-~]", data.decode(encoding, "replace")))
