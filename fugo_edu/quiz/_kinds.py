"""The four kinds of question (choice, order, tap and type), and how each is marked."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from .._base import InputError, fold, language, quote
from .._climbing import read_move
from .._i18n import Phrase, Written, joined
from ..elements import Element
from ..genso import read_card
from ._question import Mark, Question, feedback, notation

_NUMBERS = re.compile(r"[0-9]{1,3}([\s,、・]+[0-9]{1,3})*")
# と also stands inside names written in hiragana, such as なとりうむ.
_PROSE = re.compile(r"(?i)\band\b|[&＆]|(?<![ぁ-ん])と(?![ぁ-ん])|[.。．]$")


class Option(NamedTuple):
    text: Phrase
    misconception: str | None = None
    feedback: Phrase | None = None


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


def _positions(text: str, count: int, wanted: int) -> list[int]:
    folded = fold(text)
    numbers = re.findall("[0-9]+", folded) if _NUMBERS.fullmatch(folded) else []
    positions = [int(number) - 1 for number in numbers]
    if not len(positions) == len(set(positions) & set(range(count))) == wanted:
        raise InputError(Phrase("quiz.not_options", count=wanted, last=count, value=quote(text)))
    return positions


@dataclass(frozen=True, repr=False, eq=False)
class Choice(Question):
    kind = "choice"
    _options: tuple[Option, ...]
    _right: int

    def options(self, lang: str | None = None) -> tuple[str, ...]:
        return tuple(option.text.say(language(lang)) for option in self._options)

    def answer(self, lang: str | None = None) -> str:
        return self.options(lang)[self._right]

    def _mark(self, text: str) -> Mark:
        [position] = _positions(text, len(self._options), 1)
        words, code, own = self._options[position]
        return Mark(position == self._right, str(position + 1), code, own or feedback(code), words)


@dataclass(frozen=True, repr=False, eq=False)
class Order(Question):
    kind = "order"
    _items: tuple[Phrase, ...]
    _right: tuple[int, ...]
    _traps: Mapping[tuple[int, ...], str] = field(default_factory=dict)

    def options(self, lang: str | None = None) -> tuple[str, ...]:
        return tuple(item.say(language(lang)) for item in self._items)

    def answer(self, lang: str | None = None) -> str:
        return self._in_words(self._right).say(language(lang))

    def _in_words(self, order: tuple[int, ...]) -> Phrase:
        return joined((self._items[position] for position in order), Written(" → "))

    def _mark(self, text: str) -> Mark:
        order = tuple(_positions(text, len(self._items), len(self._items)))
        code = None if order == self._right else self._traps.get(order)
        response = " ".join(str(position + 1) for position in order)
        return Mark(order == self._right, response, code, feedback(code), self._in_words(order))


@dataclass(frozen=True, repr=False, eq=False)
class Tap(Question):
    kind = "tap"
    _right: frozenset[Element]
    _among: frozenset[Element] = frozenset()  # empty for the whole table
    _reason: Callable[[Element], Phrase] | None = None
    _diagnose: Callable[[frozenset[Element]], str | None] | None = None

    def options(self, lang: str | None = None) -> tuple[str, ...]:
        return tuple(notation(self._among).split())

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


@dataclass(frozen=True, repr=False, eq=False)
class Typed(Question):
    kind = "type"
    _example: Phrase
    _judge: Callable[[str], Mark]

    def answer(self, lang: str | None = None) -> str:
        return self._example.say(language(lang))

    def _mark(self, text: str) -> Mark:
        return self._judge(text)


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
