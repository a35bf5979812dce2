"""``Rules``: the options of Genso Fugo, and their checks."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from numbers import Real
from typing import Any

from .. import elements
from .._base import InputError, KnownKeywords, choose, flag, quote
from .._i18n import Phrase
from ..elements import Element

DECKS: dict[str, Callable[[Element], bool]] = {
    "official": lambda element: element.number <= 112,
    "extended": lambda element: True,
    "main_group": lambda element: element.number <= 56 and element.group not in range(3, 13),
    "first_20": lambda element: element.number <= 20,
}
RANKINGS = (
    "position",
    "number",
    "electronegativity",
    "ionization_energy",
    "covalent_radius",
    "melting_point",
)


class Values(Mapping[str, float]):
    """A number for each symbol; frozen, so that ``Rules`` can be hashed."""

    def __init__(self, given: Mapping[Any, Any]) -> None:
        numbers = dict(zip(_distinct(given), given.values(), strict=True))
        self._values = {
            element.symbol: _finite(element, numbers[element])
            for element in elements.ALL
            if element in numbers
        }

    def __getitem__(self, symbol: str) -> float:
        return self._values[symbol]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


@dataclass(frozen=True, kw_only=True)
class Rules(KnownKeywords):
    """Options for a class. The defaults are the published game.

    ``deck`` is ``"official"``, ``"extended"``, ``"main_group"``, ``"first_20"`` or a list of
    elements. ``rank_by`` is ``"position"``, ``"number"``, ``"electronegativity"``,
    ``"ionization_energy"``, ``"covalent_radius"``, ``"melting_point"`` or a mapping from symbol to
    number. ``combinations``, ``supernova`` and ``exchange`` switch those rules off when false.
    """

    deck: str | Iterable[str | int | Element] = "official"
    combinations: bool = True
    supernova: bool = True
    exchange: bool = True
    rank_by: str | Mapping[str, float] = "position"

    def __post_init__(self) -> None:
        for name in ("combinations", "supernova", "exchange"):
            flag(name, getattr(self, name))
        object.__setattr__(self, "deck", _read_deck(self.deck))
        if isinstance(self.rank_by, Mapping):
            object.__setattr__(self, "rank_by", Values(self.rank_by))
        else:
            choose("rank_by", self.rank_by, RANKINGS)


def read_rules(rules: object) -> Rules:
    if rules is None:
        return _PUBLISHED
    if not isinstance(rules, Rules):
        raise InputError(Phrase("genso.not_rules", value=quote(rules)))
    return rules


def write_rules(rules: Rules) -> dict[str, Any]:
    written = {field.name: getattr(rules, field.name) for field in fields(rules)}
    if not isinstance(rules.deck, str):
        written["deck"] = list(rules.deck)
    if not isinstance(rules.rank_by, str):
        written["rank_by"] = dict(rules.rank_by)
    return written


def read_elements(listed: Iterable[Any]) -> tuple[Element, ...]:
    """A deck written out, in order of atomic number."""
    deck = _distinct(listed)
    for element in deck:
        if element.group is None:
            raise InputError(Phrase("genso.no_group", symbol=element.symbol))
    if not deck:
        raise InputError(Phrase("genso.empty_deck"))
    return tuple(sorted(deck, key=lambda element: element.number))


def _read_deck(deck: object) -> str | tuple[str, ...]:
    if isinstance(deck, str | bytes) or not isinstance(deck, Iterable):
        return choose("deck", deck, DECKS)
    return tuple(element.symbol for element in read_elements(deck))


def _distinct(listed: Iterable[Any]) -> list[Element]:
    found: list[Element] = []
    for element in map(elements.get, listed):
        if element in found:
            raise InputError(Phrase("genso.listed_twice", symbol=element.symbol))
        found.append(element)
    return found


def _finite(element: Element, value: Any) -> float:
    """One form for equal numbers, so that equal rules write the same sentences and records."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if is_number and abs(value) <= sys.float_info.max:
        number = float(value)
        return int(number) if number.is_integer() and abs(number) < 2**53 else number
    raise InputError(Phrase("genso.not_a_number", symbol=element.symbol, value=quote(value)))


_PUBLISHED = Rules()
