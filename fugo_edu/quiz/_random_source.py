"""Seeded random choices for making questions.

They use only ``random()``, the one method whose sequence Python keeps from version to version.
"""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from .._i18n import Phrase, Written
from ..elements import Element
from ._choices import Choice, Option
from ._kinds import Order

T = TypeVar("T")


class RandomSource:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def pick(self, items: Iterable[T]) -> T:
        listed = list(items)
        return listed[int(self._random() * len(listed))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def choice(
        self,
        prompt: Phrase,
        why: Phrase,
        right: Phrase,
        *wrong: Option,
        field: tuple[Element, ...] = (),
    ) -> Choice:
        options = self.shuffled([Option(right), *wrong])
        place = frozenset([options.index(Option(right))])
        return Choice(prompt, why, tuple(options), place, _field=field)

    def concept(self, name: str, *codes: str, **values: object) -> Choice:
        """A choice whose words are all in the catalogue, under keys that begin with ``name``."""

        def words(part: str) -> Phrase:
            return Phrase(f"quiz_ideas.{name}_{part}", **values)

        wrong = (Option(words(code), code) for code in codes)
        return self.choice(words("prompt"), words("why"), words("right"), *wrong)

    def scrambled(self, count: int) -> list[int]:
        """The numbers below ``count``, in any order but ascending."""
        while (shown := self.shuffled(range(count))) == sorted(shown):
            pass
        return shown

    def order(
        self, prompt: Phrase, why: Phrase, right: list[Element], **traps: list[Element]
    ) -> Order:
        shown = [right[position] for position in self.scrambled(len(right))]
        codes = {tuple(map(shown.index, order)): code for code, order in reversed(traps.items())}
        items = tuple(map(Written, shown))
        return Order(prompt, why, items, tuple(map(shown.index, right)), codes, _field=tuple(shown))
