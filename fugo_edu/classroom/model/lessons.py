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
    # The lesson before keeps its deals, in case this was a slip.
    last = max((table.block[0] for table in room.lesson_tables if table.block), default=0)
    room.lesson_tables = [t for t in room.lesson_tables if t.block and t.block[0] == last]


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
    vacate_tables(runs.room)


def vacate_tables(room: Room) -> None:
    """Bots take over from those whose table is no longer on their screen."""
    for table in room.tables_in_use if room.open_lesson else ():
        runs = running(room)
        for guest in table.guests:
            if table.block and runs.part_of[table.block[1]] != runs.place(guest):
                table.unseat(guest)


def go(room: Room, guest: int, part: int) -> None:
    runs = for_student(room)
    require_open(runs, guest, part)
    note(runs, guest, part=part)
    _note_finish(runs, guest)
    vacate_tables(room)


def _note_finish(runs: LessonRuns, guest: int) -> None:
    """A last part with no questions is done as soon as it opens, so they must have got there."""
    states = runs.states(guest)
    if states[-1] == "done" and runs.place(guest) == len(states) - 1:
        note(runs, guest, is_done=True)


def require_open(runs: LessonRuns, guest: int, part: int) -> None:
    state = dict(enumerate(runs.states(guest))).get(part, "closed")
    if state in ("held", "closed"):
        raise InputError(Phrase(f"room.part_{state}"))


def shown_block(runs: LessonRuns, guest: int, message: Json) -> str:
    """The block that a message names, if this student may use it."""
    block = field_of(message, "block", str)
    # Where a notebook's block names its student, a room's names its lesson.
    if block not in runs.part_of or field_of(message, "student", int) != runs.number:
        raise StaleError
    require_open(runs, guest, runs.part_of[block])
    run = runs.student(guest).run
    if run.activities()[block] not in run.shown(runs.outline.parts[runs.part_of[block]].name):
        raise StaleError
    return block


def check(room: Room, guest: int, message: Json) -> None:
    """Refuse a message that the student may not send to an activity now."""
    runs = for_student(room)
    block, student = shown_block(runs, guest, message), runs.student(guest)
    is_full = sum(map(len, student.documents.values())) > limits.LESSON_WORK_BYTES
    if is_full and not isinstance(student.activity(block), LessonQuestions):
        raise InputError(Phrase("room.lesson_full", limit=limits.LESSON_WORK_BYTES // 1000))


def handle(room: Room, guest: int, message: Json, lang: str) -> Json:
    """Pass on a message that ``check`` has let through, perhaps before a slow result came."""
    if guest not in room.guests or message["student"] not in room.polls:  # reset meanwhile
        raise StaleError
    runs = LessonRuns.of(room, message["student"])
    student = runs.student(guest)
    reply = student.run.handle(message | {"student": student.run.student}, lang, room.now)
    student.take_stock()
    _keep_documents(runs, guest, student)
    _keep_exit_answers(runs, guest, student)
    _note_finish(runs, guest)
    return reply


def _keep_documents(runs: LessonRuns, guest: int, student: StudentRun) -> None:
    old, today = runs.room.work.get((runs.number, guest)), runs.room.today
    if (saved := student.saved()) == student.documents:
        note(runs, guest)
        return
    if old and old.lesson and old.is_begun and old.last_day != today:
        note(runs, guest, before=replace(old, lesson=replace(old.lesson, before=None)))
    student.documents = saved
    note(runs, guest, documents=saved, day=today)


def _keep_exit_answers(runs: LessonRuns, guest: int, student: StudentRun) -> None:
    """An answer that is already there keeps its mark, which the teacher may have changed."""
    room, work = runs.room, runs.room.work[runs.number, guest]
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
