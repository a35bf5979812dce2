"""Says what the elements of an answer are, and how they differ from the right ones."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from .. import elements
from .._i18n import Phrase, joined
from ..elements import Element
from ._facts import Fact, identity, listed, words
from ._scales import Scale
from ._subject import Subject, Teller, element_in

_MOST_SENTENCES = 2  # more would push Next off a tablet's screen
_MOST_IN_A_SENTENCE = 6


class _Remark(NamedTuple):
    """A fact, with the mix-up that may have led to the answer."""

    fact: Fact
    mix_up: Phrase | None = None

    def about(self, members: Sequence[Element]) -> Phrase:
        name = "sentence_and_mix_up" if self.mix_up else "sentence"
        return words(name, fact=self.fact.about(members), mix_up=self.mix_up)


class Explainer:
    """Feedback for one question, whose right answers hold the elements of ``key``."""

    def __init__(self, prompt: Phrase, why: Phrase | None, key: Iterable[Element]) -> None:
        self._texts = [text for text in (prompt, why) if text]
        self._key = _in_order(key)
        self._wanted: dict[Teller, set[Fact | None]] = {}

    @cached_property
    def _subjects(self) -> list[Subject]:
        return [Subject(text, self._key) for text in self._texts]

    def about(self, element: Element) -> Phrase:
        """One sentence on why an element is, or is not, part of the answer."""
        return self._sentences([element])[0]

    def answer(self, wrong: Iterable[Element], missed: Iterable[Element]) -> Phrase:
        """What is amiss: the elements wrongly given or, if there are none, those left out."""
        if not (given := _in_order(wrong)):
            absent = _in_order(missed)
            return joined([left_out(absent), *self._sentences(absent)[: _MOST_SENTENCES - 1]])
        sentences = self._sentences(given)
        if len(given) == len(self._key) == 1 and self._is_unexplained(given[0]):
            sentences.append(_Remark(identity(self._key[0])).about(self._key))
        return joined(sentences[:_MOST_SENTENCES])

    def pair(self, first: Element, second: Element, order: Sequence[Element]) -> Phrase | None:
        """How two elements differ in what ``order``, the right order, goes by."""
        is_by_number = _in_order(order) in (list(order), list(reversed(order)))
        for subject in self._subjects:
            for scale in subject.scales:
                sides = {scale.side(a, b) for a, b in combinations(order, 2)} - {0}
                if len(sides) == 1 and scale.side(first, second):
                    return scale.compared(first, second)
            counts = subject.counts if is_by_number else []
            # In an order by melting point, two elements' groups would explain nothing.
            for tell in counts + ([] if subject.scales else subject.kinds):
                a, b = tell(first), tell(second)
                if a and b and a != b:
                    return joined([_Remark(a).about([first]), _Remark(b).about([second])])
        return None

    def _is_unexplained(self, element: Element) -> bool:
        return next(self._differences(element), None) is None

    def _sentences(self, members: Sequence[Element]) -> list[Phrase]:
        shared: dict[_Remark | Phrase, list[Element]] = {}
        for e in members:
            found = self._likenesses(e) if e in self._key else self._differences(e)
            shared.setdefault(next(found, None) or _Remark(identity(e)), []).append(e)
        return [
            said.about(alike[:_MOST_IN_A_SENTENCE]) if isinstance(said, _Remark) else said
            for said, alike in shared.items()
        ]

    def _differences(self, wrong: Element) -> Iterator[_Remark | Phrase]:
        """What sets an element apart from every one of the key, the most telling first."""
        for subject in self._subjects:
            yield from self._unshared(subject, subject.kinds, wrong)
            yield from self._measured(subject, wrong)
            yield from self._unshared(subject, subject.counts, wrong)

    def _likenesses(self, right: Element) -> Iterator[_Remark | Phrase]:
        for subject in self._subjects:
            yield from self._measured(subject, right)
            told = (tell(right) for tell in (*subject.kinds, *subject.counts))
            yield from (_Remark(fact) for fact in told if fact)

    def _unshared(self, subject: Subject, tellers: list[Teller], e: Element) -> Iterator[_Remark]:
        for tell in tellers:
            if tell not in self._wanted:
                self._wanted[tell] = set(map(tell, self._key))
            wanted = self._wanted[tell]
            if (fact := tell(e)) and fact not in wanted:
                asked = next(iter(wanted)) if len(wanted) == 1 else None
                yield _Remark(fact, _mix_up(e, fact, asked, subject) if asked else None)

    def _measured(self, subject: Subject, e: Element) -> Iterator[Phrase]:
        for scale in subject.scales:
            other = self._yardstick(subject, scale, e)
            if other:
                yield scale.compared(e, other)
            elif alone := scale.stated(e):
                yield alone

    def _yardstick(self, subject: Subject, scale: Scale, e: Element) -> Element | None:
        """What to compare with: an element that parts the key from the rest, or else the key."""
        rivals: list[Callable[[Element], Element]] = [_before] * ("neighbour" in subject.cues)
        rivals += [_always(named) for named in subject.named]
        for rival in rivals:
            side = scale.side(e, rival(e)) * (1 if e in self._key else -1)
            if side and all(scale.side(right, rival(right)) == side for right in self._key):
                return rival(e)
        side = scale.side(e, self._key[0])
        is_beyond = side and all(scale.side(e, right) == side for right in self._key)
        return self._key[0] if is_beyond else None


def _in_order(members: Iterable[Element]) -> list[Element]:
    return sorted(members, key=lambda element: element.number)


def _before(element: Element) -> Element:
    return elements.ALL[max(element.number - 2, 0)]


def _always(element: Element) -> Callable[[Element], Element]:
    return lambda _: element


def _mix_up(e: Element, fact: Fact, asked: Fact, subject: Subject) -> Phrase | None:
    """Another of the element's numbers that is the one in the question."""
    if fact.name != asked.name:
        return None
    if fact.name == "shells_and_outer":
        is_swapped = (e.shells[-1], len(e.shells)) == asked.value
        return words("swapped") if is_swapped else None
    weight = round(e.weight) if e.has_standard_weight else None
    others: dict[str, dict[str, int | None]] = {
        "outer": {"number": e.number, "shells": len(e.shells)},
        "shells": {"outer": e.shells[-1], "number": e.number},
        "group": {} if subject.is_gcse else {"period": e.period, "number": e.number},
        "period": {} if subject.is_gcse else {"group": e.group, "number": e.number},
        "number": {"weight": weight},
        "protons": {"weight": weight},
    }
    for name, value in others.get(fact.name, {}).items():
        if value == asked.value and value in subject.numbers:
            return words(f"mix_up_{name}", value=value)
    return None


def left_out(missed: Iterable[Element]) -> Phrase:
    absent = _in_order(missed)
    if len(absent) > _MOST_IN_A_SENTENCE:
        return words("left_out_many", count=len(absent))
    return words("left_out", who=listed(absent))


def misplaced(
    items: Sequence[Phrase],
    given: Sequence[int],
    reason: Callable[[int, int], Phrase | None],
) -> Phrase:
    """Feedback on a wrong order. ``items`` are in the right one, and ``given`` indexes them."""
    if len(given) > 2 and list(given) == sorted(given, reverse=True):
        return joined([words("backwards"), reason(0, len(items) - 1)])
    later, earlier = max(pairwise(given), key=lambda pair: pair[0] - pair[1])
    a, b = items[earlier], items[later]
    are_symbols = all(item.say("en") == str(element_in(item)) for item in (a, b))
    name = "symbol_belongs_before" if are_symbols else "belongs_before"
    return joined([words(name, a=a, b=b), reason(earlier, later)])
