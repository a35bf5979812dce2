"""Questions that are answered by ordering, by tapping the table or by naming elements."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from .._base import InputError, language, quote
from .._climbing import read_move
from .._i18n import Phrase, Written, joined
from ..elements import Element
from ..genso import read_card
from ._choices import read_positions, write_positions
from ._question import Mark, Question, feedback, notation
from ._typed import Typed

# と also stands inside names written in hiragana, such as なとりうむ.
_PROSE = re.compile(r"(?i)\band\b|[&＆]|(?<![ぁ-ん])と(?![ぁ-ん])|[.。．]$")


def without_prose(text: str) -> str:
    """Drop the joining words and full stop from a list, so that "F and Cl." reads as "F Cl"."""
    bare = _PROSE.sub(" ", text)
    return bare if bare.strip() else text


def read_elements(text: str) -> frozenset[Element]:
    """Elements in any form of the notation. A declared wild counts as its face."""
    move = read_move(without_prose(text), read_card)
    faces = [card.element for card in move.cards if card.element]
    if move.action != "play" or len(faces) < len(move.cards):
        raise InputError(Phrase("quiz.not_elements", value=quote(text)))
    return frozenset(faces)


@dataclass(frozen=True, repr=False, eq=False)
class Order(Question):
    kind = "order"
    _items: tuple[Phrase, ...]
    _right: tuple[int, ...]
    _traps: Mapping[tuple[int, ...], str] = field(default_factory=dict)

    @property
    def _listed(self) -> tuple[Phrase, ...]:
        return self._items

    def answer(self, lang: str | None = None) -> str:
        return self._in_words(self._right).say(language(lang))

    def _in_words(self, order: tuple[int, ...]) -> Phrase:
        return joined((self._items[position] for position in order), Written(" → "))

    def _mark(self, text: str) -> Mark:
        order = tuple(read_positions(text, len(self._items), len(self._items)))
        code = None if order == self._right else self._traps.get(order)
        response = write_positions(order)
        return Mark(order == self._right, response, code, feedback(code), self._in_words(order))


@dataclass(frozen=True, repr=False, eq=False)
class Tap(Question):
    kind = "tap"
    _right: frozenset[Element]
    _among: frozenset[Element] = frozenset()  # empty for the whole table
    _reason: Callable[[Element], Phrase] | None = None
    _diagnose: Callable[[frozenset[Element]], str | None] | None = None
    _is_single: bool = False  # it asks for one element, so a second tap moves the choice

    @property
    def _listed(self) -> tuple[Phrase, ...]:
        return tuple(map(Written, notation(self._among).split()))

    def answer(self, lang: str | None = None) -> str:
        return notation(self._right)

    def _mark(self, text: str) -> Mark:
        tapped = read_elements(text)
        if self._among and tapped - self._among:
            raise InputError(Phrase("quiz.not_offered", value=notation(tapped - self._among)))
        found = {
            "miss": self._right - tapped,
            "wrong": tapped - self._right,
            "hit": tapped & self._right,
        }
        cells = {
            element: (result, self._reason(element) if self._reason else None)
            for result, members in found.items()
            for element in sorted(members, key=lambda e: e.number)
        }
        correct = tapped == self._right
        code = self._diagnose(tapped) if self._diagnose and not correct else None
        return Mark(correct, notation(tapped), code, feedback(code), None, cells)


def typed_element(
    prompt: Phrase, why: Phrase, right: Element, reason: Callable[[Element], Phrase]
) -> Typed:
    def judge(text: str) -> Mark:
        given = read_elements(text)
        if len(given) > 1:
            raise InputError(Phrase("quiz.one_element"))
        [element] = given
        return Mark(element is right, text, None, None if element is right else reason(element))

    return Typed(prompt, why, Written(right), judge)


def typed_elements(prompt: Phrase, why: Phrase | None, accepted: list[frozenset[Element]]) -> Typed:
    def judge(text: str) -> Mark:
        return Mark(read_elements(text) in accepted, text)

    return Typed(prompt, why, Written(notation(accepted[0])), judge)
