"""Marks a handed-in file afresh, against the teacher's own copy of its questions.

Nothing here touches a class, so it may run in a thread.
"""

import hashlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

from ... import quiz
from ..._base import InputError, choose, encode_document, encode_json, entry
from ..._drill import KINDS, Screen, read_among
from ..._i18n import Phrase
from ..._lessons import LessonRun, MemoryStore, WorkFile, refusing_damage, sources
from ..._lessons.activities import LessonQuestions, unpacked_drill
from ._lesson_runs import StudentRun
from ._records import Answer, DrillTask, LessonFile, LessonWork, QuestionFile, SavedSet, Topic
from .lesson_files import ours, outline_of
from .polls import answer_of
from .question_files import questions_of

Source = QuestionFile | Topic | DrillTask | LessonFile

_MOST_SEEDS = 20  # in one quiz, since each costs time to generate
_STALE_PRACTICE = timedelta(days=3)


class Marked(NamedTuple):
    answers: dict[int, Answer]
    lesson: LessonWork | None
    notes: list[Phrase]  # what the teacher should know before trusting the mark


class Copy(NamedTuple):
    """The teacher's copy of a task. ``saved`` is where the library has it."""

    source: Source
    saved: SavedSet | None = None


@dataclass(eq=False)
class Paper:
    """One file. ``drop`` counts the times that the teacher has dropped some."""

    id: int
    drop: int
    name: str
    file: WorkFile
    size: int
    batch: str = ""  # the files of one batch go into one column
    copy: Copy | None = None
    sources: set[Source] = field(default_factory=set)  # of the class's polls, that it answers
    marked: dict[Source, Marked | Phrase] = field(default_factory=dict)

    def __post_init__(self) -> None:
        student, task, saved_at, work = self.file
        content = [student, task.kind, task.id, saved_at.isoformat(), work]
        self.digest = hashlib.sha256(encode_json(content)).hexdigest()[:32]
        self.task = f"{task.kind} {task.id}"

    def prepare(self, library: Mapping[int, SavedSet], sent: Collection[Source]) -> None:
        """The slow part, for a thread: mark it against every copy that it could be put under."""
        self.sources = {source for source in sent if is_for(self.file, source)}
        self.copy = copy_for(self.file, library)
        for source in {*self.sources, *([self.copy.source] if self.copy else [])} - {*self.marked}:
            try:
                self.marked[source] = mark(self.file, source)
            except InputError as error:
                self.marked[source] = error._phrase


def is_for(file: WorkFile, source: Source) -> bool:
    """Whether this source has the file's questions."""
    kind, name = file.task.kind, file.task.id
    if isinstance(source, LessonFile):
        return kind == "lesson" and outline_of(source).name == name
    if isinstance(source, DrillTask):
        return kind == "drill" and Screen(source.kind, read_among(source.among)).name == name
    return kind == "quiz" and _fingerprint(source) == name.partition(" ")[0]


@lru_cache(maxsize=4096)
def _fingerprint(source: QuestionFile | Topic) -> str | None:
    with suppress(InputError):  # an old set that can no longer be read matches nothing
        return quiz.fingerprint("", questions_of(source))
    return None


def copy_for(file: WorkFile, library: Mapping[int, SavedSet]) -> Copy | None:
    """Of sets with the same questions, the one that has the quiz's name, or else the newest."""
    sets = sorted(library.values(), key=lambda saved: saved.name == file.task.title.say("en"))
    with refusing_damage():
        found = [*(Copy(source) for source in _ready_made(file) if is_for(file, source))]
    found += (Copy(saved.file, saved) for saved in reversed(sets) if is_for(file, saved.file))
    return next(iter(found), None)


def _ready_made(file: WorkFile) -> Iterator[Source]:
    if file.task.kind == "lesson":
        yield from (ours(n) for n in sources.numbers() if file.task.id == f"lesson-{n}")
    elif file.task.kind == "drill":
        kind, _, among = file.task.id.partition(" ")
        yield DrillTask(choose("kind", kind, KINDS), among)
    elif "origins" in file.work:
        origins = entry(file.work, "origins", list)
        picks = tuple((str(topic), int(seed), int(place)) for topic, seed, place in origins)
        topic, seed, _ = picks[0]
        if picks == tuple((topic, seed, place) for place in range(len(picks))):
            yield Topic(topic, len(picks), seed)
        elif len({pick[:2] for pick in picks}) <= _MOST_SEEDS and len(picks) <= quiz.MOST_QUESTIONS:
            yield Topic(topic, len(picks), seed, picks)


