"""One round of a drill, in which a missed element comes back until it is answered."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from .. import elements
from .._base import Json, entry, whole
from ..elements import Element

_BETWEEN = 3  # other questions, before a missed one comes back
_LONGEST_THOUGHT = 60_000  # milliseconds; anything more was a break


@dataclass
class Round:
    waiting: list[Element]  # the first is being asked
    since: int  # when it was put, in milliseconds
    solved: list[Element] = field(default_factory=list)
    missed: list[Element] = field(default_factory=list)
    wrong: str | None = None  # the response whose feedback is on show
    is_just_solved: bool = False
    milliseconds: int = 0
    is_best: bool = False

    @property
    def size(self) -> int:
        return len(self.waiting) + len(self.solved)

    @property
    def right(self) -> int:
        """How many were right at the first try."""
        return len(set(self.solved) - set(self.missed))

    def answer(self, response: str, is_right: bool, now: datetime) -> None:
        self.milliseconds += min(max(clock(now) - self.since, 0), _LONGEST_THOUGHT)
        self.since, self.is_just_solved = clock(now), is_right
        if is_right:
            self.solved.append(self.waiting.pop(0))
            return
        self.wrong = response
        if self.waiting[0] not in self.missed:
            self.missed.append(self.waiting[0])

    def go_on(self, now: datetime) -> None:
        """Leave the feedback. Reading it took none of the student's time."""
        self.waiting.insert(_BETWEEN, self.waiting.pop(0))
        self.wrong, self.since = None, clock(now)

    def turn_to(self, element: Element) -> None:
        """Ask this one now, and go on from there."""
        place = self.waiting.index(element)
        self.waiting = self.waiting[place:] + self.waiting[:place]

    def dump(self) -> Json:
        lists = {name: [e.number for e in getattr(self, name)] for name in _LISTS}
        return vars(self) | lists


_LISTS = ("waiting", "solved", "missed")


def clock(now: datetime) -> int:
    return round(now.timestamp() * 1000)


def read_round(saved: Any, among: tuple[Element, ...]) -> Round:
    waiting, solved, missed = (list(map(elements.get, entry(saved, n, list))) for n in _LISTS)
    found = Round(
        waiting,
        entry(saved, "since", int),
        solved,
        missed,
        None if saved["wrong"] is None else entry(saved, "wrong", str),
        entry(saved, "is_just_solved", bool),
        whole("milliseconds", saved["milliseconds"], 0, 10**12),
        entry(saved, "is_best", bool),
    )
    asked = {*waiting, *solved}
    is_sound = 0 < found.size == len(asked) and set(missed) <= asked <= set(among)
    has_subjects = (solved or not found.is_just_solved) and (waiting or found.wrong is None)
    if not (is_sound and has_subjects):
        raise ValueError(saved)
    return found
