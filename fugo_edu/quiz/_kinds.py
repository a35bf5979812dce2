"""Questions that are answered by ordering, by tapping the table or by naming elements."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from .._base import InputError, language, quote
from .._climbing import read_move
from .._i18n import Phrase, Written, joined
from ..elements import Element
from ..genso import read_card
from ._choices import read_positions, write_positions
from ._facts import words
from ._feedback import Explainer, left_out, misplaced
from ._question import Mark, Question, feedback, notation
from ._subject import element_in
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
    _reason: Callable[[Element, Element], Phrase] | None = None  # why one belongs before the other

    @property
    def _listed(self) -> tuple[Phrase, ...]:
        return self._items

    @cached_property
    def _members(self) -> list[Element]:
        """The items as elements, in the right order; empty unless every one is an element."""
        found = [element_in(self._items[position]) for position in self._right]
        return [e for e in found if e] if all(found) else []

    @cached_property
    def _explainer(self) -> Explainer:
        return Explainer(self._prompt, self._why, self._members)

    def answer(self, lang: str | None = None) -> str:
        return self._in_words(self._right).say(language(lang))

    def _in_words(self, order: tuple[int, ...]) -> Phrase:
        return joined((self._items[position] for position in order), Written(" → "))

    def _mark(self, text: str) -> Mark:
        order = tuple(read_positions(text, len(self._items), len(self._items)))
        response, given = write_positions(order), self._in_words(order)
        if order == self._right:
            return Mark(True, response, None, None, given)
        code = self._traps.get(order)
        items = [self._items[position] for position in self._right]
        amiss = misplaced(items, list(map(self._right.index, order)), self._why_before)
        return Mark(False, response, code, joined([amiss, feedback(code)]), given)

    def _why_before(self, earlier: int, later: int) -> Phrase | None:
        if not (members := self._members):
            return None
        if self._reason:
            return self._reason(members[earlier], members[later])
        return self._explainer.pair(members[earlier], members[later], members)


@dataclass(frozen=True, repr=False, eq=False)
class Tap(Question):
    kind = "tap"
    _right: frozenset[Element]
    _among: frozenset[Element] = frozenset()  # empty for the whole table
    _reason: Callable[[Element], Phrase] | None = None  # where the element data do not decide
    _diagnose: Callable[[frozenset[Element]], str | None] | None = None
    _is_single: bool = False  # it asks for one element, so a second tap moves the choice

    @property
    def _listed(self) -> tuple[Phrase, ...]:
        return tuple(map(Written, notation(self._among).split()))

    def answer(self, lang: str | None = None) -> str:
        return notation(self._right)

    @cached_property
    def _explainer(self) -> Explainer:
        return Explainer(self._prompt, self._why, self._right)

    def _mark(self, text: str) -> Mark:
        tapped = read_elements(text)
        if self._among and tapped - self._among:
            raise InputError(Phrase("quiz.not_offered", value=notation(tapped - self._among)))
        found = {
            "miss": self._right - tapped,
            "wrong": tapped - self._right,
            "hit": tapped & self._right,
        }
        reason = self._reason or self._explainer.about
        cells = {
            element: (result, reason(element))
            for result, members in found.items()
            for element in sorted(members, key=lambda e: e.number)
        }
        if tapped == self._right:
            return Mark(True, notation(tapped), None, None, None, cells)
        code = self._diagnose(tapped) if self._diagnose else None
        amiss = self._amiss(found["wrong"], found["miss"])
        return Mark(False, notation(tapped), code, joined([amiss, feedback(code)]), None, cells)

    def _amiss(self, wrong: frozenset[Element], missed: frozenset[Element]) -> Phrase:
        if not self._reason:
            return self._explainer.answer(wrong, missed)
        first = min(wrong or missed, key=lambda e: e.number)
        return joined([None if wrong else left_out(missed), self._reason(first)])


def typed_element(prompt: Phrase, why: Phrase, right: Element) -> Typed:
    """A question that asks for one element, and refuses a list at no cost."""
    question = typed_elements(prompt, why, [frozenset([right])])

    def judge(text: str) -> Mark:
        if len(read_elements(text)) > 1:
            raise InputError(Phrase("quiz.one_element"))
        return question._judge(text)

    return replace(question, _judge=judge)


def typed_elements(prompt: Phrase, why: Phrase | None, accepted: list[frozenset[Element]]) -> Typed:
    key = frozenset[Element]().union(*accepted)
    explainer = Explainer(prompt, why, key)

    def judge(text: str) -> Mark:
        given = read_elements(text)
        if given in accepted:
            return Mark(True, text)
        nearest = min(accepted, key=lambda right: len(right ^ given))
        if given <= key and given > nearest:
            amiss = words("too_many", count=len(nearest), given=len(given))
        else:
            amiss = explainer.answer(given - key, nearest - given)
        return Mark(False, text, None, amiss)

    return Typed(prompt, why, Written(notation(accepted[0])), judge)


def with_element_feedback(question: Typed, keys: list[Phrase]) -> Typed:
    """Where typed words are to name an element, say what another element that was named is."""
    # A symbol alone may be something else, such as the K shell.
    named = {e: key for key in keys if (e := element_in(key)) and key.say("en") != e.symbol}
    explainer = Explainer(question._prompt, question._why, named)

    def judge(text: str) -> Mark:
        mark = question._judge(text)
        if mark or text.isdecimal():
            return mark
        try:
            first, *others = given = read_elements(text)
        except InputError:
            return mark
        if wrong := given - named.keys():
            return replace(mark, _feedback=explainer.answer(wrong, ()))
        return mark if others else replace(mark, _feedback=words("other_words", key=named[first]))

    return replace(question, _judge=judge) if named else question
