"""Reads a typed number with its unit, and marks it against a key such as ``35.5 ± 0.1 g``."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from .._base import InputError, fold, quote
from .._i18n import Phrase
from ._question import Mark

_RAISED = re.compile(r"[⁺⁻]?[⁰¹²³⁴-⁹]+[⁺⁻]?")
_BRACKETED_POWER = re.compile(r"(?:\^|\*\*) ?[({]([+−-]?[0-9]+)[)}]")
_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑‒―", "-") | {"⁄": "/", "。": ".", "、": ","})

_TO_NINETEEN = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
"""
_SMALL = _TO_NINETEEN.split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ENGLISH = {word: n for n, word in enumerate(_SMALL)} | {
    f"{tens}{between}{ones}" if n else tens: 10 * place + n
    for place, tens in enumerate(_TENS, 2)
    for n, ones in enumerate(_SMALL[:10])
    for between in "- "
}
_KANJI_DIGITS = str.maketrans("〇零一二三四五六七八九点", "00123456789.")
_KANJI_PLACES = {"千": 1000, "百": 100, "十": 10}
_SCALES = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "万": 4, "億": 8}
_IN_WORDS = re.compile(rf"\b(?:{'|'.join(sorted(_ENGLISH, key=len, reverse=True))})\b")
_IN_KANJI = re.compile(r"(?=[0-9千百十])(?:([1-9]?)千)?(?:([1-9]?)百)?(?:([1-9]?)十)?([0-9]?)")

_DECIMAL = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?|\.[0-9]+"
_POWER = r"[+-]?[0-9]{1,3}(?![0-9])"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?:10 ?\^ ?(?P<alone>{_POWER})|(?P<digits>{_DECIMAL})"
    rf"(?: ?/ ?(?P<over>[1-9][0-9]*)|(?:e| ?[x×*·・] ?10 ?\^ ?)(?P<power>{_POWER})"
    rf"| ?(?P<scale>{'|'.join(_SCALES)}))?)(?: ?(?P<charge>[+-])$)?"
)
_PLUS_OR_MINUS = re.compile(r"±|\+ ?/? ?-")

# Each line names one unit. The first block are things that are counted, which 個 also stands for.
_COUNTED = """
    atom 原子 | electron 電子 e- | proton 陽子 | neutron 中性子 | ion いおん | molecule 分子
    | particle 粒子 | element 元素 | shell 殻 電子殻 | card かーど | bond 結合 | isotope 同位体
    | group 族 | period 周期
"""
_MEASURED = """
    g gram gramme ぐらむ | kg kilogram きろぐらむ | mg milligram | mol mole もる | l litre liter dm3
    | ml millilitre milliliter cm3 | % percent ぱーせんと | °c degree degreec degreescelsius 度
    | k kelvin けるびん | s sec second 秒 | min minute 分 | year 年 | j joule | kj kilojoule
    | ev electronvolt | pm picometre picometer | nm nanometre nanometer | u amu da
"""
_COUNTERS = ("個", "こ", "つ", "本", "枚", "種類", "種", "番目", "番", "価")
_UNITS = {
    word: line.split()[0] for line in f"{_COUNTED}|{_MEASURED}".split("|") for word in line.split()
} | dict.fromkeys(_COUNTERS, "個")
_THINGS = {line.split()[0] for line in _COUNTED.split("|")}
_BEFORE = re.compile(
    r"(?:(?:about|approximately|approx\.?|around|group|period|約|およそ|第|[≈≒~=]"
    r"|原子|電子|陽子|中性子|[がは]) ?)*+"
)
_AFTER = re.compile(r"(?:です|くらい|ぐらい|[. ])++$")
# What follows a number and is no unit, since it makes the answer another.
_NOT_A_UNIT = re.compile(
    r"^[^a-z%°/ぁ-鿿μåω(]|^[xe][^a-z-]|(?<![a-z)^-])[0-9]|以[上下]|未満|^[か半]|ない"
    r"|\b(?:or|to|not|than|more|less|and|half|thirds?|quarters?|dozen|squared|cubed)\b"
)


class Quantity(NamedTuple):
    value: Fraction
    unit: str
    tolerance: Fraction = Fraction()


