"""Compares two elements on a measured property, or on reactivity within a family."""

from abc import ABC, abstractmethod
from functools import cached_property

from .._i18n import Phrase, in_every_language
from ..elements import ALL, MEASURES, Element
from ._facts import lowercase_name, words

_LAST_MEASURED = 99  # nobody has had a weighable piece of a later element, nor of At or Fr
# Whether reactivity rises (1) or falls (-1) down a group. It is known for periods 2 to 6.
_REACTIVITY = {1: 1, 2: 1, 17: -1}
_ADJECTIVES = {
    "covalent_radius": "size",
    "weight": "size",
    "melting_point": "heat",
    "boiling_point": "heat",
}


class Scale(ABC):
    @abstractmethod
    def side(self, a: Element, b: Element) -> int:
        """1 if ``a`` is above ``b``, -1 if below, and 0 if there is no telling."""

    @abstractmethod
    def compared(self, a: Element, b: Element) -> Phrase:
        """A sentence on two elements whose ``side`` is not 0."""

    def stated(self, element: Element) -> Phrase | None:
        """A sentence on one element alone."""
        return None


class _Measured(Scale):
    def __init__(self, name: str) -> None:
        self._name, self._measure = name, MEASURES[name]

    def _value(self, e: Element) -> float | None:
        is_estimate = e.number > _LAST_MEASURED or e.symbol in ("At", "Fr")
        is_stand_in = {
            "weight": not e.has_standard_weight,
            "boiling_point": e.sublimes,
            "electron_affinity": e.electron_affinity == 0,
        }
        return None if is_estimate or is_stand_in.get(self._name) else self._measure.of(e)

    @cached_property
    def _shown(self) -> dict[Element, tuple[float, str]]:
        """Each value that can be stated, with the digits that a student sees."""
        values = {e: self._value(e) for e in ALL}
        return {e: (x, self._measure.full(e, "en")) for e, x in values.items() if x is not None}

    def _written(self, element: Element) -> Phrase:
        return in_every_language(lambda lang: self._measure.full(element, lang))

    def side(self, a: Element, b: Element) -> int:
        if a not in self._shown or b not in self._shown:
            return 0
        (x, x_digits), (y, y_digits) = self._shown[a], self._shown[b]
        if x_digits == y_digits:
            return 0
        # Bond lengths make F look larger than O, though free atoms shrink along a period.
        is_along = self._name == "covalent_radius" and a.period == b.period
        if is_along and (x > y) == (a.number > b.number):
            return 0
        return 1 if x > y else -1

    def compared(self, a: Element, b: Element) -> Phrase:
        way = "more" if self.side(a, b) > 0 else "less"
        return words(
            "compared",
            a=a,
            b=b,
            x=self._written(a),
            y=self._written(b),
            measure=words(f"measure_{self._name}"),
            adjective=words(f"{way}_{_ADJECTIVES.get(self._name, 'amount')}"),
        )

    def stated(self, element: Element) -> Phrase | None:
        if element not in self._shown:
            return None
        measure = words(f"measure_{self._name}")
        return words("stated", a=element, x=self._written(element), measure=measure)


class _Reactivity(Scale):
    def side(self, a: Element, b: Element) -> int:
        downwards = _REACTIVITY.get(a.group or 0, 0)
        if a is b or a.group != b.group or not all(2 <= e.period <= 6 for e in (a, b)):
            return 0
        return downwards if a.period > b.period else -downwards

    def compared(self, a: Element, b: Element) -> Phrase:
        return words(
            "more_reactive" if self.side(a, b) > 0 else "less_reactive",
            a=in_every_language(a.name),  # names, since "than I" would read as a pronoun
            b=lowercase_name(b),
            trend=words(f"reactivity_{a.group}"),
        )


SCALES: dict[str, Scale] = {"reactivity": _Reactivity()} | {n: _Measured(n) for n in MEASURES}
