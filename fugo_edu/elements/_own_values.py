"""A teacher's own values or categories for the elements, checked and made immutable."""

import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from math import inf
from numbers import Real
from typing import NamedTuple

from .._base import InputError, fold, is_one_line, quote
from .._i18n import Phrase, Written
from ._element import Element
from ._lookup import get
from ._written_numbers import WrittenNumber, written_number

MOST_CATEGORIES = 12
LONGEST_TEXT = 80
_SMALLEST, _LARGEST = 1e-99, 1e99
_BLANKS = frozenset(["", "n/a", "n.a.", "#n/a", "nan", "null", "<na>"])
_DASHES = "-‐–—―−ー"
# Among words, each of these may be a category.
_NO_NUMBER = frozenset(["?", "na", "none", "unknown", "no data", "不明", "なし", "でーたなし"])

Value = float | str | bool


class OwnValues(Mapping[str, Value]):
    """Values by symbol: all numbers, or all categories. An element with no value is left out.

    ``title`` and ``unit`` are those that came with the data, such as a file's heading.
    """

    def __init__(self, values: Mapping[str, Value], title: str = "", unit: str = "") -> None:
        self._values, self._title, self._unit = dict(values), title, unit

    @property
    def title(self) -> str:
        return self._title

    @property
    def unit(self) -> str:
        return self._unit

    @property
    def is_numeric(self) -> bool:
        return not any(isinstance(value, str | bool) for value in self._values.values())

    def __getitem__(self, symbol: str) -> Value:
        return self._values[symbol]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, OwnValues):
            return super().__eq__(other)
        # True equals 1, but is drawn differently.
        same_kind = self.is_numeric == other.is_numeric
        same_heading = (self.title, self.unit) == (other.title, other.unit)
        return same_kind and same_heading and self._values == other._values

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        shown = [f"{symbol!r}: {quote(value)}" for symbol, value in list(self.items())[:3]]
        return "{" + ", ".join(shown + [f"… {len(self)} elements"] * (len(self) > 3)) + "}"


class Entry(NamedTuple):
    """One element and its value, as given. ``place`` says where, for an error's message."""

    place: Phrase
    element: object
    value: object

    def refuse(self, cause: Phrase) -> InputError:
        return InputError(Phrase("own.at", place=self.place, cause=cause))


def own_values(
    entries: Iterable[Entry], title: str = "", unit: str = "", *, may_be_european: bool = False
) -> OwnValues:
    """Check the entries. With ``may_be_european``, 1.234 could also mean 1234."""
    given = {
        element.symbol: entry._replace(value=value)
        for element, entry in _by_element(entries).items()
        if (value := _plain(entry)) is not None
    }
    written = {
        symbol: number
        for symbol, entry in given.items()
        if isinstance(entry.value, str) and (number := written_number(entry.value))
    }
    numbers = [s for s, entry in given.items() if s in written or type(entry.value) in (int, float)]
    words = [
        symbol
        for symbol, entry in given.items()
        if symbol not in numbers and fold(str(entry.value)) not in _NO_NUMBER
    ]
    if not numbers and not words:
        raise InputError(Phrase("own.no_values"))
    # Among "1+", "2+" and "1−", a "0" is one more category.
    has_fraction = any(mark in fold(str(given[s].value)) for s in numbers for mark in ".,")
    if len(words) > len(numbers) and not has_fraction:
        return OwnValues(_categories(given), title, unit)
    if words:
        odd = given[words[0]]
        example = quote(given[numbers[0]].value)
        raise odd.refuse(Phrase("own.word_among_numbers", value=quote(odd.value), other=example))
    mark = _decimal_mark(written, given, may_be_european)
    values = {
        s: _in_range(written[s].readings[mark] if s in written else given[s].value, given[s])
        for s in numbers
    }
    return OwnValues(values, title, _unit(written, given) or unit)


def own_text(name: str, value: object) -> str:
    """A title or a unit: one short line."""
    text = "" if value is None else " ".join(value.split()) if isinstance(value, str) else None
    if text is None or len(text) > LONGEST_TEXT or not is_one_line(text):
        raise InputError(Phrase("own.bad_text", name=name, value=quote(value), most=LONGEST_TEXT))
    return text


def title_and_unit(heading: str) -> tuple[str, str]:
    """The two parts of "Density (g/cm³)", "密度〔g/cm³〕" or "Density / g cm⁻³"."""
    text = " ".join(heading.split())[:LONGEST_TEXT]
    found = re.fullmatch(r"(.+?) ?[(（\[［〔【](.+)[)）\]］〕】]|(.+?) / (.+)", text)
    title, unit = filter(None, found.groups()) if found else (text, "")
    return title, unit.strip()


