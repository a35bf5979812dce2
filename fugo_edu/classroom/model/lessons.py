"""Running a lesson: what the teacher does to pace it, and what a student does in it."""

from typing import Any

from msgspec.structs import replace

from ..._base import InputError, Json, StaleError, field_of
from ..._i18n import Phrase
from ..._lessons.activities import LessonQuestions
from . import limits, polls, starters
from ._lesson_runs import LessonRuns, StudentRun
from ._records import LessonFile, LessonWork, Work
from ._room import Room

_FRESH_SECONDS = 30  # a tap that changes no work is saved only this often


def start(room: Room, file: LessonFile) -> None:
    polls.send(room, starters.lesson_poll(file, room.today))
    room.lesson_tables = []


def running(room: Room) -> LessonRuns:
    if room.open_lesson is None:
        raise InputError(Phrase("room.lesson_over"))
    return LessonRuns.of(room, room.latest_poll)


def for_student(room: Room) -> LessonRuns:
    if room.open_lesson and room.is_paused:
        raise InputError(Phrase("room.lesson_paused"))
    return running(room)


def hold(room: Room, part: int | None) -> None:
    runs = running(room)
    polls.update(room, hold=part)
    _after_pacing(runs)


def bring(room: Room, part: int) -> None:
    runs = running(room)
    held, others = runs.poll.hold, (other for other in runs.poll.brought if other != part)
    polls.update(room, brought=(*others, part), hold=None if held is None else max(held, part))
    for guest, work in room.work_on(runs.number).items():
        room.work[runs.number, guest] = replace(work, lesson=replace(runs.work(guest), part=part))
    _after_pacing(runs)


def _after_pacing(runs: LessonRuns) -> None:
    runs.room.resumed_at = runs.room.now.timestamp()
    for guest in [guest for table in runs.room.tables_in_use for guest in table.guests]:
        _leave_table_behind(runs, guest)


def _leave_table_behind(runs: LessonRuns, guest: int) -> None:
    table = runs.room.table_in_use(guest)
    if table and table.block and runs.part_of[table.block[1]] != runs.place(guest):
        table.unseat(guest)


def go(room: Room, guest: int, part: int) -> None:
    runs = for_student(room)
    require_open(runs, guest, part)
    note(runs, guest, part=part)
    _leave_table_behind(runs, guest)


def require_open(runs: LessonRuns, guest: int, part: int) -> None:
    state = dict(enumerate(runs.states(guest))).get(part, "closed")
    if state in ("held", "closed"):
        raise InputError(Phrase(f"room.part_{state}"))


def shown_block(runs: LessonRuns, guest: int, message: Json, lang: str) -> Json:
    """The view of the block that a message names, if this student may use it."""
    block = field_of(message, "block", str)
    # Where a notebook's block names its student, a room's names its lesson.
    if block not in runs.part_of or field_of(message, "student", int) != runs.number:
        raise StaleError
    require_open(runs, guest, runs.part_of[block])
    shown = runs.student(guest).run.part_view(runs.outline.parts[runs.part_of[block]].name, lang)
    if found := next((view for view in shown if view["id"] == block), None):
        return found
    raise StaleError


def handle(room: Room, guest: int, message: Json, lang: str) -> Json:
    """Pass a message to one of the student's activities."""
    runs = for_student(room)
    block, student = shown_block(runs, guest, message, lang), runs.student(guest)
    is_full = sum(map(len, student.documents.values())) > limits.LESSON_WORK_BYTES
    if is_full and not isinstance(student.activity(block["id"]), LessonQuestions):
        raise InputError(Phrase("room.lesson_full", limit=limits.LESSON_WORK_BYTES // 1000))
    reply = student.run.handle(message | {"student": block["student"]}, lang, room.now)
    _keep(runs, guest, student)
    return reply


def _keep(runs: LessonRuns, guest: int, student: StudentRun) -> None:
    student.documents = student.saved()
    student.take_stock()
    note(runs, guest, documents=student.documents, is_done=student.run.done)
    room, work = runs.room, runs.room.work[runs.number, guest]
    # An answer that is already there keeps its mark, which the teacher may have changed.
    new = {
        task.item: polls.answer_of(student.marks[task.block, task.number])
        for task in runs.tasks
        if task.item is not None
        and task.item not in work.answers
        and (task.block, task.number) in student.marks
    }
    if new:
        day = work.day if work.answers else room.today
        room.work[runs.number, guest] = replace(work, day=day, answers=work.answers | new)


def note(runs: LessonRuns, guest: int, **changes: Any) -> None:
    """Note that the student has just done something, with any changes to their ``LessonWork``."""
    room, now = runs.room, runs.room.now.timestamp()
    work = room.work.get((runs.number, guest)) or Work(room.today)
    lesson: LessonWork = replace(runs.work(guest), **changes)
    if lesson != work.lesson or now - work.at >= _FRESH_SECONDS:
        room.work[runs.number, guest] = replace(work, at=now, lesson=lesson)