def with_carets(text: str) -> str:
    """10²³ and 10^{23} as 10^23, which survives ``fold``."""
    marked = _RAISED.sub(lambda found: "^" + found[0], text)
    return _BRACKETED_POWER.sub(r"^\1", unicodedata.normalize("NFKC", marked)).replace("**", "^")


def read_key(text: str) -> Quantity:
    """A teacher's key. The unit may stand after the number, after the tolerance, or both."""
    first, *others = _PLUS_OR_MINUS.split(_plain(text))
    key = _quantity(first, text)
    if not others:
        return key
    spread = _quantity(others[0], text)
    if others[1:] or spread.value < 0 or (key.unit and spread.unit not in ("", key.unit)):
        raise InputError(Phrase("quiz_file.bad_tolerance", value=quote(text)))
    return Quantity(key.value, key.unit or spread.unit, spread.value)


def number_judge(keys: Sequence[Quantity]) -> Callable[[str], Mark]:
    def judge(text: str) -> Mark:
        given = _quantity(_plain(text), text)
        fitting = [key for key in keys if _units_agree(given.unit, key.unit)]
        if any(abs(given.value - key.value) <= key.tolerance for key in fitting):
            return Mark(True, text)
        why = _difference(given.value, fitting[0]) if fitting else "unit"
        return Mark(False, text, None, Phrase(f"quiz_marking.number_{why}"))

    return judge


def _difference(value: Fraction, key: Quantity) -> str:
    def fits(candidate: Fraction) -> bool:
        return abs(candidate - key.value) <= key.tolerance

    if fits(-value):
        return "sign"
    if value and key.value and any(fits(value * Fraction(10) ** n) for n in range(-50, 51)):
        return "power"
    return "high" if value > key.value else "low"


def _plain(text: str) -> str:
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # or 1½ would become 11/2
    plain = fold(with_carets(spaced)).translate(_SIGNS)
    plain = re.sub(r"(?<![ぁ-ゖ])ー|minus |negative |まいなす", "-", plain)
    return re.sub("plus |ぷらす", "+", plain)


def _in_digits(text: str) -> str:
    def spelled(found: re.Match[str]) -> str:
        if not set(found[0]) & set(_KANJI_PLACES):
            return found[0]
        places = zip(found.groups(), _KANJI_PLACES.values(), strict=False)
        total = sum(int(digit or 1) * size for digit, size in places if digit is not None)
        return str(total + int(found[4] or 0))

    english = _IN_WORDS.sub(lambda found: str(_ENGLISH[found[0]]), text)
    return _IN_KANJI.sub(spelled, english.translate(_KANJI_DIGITS))


def _quantity(plain: str, typed: str) -> Quantity:
    text = _AFTER.sub("", _in_digits(plain).strip())
    before = _BEFORE.match(text)
    found = _NUMBER.match(text, before.end() if before else 0)
    rest = text[found.end() :].strip() if found else ""
    if not found or _NOT_A_UNIT.search(rest) or (found["sign"] and found["charge"]):
        raise InputError(Phrase("quiz_marking.not_a_number", value=quote(typed)))
    size = Fraction((found["digits"] or "1").replace(",", "")) / int(found["over"] or 1)
    power = int(found["alone"] or found["power"] or _SCALES.get(found["scale"], 0))
    sign = -1 if "-" in (found["sign"], found["charge"]) else 1
    return Quantity(sign * size * Fraction(10) ** power, _unit(rest))


def _unit(text: str) -> str:
    """One spelling for each unit: g mol⁻¹, g/mol and grams per mole are all ``g/mol``."""
    bare = re.sub(r"\bof .*|[()^]", "", text).replace(" per ", "/")
    divided = re.sub(r"[ ·・]?([a-z]+)-([1-3])", lambda m: f"/{m[1]}{m[2].strip('1')}", bare)
    parts = divided.replace(" ", "").split("/")
    return "/".join(_UNITS.get(part) or _UNITS.get(part.removesuffix("s"), part) for part in parts)


def is_known_unit(unit: str) -> bool:
    return all(part in _UNITS or part == "個" for part in unit.split("/"))


def _units_agree(given: str, wanted: str) -> bool:
    if not given or not wanted or given == wanted:
        return True
    # 個 counts anything but a measure, and a word that we do not know may be either.
    other = given if wanted == "個" else wanted if given == "個" else None
    return other is not None and (other in _THINGS or not (other in _UNITS or "/" in other))
