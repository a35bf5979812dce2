"""``LessonHandIn``: a whole lesson's work as a file and as a spreadsheet."""

from datetime import datetime
from typing import Protocol

from .._base import Format, Json, field_of
from .._i18n import section
from ._activity import Activity, Documents, labels_only
from ._answer_sheet import Section, Sheet, answers_csv
from ._block import ActivityBlock
from ._hand_in import HAND_IN_MESSAGES, HandIn, Owner, read_owner
from ._part import questions_of
from ._progress import Progress
from ._store import Saver, Series, Store
from ._work_file import Student, Task, refusing_damage
from .sources import Outline


class _Run(Protocol):
    lesson: Outline

    @property
    def done(self) -> bool: ...
    @property
    def has_work(self) -> bool: ...
    def activities(self, part: str) -> dict[str, ActivityBlock]: ...
    def pack(self) -> Json: ...
    def take_in(self, work: Json) -> None: ...


class SavedOwner:
    """The document with a student's name, which lies beside their progress."""

    not_saved = "lesson.work_not_saved"

    def __init__(self, progress: Progress, store: Store) -> None:
        self.owner = Owner()
        self._series = Series("student", Format("fugo_edu.student", 1))
        self.saver = Saver(self, store, f"{progress.folder}student-")
        self.saver.load()

    def dump(self) -> Documents:
        return self._series.dump(**entries) if (entries := self.owner.dump()) else {}

    def restore(self, documents: Documents) -> None:
        self.owner = self._series.read(documents, read_owner) or self.owner


class LessonHandIn(HandIn, Activity):
    """The block at the end of a lesson. The bar passes it the same messages."""

    component = "hand_in"

    def __init__(self, run: _Run, store: Store) -> None:
        self._run, self._store = run, store

    def follow(self, progress: Progress) -> None:
        """The run has moved on to this student."""
        self._turn, self.saved = progress.number, SavedOwner(progress, self._store)

    @property
    def owner(self) -> Owner:
        return self.saved.owner

    def set_owner(self, owner: Owner) -> None:
        self.saved.owner = owner
        self.saved.saver.save()

    @property
    def turn(self) -> int:
        return self._turn

    @property
    def has_work(self) -> bool:
        return self._run.has_work

    @property
    def task(self) -> Task:
        return Task("lesson", self._run.lesson.name, self._run.lesson.full_title())

    @property
    def file_stem(self) -> str:
        return self._run.lesson.name

    def pack(self) -> Json:
        return self._run.pack()

    def take_in(self, work: Json) -> None:
        with refusing_damage():
            self._run.take_in(work)

    def csv(self, lang: str, now: datetime) -> Json:
        sections, attempt = [], 1
        for heading, block in self._blocks(lang):
            questions = questions_of(block)
            attempt = max(attempt, questions.attempt_number if questions else 1)
            kind = questions.ask.purpose if questions else "activity"
            sections.append(Section(heading, kind, block.activity.work(lang)))
        text = answers_csv([Sheet(attempt, self.owner.student, sections)], lang, now)
        return {"name": self.named(f"{self.file_stem}-answers.csv"), "text": text}

    def download(self, block: ActivityBlock, message: Json, lang: str, now: datetime) -> Json:
        """A block's own download is the whole lesson's, unless it asks for everyone's."""
        questions = questions_of(block)
        if not (questions and field_of(message, "everyone", bool)):
            return self.csv(lang, now)
        heading = next(heading for heading, known in self._blocks(lang) if known is block)
        return questions.everyone_csv(heading, self._students(questions.ask.id), lang, now)

    def _blocks(self, lang: str) -> list[tuple[str, ActivityBlock]]:
        return [
            (part.heading.say(lang), block)
            for part in self._run.lesson.parts
            for block in self._run.activities(part.name).values()
        ]

    def _students(self, ask: str) -> dict[int, Student | None]:
        """Who made each attempt at these questions."""
        found = {}
        for number in range(self.turn + 1):
            progress = Progress(self._run.lesson, self._store, number)
            if progress.saver.load() and (answered := progress.answered.get(ask)):
                found[answered.attempt] = SavedOwner(progress, self._store).owner.student
        return found

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        if message.get("type") in HAND_IN_MESSAGES:
            return self.hand_in(message, lang, now)
        return super().handle(message, lang, now)

    def static_data(self, lang: str) -> Json:
        return labels_only(lang, section("hand_in_page", lang))

    def view(self, lang: str) -> Json:
        return self.hand_in_view(lang, self._run.done)
