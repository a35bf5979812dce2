"""Tells the code pages of older spreadsheets apart, by which one makes names of the bytes."""

import re
from contextlib import suppress

_WESTERN = ("cp1252", "mac_roman", "cp850")  # Excel's CSV for Windows, Macintosh and MS-DOS
_USUAL = set("áàâãäåæçéèêëíîïñóôõöøúüß’")
_PUNCTUATION = set("’‘“”–—°º\xa0")
_FOREIGN = re.compile(r"[^\x00-\x7f]")
# Western accents often decode as cp932 too, but into kanji in the middle of Latin words.
_APART = re.compile(r"(?<![A-Za-z])[^\x00-\x7f](?![A-Za-z])")
_HALF_WIDTH = re.compile("[｡-ﾟ]")
_RARE_KANJI = b"\x99"  # the first byte from which cp932 holds its second level


def guess(data: bytes) -> str | None:
    with suppress(UnicodeDecodeError):
        if _is_japanese(text := data.decode("cp932")):
            return text
    readings = [data.decode(name, "replace") for name in _WESTERN]
    return max(filter(_is_western, readings), key=_likelihood, default=None)


def _is_japanese(text: str) -> bool:
    wide = _HALF_WIDTH.sub("", text)
    common = sum(letter.encode("cp932") < _RARE_KANJI for letter in _APART.findall(wide))
    return 2 * common > len(_FOREIGN.findall(wide))


def _is_western(text: str) -> bool:
    """Another alphabet would come out as whole words of accents."""
    fits = all(letter.isalpha() or letter in _PUNCTUATION for letter in _FOREIGN.findall(text))
    is_garbled = re.search(r"[^\x00-\x7f]{4}|[a-z][À-Þ][a-z]", text)
    return fits and not is_garbled


def _likelihood(text: str) -> int:
    """Capitals begin words, and small letters go on with them."""
    score = 0
    for found in _FOREIGN.finditer(text):
        letter, before = found[0], text[found.start() - 1 : found.start()]
        score += letter.lower() in _USUAL and letter.isupper() != before.isalpha()
    return score
