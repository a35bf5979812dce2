"""How far a student has come in a lesson. It is saved, so it stays true when the lesson changes."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from .._base import Format, choose, entry, whole
from ._activity import Documents
from ._store import Saver, Series, Store
from .activities import LessonQuestions
from .sources import Outline, Purpose


class Answered(NamedTuple):
    """Enough about a block with answers to show it even after the lesson has withdrawn it."""

    part: str
    purpose: Purpose
    attempt: int


class Progress:
    """The parts that one student has finished or skipped to, and the blocks with answers.

    Each student on a device has a ``number``, and a ``folder`` for all but their answers.
    """

    not_saved = "lesson.work_not_saved"

    def __init__(self, lesson: Outline, store: Store, number: int) -> None:
        self._lesson, self._store, self.number = lesson, store, number
        self.folder = f"{_folder_stem(lesson)}{number}/"
        self.finished: set[str] = set()  # names of parts
        self.skipped_to: set[str] = set()
        self.answered: dict[str, Answered] = {}  # by block
        self._series = Series("progress", Format("fugo_edu.progress", 1))
        self.saver = Saver(self, store, f"{self.folder}progress-")

    def next(self) -> "Progress":
        return Progress(self._lesson, self._store, self.number + 1)

    @property
    def is_replaced(self) -> bool:
        """Whether another tab has started again for the next student."""
        return self._store.get(f"{self.next().folder}progress-1.json") is not None

    def dump(self) -> Documents:
        return self._series.dump(
            finished=sorted(self.finished),
            skipped_to=sorted(self.skipped_to),
            answered={name: list(answered) for name, answered in self.answered.items()},
        )

    def restore(self, documents: Documents) -> None:
        self._series.read(documents, self._take_in)

    def _take_in(self, saved: Mapping[str, Any]) -> None:
        finished, skipped_to = entry(saved, "finished", list), entry(saved, "skipped_to", list)
        answered = {
            name: _answered(*given) for name, given in entry(saved, "answered", dict).items()
        }
        self.finished |= set(map(str, finished))
        self.skipped_to |= set(map(str, skipped_to))
        self.answered |= answered


def latest_progress(lesson: Outline, store: Store) -> Progress:
    """That of the last student on this device."""
    folder = re.compile(rf"{re.escape(_folder_stem(lesson))}([0-9]{{1,9}})/")
    found = filter(None, map(folder.match, store.keys(_folder_stem(lesson))))
    progress = Progress(lesson, store, max((int(match[1]) for match in found), default=0))
    return (
        progress if progress.saver.load() else _from_hashed_answers(lesson, store, progress.number)
    )


def has_work(lesson: Outline, store: Store) -> bool:
    """Whether anyone has saved anything of this lesson in the store."""
    prefixes = [lesson.save_prefix, *(f"{block.hash}-" for block in lesson.hashed.values())]
    return any(map(store.keys, prefixes))


def _from_hashed_answers(lesson: Outline, store: Store, least_number: int) -> Progress:
    """Answers with no ids were saved with no progress either, so it is worked out from them."""
    answers = {}
    for name, (stem, _, ask) in lesson.hashed.items():
        answers[name] = LessonQuestions(ask, stem, ask)
        Saver(answers[name], store, f"{stem}-").load()
    # Their folders were numbered by the restarts of all the blocks together.
    restarts = sum(questions.attempt_number - 1 for questions in answers.values())
    progress = Progress(lesson, store, max(least_number, restarts))
    progress.finished = {block.part for block in lesson.hashed.values()}
    for name, (_, part, ask) in lesson.hashed.items():
        if not answers[name].done:
            progress.finished.discard(part)
        if answers[name].attempt.marks:
            progress.answered[name] = Answered(part, ask.purpose, answers[name].attempt_number)
    return progress


def _folder_stem(lesson: Outline) -> str:
    return f"{lesson.save_prefix}games-"


def _answered(part: object, purpose: Any, attempt: object) -> Answered:
    choose("purpose", purpose, get_args(Purpose))
    return Answered(str(part), purpose, whole("attempt", attempt, 1, 10**9))
