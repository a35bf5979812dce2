"""Which student is at a lesson and how far they have come, saved apart from their answers."""

import re
from collections.abc import Mapping
from typing import Any

from .._base import Format, entry
from ._activity import Documents
from ._store import Saver, Series, Store
from .activities import LessonQuestions
from .sources import Outline


class Progress:
    """It stays true when the lesson changes, which the answers alone could not.

    Each student on a device has a ``folder`` of their own, numbered upwards.
    """

    not_saved = "lesson.work_not_saved"

    def __init__(self, lesson: Outline, store: Store, number: int | None = None) -> None:
        self._lesson, self._store = lesson, store
        self._stem = f"lesson-{lesson.number}-games-"
        self.number = self._latest_number() if number is None else number
        self.folder = f"{self._stem}{self.number}/"
        self.finished: set[str] = set()  # names of parts
        self.skipped_to: set[str] = set()
        # The part and purpose of each block with answers, to show it even if it is withdrawn.
        self.answered: dict[str, list[str]] = {}
        self._series = Series("progress", Format("fugo_edu.progress", 1))
        self._is_restored = False
        self.saver = Saver(self, store, f"{self.folder}progress-")
        if not self._is_restored and number is None:
            self._infer_from_hashed_answers()

    @property
    def is_replaced(self) -> bool:
        """Whether another tab has started again for the next student."""
        return self._store.get(f"{self._stem}{self.number + 1}/progress-1.json") is not None

    def dump(self) -> Documents:
        return self._series.dump(
            finished=sorted(self.finished),
            skipped_to=sorted(self.skipped_to),
            answered=dict(self.answered),
        )

    def restore(self, documents: Documents) -> None:
        if saved := self._series.read(documents, _parse):
            self._is_restored = True
            self.finished |= saved[0]
            self.skipped_to |= saved[1]
            self.answered |= saved[2]

    def _latest_number(self) -> int:
        folder = re.compile(rf"{self._stem}([0-9]{{1,9}})/(progress-)?")
        found = list(filter(None, map(folder.match, self._store.keys(self._stem))))
        latest = max((int(match[1]) for match in found), default=0)
        if any(match[2] for match in found if int(match[1]) == latest):
            return latest
        # With no progress saved, folders were numbered by the restarts of all the blocks together.
        return max(latest, sum(q.attempt_number - 1 for q in self._hashed_answers().values()))

    def _infer_from_hashed_answers(self) -> None:
        hashed, answers = self._lesson.hashed, self._hashed_answers()
        unfinished = {hashed[name].part for name in hashed if not answers[name].done}
        self.finished = {block.part for block in hashed.values()} - unfinished
        for name, (_, part, ask) in hashed.items():
            if answers[name].attempt.marks:
                self.answered[name] = [part, ask.purpose]

    def _hashed_answers(self) -> dict[str, LessonQuestions]:
        found = {}
        for name, (stem, _, ask) in self._lesson.hashed.items():
            found[name] = LessonQuestions(ask, stem, ask)
            Saver(found[name], self._store, f"{stem}-")
        return found


def _parse(saved: Mapping[str, Any]) -> tuple[set[str], set[str], dict[str, list[str]]]:
    answered = {name: [str(a), str(b)] for name, (a, b) in entry(saved, "answered", dict).items()}
    finished, skipped_to = (
        set(map(str, entry(saved, key, list))) for key in ("finished", "skipped_to")
    )
    return finished, skipped_to, answered