def _by_element(entries: Iterable[Entry]) -> dict[Element, Entry]:
    found: dict[Element, Entry] = {}
    for entry in entries:
        key = entry.element
        try:
            # One empty cell makes pandas read a column of atomic numbers as floats.
            element = get(int(key) if isinstance(key, float) and key.is_integer() else key)  # type: ignore[arg-type]
        except InputError as error:
            raise entry.refuse(error.args[0]) from None
        if element in found:
            raise entry.refuse(Phrase("own.twice", symbol=element, first=found[element].place))
        found[element] = entry
    return found


def _plain(entry: Entry) -> Value | None:
    """The value as a number, text or a flag of Python's own, or ``None`` if it is missing."""
    value = entry.value
    # By name, since neither pandas nor numpy may be imported.
    kind = type(value).__name__
    if value is None or kind in ("NAType", "NaTType", "MaskedConstant"):
        return None
    if kind in ("bool", "bool_"):
        return bool(value)
    if isinstance(value, Decimal):
        return None if value.is_nan() else float(value)
    if isinstance(value, Real):
        try:
            number = float(value)
        except OverflowError:
            return inf
        return None if number != number else int(number) if number.is_integer() else number
    if not isinstance(value, str):
        raise entry.refuse(Phrase("own.not_a_value", value=quote(value)))
    text = " ".join(value.split())
    if len(text) > LONGEST_TEXT or not is_one_line(text):
        raise entry.refuse(Phrase("own.long_word", value=quote(value), most=LONGEST_TEXT))
    return None if text == "NA" or fold(text).strip(_DASHES) in _BLANKS else text


def _in_range(value: object, entry: Entry) -> float:
    if isinstance(value, int | float) and (value == 0 or _SMALLEST <= abs(value) <= _LARGEST):
        return int(value) if value == int(value) and abs(value) < 2**53 else float(value)
    raise entry.refuse(Phrase("own.out_of_range", value=quote(entry.value)))


def _categories(given: Mapping[str, Entry]) -> dict[str, Value]:
    """Each word as it was first spelt, so that "Metal" and "metal" are one category."""
    spellings: dict[str, Value] = {}
    for entry in given.values():
        word = entry.value if isinstance(entry.value, bool) else str(entry.value)
        spellings.setdefault(fold(str(word)), word)
        if len(spellings) > MOST_CATEGORIES:
            limit = Phrase("own.many_categories", value=quote(word), most=MOST_CATEGORIES)
            raise entry.refuse(limit)
    return {symbol: spellings[fold(str(entry.value))] for symbol, entry in given.items()}


def _decimal_mark(
    written: Mapping[str, WrittenNumber], given: Mapping[str, Entry], may_be_european: bool
) -> str:
    """The decimal mark that the numbers themselves show, where it makes a difference."""
    proofs: dict[str, Entry] = {}
    for symbol, number in written.items():
        if len(number.readings) == 1:
            proofs.setdefault(next(iter(number.readings)), given[symbol])
    if len(proofs) > 1:
        first, second = proofs.values()
        values = {"value": quote(second.value), "other": quote(first.value)}
        raise second.refuse(Phrase("own.two_decimal_marks", **values))
    if proofs:
        return next(iter(proofs))
    for symbol, number in written.items():
        small, large = sorted(number.readings.values(), key=abs)
        entry = given[symbol]
        if small != large and (may_be_european or "," in fold(str(entry.value))):
            readings = {"small": f"{small:.4f}", "large": f"{large:.0f}"}
            raise entry.refuse(Phrase("own.decimal_doubt", value=quote(entry.value), **readings))
    return "."


def _unit(written: Mapping[str, WrittenNumber], given: Mapping[str, Entry]) -> str:
    """The unit written after the numbers. Beside 46%, a bare 0.28 may be 28% or 0.28%."""
    unit = next((number.unit for number in written.values() if number.unit), "")
    for symbol, entry in given.items():
        own = written[symbol].unit if symbol in written else ""
        is_bare = not own and (symbol in written or not isinstance(entry.value, str))
        if own not in ("", unit) or (unit == "%" and is_bare and entry.value not in (0, "0")):
            raise entry.refuse(Phrase("own.other_unit", value=quote(entry.value), unit=unit))
    return unit


def named(key: object) -> Phrase:
    """The place of a dict's entry: its key."""
    return Written(str(key) if isinstance(key, Element) else quote(key))
