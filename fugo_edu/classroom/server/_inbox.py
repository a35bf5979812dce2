"""``Inbox``: the files that a teacher has dropped on a class, and what has become of each."""

import asyncio
from itertools import count
from typing import NamedTuple

from ..._lessons import Student
from ..model.homework import Doubt, Outcome
from ..model.homework_marking import Paper


class Settled(NamedTuple):
    name: str
    student: Student | None
    outcome: Outcome


class Inbox:
    """It outlasts a reload but not a restart. Dropping the same files again does no harm."""

    def __init__(self) -> None:
        self.numbers = count(1)  # of drops and papers
        self.lock = asyncio.Lock()  # for a teacher with two tabs
        self.clear()

    def clear(self) -> None:
        self.waiting: list[Paper] = []
        self.settled: list[Settled] = []
        self.choices: dict[str, str] = {}
        self.doubts: dict[str, Doubt] = {}