def mark(file: WorkFile, source: Source) -> Marked:
    with refusing_damage():
        if isinstance(source, LessonFile):
            return _lesson(file, outline_of(source))
        marked = _drill(file, source) if isinstance(source, DrillTask) else _quiz(file, source)
    if not marked.answers:
        raise InputError(Phrase("homework.no_answers"))
    return marked


def _unfinished(given: int, total: int) -> list[Phrase]:
    return [Phrase("homework.unfinished", count=given, total=total)] if given < total else []


def _quiz(file: WorkFile, source: QuestionFile | Topic) -> Marked:
    questions = questions_of(source)
    pairs = enumerate(zip(questions, entry(file.work, "responses", list), strict=True))
    answers = {n: answer_of(q._mark_saved(given)) for n, (q, given) in pairs if given is not None}
    return Marked(answers, None, _unfinished(len(answers), len(questions)))


def _drill(file: WorkFile, task: DrillTask) -> Marked:
    """The latest first try at each element counts."""
    among, tried = read_among(task.among), unpacked_drill(file.work).memories.get(task.kind, {})
    found = {index: tried[element] for index, element in enumerate(among) if element in tried}
    answers = {index: Answer(memory.given, memory.is_right) for index, memory in found.items()}
    notes = _unfinished(len(answers), len(among))
    last = max((memory.asked for memory in found.values()), default=file.saved_at.date())
    if file.saved_at.date() - last > _STALE_PRACTICE:
        notes.append(Phrase("homework.old_practice", date=last))
    return Marked(answers, None, notes)


def _lesson(file: WorkFile, outline: sources.Outline) -> Marked:
    run = LessonRun(outline, MemoryStore(), hands_in=False)
    run.take_in(file.work)
    blocks = [run.activities()[ask.id].activity for part in outline.parts for ask in part.asks]
    asked = [block for block in blocks if isinstance(block, LessonQuestions)]
    exits = [a for block in asked if block.ask.purpose == "exit" for a in _answers(block)]
    answers = {index: answer for index, answer in enumerate(exits) if answer}
    notes = _unfinished(len(answers), len(exits)) if answers else []
    if exits and not answers:
        notes.append(Phrase("homework.no_exit"))
    if count := sum(q not in b.ask.questions for b in asked for q in b.attempt.questions):
        notes.append(Phrase("homework.reworded", count=count))
    documents = {key: encode_document(saved).decode() for key, saved in run.dump().items()}
    part = max(n for n, state in enumerate(run.states().values()) if state != "closed")
    return Marked(answers, LessonWork(part, documents, is_done=run.done), notes)


def _answers(block: LessonQuestions) -> Iterator[Answer | None]:
    """An answer to another wording has only the file's word for its key, so it is left unmarked."""
    for index, ours_today in enumerate(block.ask.questions):
        given, found = block.attempt.marks.get(index), None
        if given is not None and block.attempt.questions[index] is ours_today:
            found = answer_of(given)
        elif given is not None:
            with suppress(InputError):  # unless it is no possible answer to today's question
                found = Answer(
                    ours_today.mark(given.response).response, None, answer_of(given).given
                )
        yield found


def pieces(source: Source, answers: Mapping[int, Answer], lesson: LessonWork | None) -> set[object]:
    """Each answer, sketch, trial and game in some work, to tell whether other work has it all."""
    found: set[object] = {(index, answer.response) for index, answer in answers.items()}
    if lesson and isinstance(source, LessonFile):
        student = StudentRun(outline_of(source), lesson.documents)
        found |= {*student.worked_on, *(("at a table", block) for block in lesson.played)}
        for name, block in student.run.activities().items():
            rows = enumerate(block.activity.work("en"))
            # Two questions may have one prompt, whereas other activities insert rows anywhere.
            is_asked = isinstance(block.activity, LessonQuestions)
            found |= {
                (name, n if is_asked else row.task, row.given)
                for n, row in rows
                if row.given is not None
            }
    return found
