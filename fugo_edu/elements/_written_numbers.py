"""Reads a number as people write it, and writes one as a class reads it."""

import re
import unicodedata
from typing import NamedTuple

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_SIGNS = str.maketrans({**dict.fromkeys("−‐‑–—ー▲△", "-"), "’": "'"})
_RAISED_POWER = re.compile("(?<=10)(?=[⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹])")
_NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?(?:(?P<endless>inf(?:inity)?|∞)|10\^(?P<bare>[-+]?\d+)|"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?)(?:(?:e| ?[×x*] ?10\^)(?P<power>[-+]?\d+))?)"
    # A unit follows a space or a fraction, since "2s" and "1st" are words.
    r"(?P<unit> ?[%‰°]\S*| [^\W\d]\S*|(?P<joined>[^\W\d]\S*))?",
    re.IGNORECASE,
)
_DIGITS = {
    mark: re.compile(rf"(\d*|[1-9]\d{{0,2}}([{other}' ])\d{{3}}(\2\d{{3}})*)([{mark}]\d*)?")
    for mark, other in (".,", ",.")
}
_CELL_WIDTH = 7


class WrittenNumber(NamedTuple):
    """``readings`` has its value for each decimal mark, ``"."`` or ``","``, that makes sense."""

    readings: dict[str, float]
    unit: str


def written_number(text: str) -> WrittenNumber | None:
    """Such as 0.53, 0,53, 1 312, −１２, 46%, 6.0×10²³ or 0.53 g/cm³. ``None`` for a word."""
    narrow = unicodedata.normalize("NFKC", _RAISED_POWER.sub("^", text.strip()))
    found = _NUMBER.fullmatch(narrow.translate(_SIGNS).removeprefix("'"))
    if not found:
        return None
    digits = found["digits"] or "1"
    if found["joined"] and digits.isdecimal():
        return None
    power = "999" if found["endless"] else found["power"] or found["bare"] or "0"
    readings = {}
    for mark, pattern in _DIGITS.items():
        if pattern.fullmatch(digits):
            plain = re.sub(rf"[^\d{mark}]", "", digits).replace(mark, ".")
            readings[mark] = float(f"{found['sign']}{plain}e{power}")
    unit = (found["unit"] or "").strip()
    # The unit as it was typed, since narrowing lowers the 3 of cm³.
    typed = text.strip()[-len(unit) :]
    if unit != "%" and unicodedata.normalize("NFKC", typed) == unit:
        unit = typed
    return WrittenNumber(readings, unit) if readings else None


def full_number(value: float, figures: int = 6) -> str:
    """To so many significant figures, with a power of ten where zeros would be hard to count."""
    rounded = float(f"{value:.{figures}g}")
    if value == 0 or 1e-4 <= abs(rounded) < 1e7:
        whole = abs(value) >= 10 ** (figures - 1)
        return (f"{value:z.0f}" if whole else f"{rounded:z.10g}").replace("-", "−")
    return _with_power(value, figures)


def brief_number(value: float) -> str:
    """Short enough for a cell of the table: four figures at most, and fewer if it must."""
    forms = [full_number(value, figures) for figures in (4, 3, 2)]
    forms += [_with_power(value, figures) for figures in (2, 1)]
    return next((form for form in forms if len(form) <= _CELL_WIDTH), forms[-1])


def _with_power(value: float, figures: int) -> str:
    digits, power = f"{value:.{figures - 1}e}".split("e")
    factor = f"{float(digits):g}×".replace("-", "−")
    return ("" if factor == "1×" else factor) + "10" + str(int(power)).translate(_SUPERSCRIPTS)
