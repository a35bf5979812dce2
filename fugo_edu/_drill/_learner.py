"""All of one student's drill work: what they know, their bests and the rounds under way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import groupby
from typing import Any, NamedTuple

from .. import elements
from .._base import Format, Json, choose, entry, whole
from ..elements import Element
from ..quiz import RandomSource
from ._marking import KINDS, read_among, why_wrong
from ._memory import Memory, after_try, read_memory
from ._round import Round, clock, read_round

FORMAT = Format("fugo_edu.drill", 1)
LONGEST_PRACTICE = 20  # elements


class Best(NamedTuple):
    """A round of a whole set: how many were right at the first try, and in what time."""

    right: int
    milliseconds: int


@dataclass
class Screen:
    """What one drill is showing. ``step`` counts its changes, so a stale message can be told."""

    kind: str
    among: tuple[Element, ...]
    round: Round | None = None
    step: int = 0

    @property
    def name(self) -> str:
        return f"{self.kind} {ranges(self.among)}"

    def dump(self) -> Json:
        under_way = self.round and self.round.dump()
        return vars(self) | {"among": ranges(self.among), "round": under_way}


@dataclass
class Learner:
    today: date = date.min  # as a host last gave it
    turn: int = 0  # of the students on a device, the one with the highest is using it
    memories: dict[str, dict[Element, Memory]] = field(default_factory=dict)  # by kind
    bests: dict[str, Best] = field(default_factory=dict)  # by the name of a screen
    # By the name that each opened with, so that two drills on a page keep their own rounds.
    screens: dict[str, Screen] = field(default_factory=dict)
    student: Json | None = None  # who they said they were when they handed it in

    def standing(self, kind: str, element: Element) -> str:
        """``"new"``, ``"missed"``, ``"due"`` or ``"known"``."""
        memory = self.memories.get(kind, {}).get(element)
        if memory is None:
            return "new"
        if not memory.is_right:
            return "missed"
        return "due" if memory.due <= self.today else "known"

    def to_practise(self, screen: Screen) -> list[Element]:
        """Those that are due or were missed, from the longest due, and then new ones."""
        seen = self.memories.get(screen.kind, {})
        wanted = [e for e in screen.among if self.standing(screen.kind, e) != "known"]
        wanted.sort(key=lambda element: seen[element].due if element in seen else date.max)
        return wanted[:LONGEST_PRACTICE]

    def days_to_wait(self, screen: Screen) -> int | None:
        """How long until something is due, if nothing is left to practise."""
        if self.to_practise(screen):
            return None
        return (min(self.memories[screen.kind][e].due for e in screen.among) - self.today).days

    def start(self, screen: Screen, is_whole: bool, now: datetime) -> None:
        self.today = now.date()
        chosen = (not is_whole and self.to_practise(screen)) or screen.among
        waiting = sorted(chosen, key=lambda element: element.number)
        if screen.kind != "table":
            waiting = RandomSource(clock(now) + screen.step).shuffled(waiting)
        screen.round = Round(waiting, clock(now))

    def answer(self, screen: Screen, response: str | None, now: datetime) -> None:
        """Mark the response to the question on show. ``None`` is "I don't know"."""
        under_way = screen.round
        assert under_way
        element = under_way.waiting[0]
        is_right = response is not None and why_wrong(screen.kind, element, response) is None
        given = (response or "").strip()
        if element not in under_way.missed:  # a second try only shows that feedback was read
            seen = self.memories.setdefault(screen.kind, {})
            seen[element] = after_try(seen.get(element), given, is_right, now.date())
        under_way.answer(given, is_right, now)
        if not under_way.waiting and under_way.size == len(screen.among):
            new, old = Best(under_way.right, under_way.milliseconds), self.bests.get(screen.name)
            if not old or (-new.right, new.milliseconds) < (-old.right, old.milliseconds):
                self.bests[screen.name], under_way.is_best = new, new.right > 0

    def dump(self) -> Json:
        return FORMAT.header | {
            "today": self.today.isoformat(),
            "turn": self.turn,
            "memories": {
                kind: {element.symbol: memory.dump() for element, memory in seen.items()}
                for kind, seen in self.memories.items()
            },
            "bests": {name: list(best) for name, best in self.bests.items()},
            "screens": {name: screen.dump() for name, screen in self.screens.items()},
            **({"student": self.student} if self.student else {}),
        }

    @classmethod
    def read(cls, document: object) -> "Learner":
        saved = FORMAT.check(document)
        by_kind = entry(saved, "memories", dict)
        return cls(
            date.fromisoformat(saved["today"]),
            entry(saved, "turn", int),
            {choose("kind", kind, KINDS): _memories(by_kind, kind) for kind in by_kind},
            {name: _best(*best) for name, best in entry(saved, "bests", dict).items()},
            {name: _screen(screen) for name, screen in entry(saved, "screens", dict).items()},
            entry(saved, "student", dict) if saved.get("student") else None,
        )


def _memories(by_kind: Mapping[str, Any], kind: str) -> dict[Element, Memory]:
    saved = entry(by_kind, kind, dict)
    return {elements.get(symbol): read_memory(memory) for symbol, memory in saved.items()}


def _best(right: object, milliseconds: object) -> Best:
    most = len(elements.ALL)
    return Best(whole("right", right, 0, most), whole("milliseconds", milliseconds, 0, 10**12))


def _screen(saved: Any) -> Screen:
    kind, among = choose("kind", saved["kind"], KINDS), read_among(entry(saved, "among", str))
    under_way = None if saved["round"] is None else read_round(entry(saved, "round", dict), among)
    if under_way and under_way.wrong and not why_wrong(kind, under_way.waiting[0], under_way.wrong):
        under_way.wrong = None  # a later release may accept another spelling
    return Screen(kind, among, under_way, entry(saved, "step", int))


def ranges(among: tuple[Element, ...]) -> str:
    """A set by its atomic numbers, as in ``1-20 26``."""
    runs = (list(run) for _, run in groupby(enumerate(among), lambda at: at[1].number - at[0]))
    ends = (dict.fromkeys([run[0][1].number, run[-1][1].number]) for run in runs)
    return " ".join("-".join(map(str, pair)) for pair in ends)
