"""Reads a room of version 1, which was one JSON file."""

from datetime import date

from msgspec import Struct, convert
from msgspec.structs import replace

from ..._base import Format, Json, decode_json, without_surrogates
from ..._i18n import Written
from ..model import (
    Finish,
    Guest,
    Ledger,
    PlaySettings,
    Projected,
    QuestionFile,
    Room,
    Setup,
    Work,
    polls,
    starters,
)
from ._database import Entries, reading
from ._room_entries import TableEntry, add_table, entries_of, read_room

_FORMAT = Format("fugo_edu.room", 1)


class _Table(Struct):
    seats: list[int | None]
    round: int
    deals_noted: int
    record: Json | None
    credited: list[int | None] | None = None
    excuses: list[tuple[int, str]] = []


class _Poll(Struct):
    title: dict[str, str]
    source: str
    is_prediction: bool
    with_table: bool
    is_open: bool
    is_revealed: bool
    responses: list[tuple[int, int, str]]


class _Room(Struct):
    name: str
    id: str
    teacher_key: str
    projector_key: str
    is_locked: bool
    is_paused: bool
    projected: Projected
    round: int
    seed: int
    last_guest: int
    last_class: dict[str, str]
    setup: Setup
    play: PlaySettings
    roster: list[tuple[int, str]]
    guests: list[Guest]
    tables: list[_Table]
    polls: list[_Poll]
    finishes: list[Finish]


_AS_THEY_WERE = _Room.__struct_fields__[: _Room.__struct_fields__.index("last_class")]


def read_version_1(data: bytes, saved_on: date) -> Entries:
    """The room's entries. It recorded no dates, so its students count as last seen ``saved_on``."""
    with reading():
        document = without_surrogates(_FORMAT.check(decode_json(data, limit=None)))
        saved = convert(document, _Room)
        room = Room(
            **{name: getattr(saved, name) for name in _AS_THEY_WERE},
            alias=saved.name,
            setup=saved.setup,
            play=saved.play,
            last_class=Ledger(saved.last_class),
            finishes=Ledger(dict(enumerate(saved.finishes, 1))),
            last_finish=len(saved.finishes),
        )
        _add_students(room, saved, saved_on)
        for poll in saved.polls:
            _add_poll(room, poll)
        for table in saved.tables:
            # It may name a student who has since been deleted.
            credited = [g if g in room.guests else None for g in table.credited or table.seats]
            seating = table.seats, credited, credited, table.round, table.deals_noted, saved_on
            add_table(room, TableEntry(*seating, None, table.excuses), table.record)
        room.last_used = saved_on
        entries = entries_of(room)
    read_room(entries)
    return entries


def _add_students(room: Room, saved: _Room, saved_on: date) -> None:
    listed = dict(saved.roster)
    for guest in saved.guests:
        name = listed.pop(guest.number, None) if guest.number else None
        room.guests[guest.id] = replace(guest, listed=name, seen=saved_on)
    for number, name in listed.items():
        room.add_guest(name, number, listed=name)
    room.count_students()


def _add_poll(room: Room, saved: _Poll) -> None:
    title, source = Written(**saved.title), QuestionFile(saved.source)
    poll = starters.new_poll(title, None, source, saved.is_prediction, saved.with_table)
    number = room.latest_poll = len(room.polls) + 1
    room.polls[number] = replace(poll, is_open=saved.is_open, is_revealed=saved.is_revealed)
    for guest, index, response in saved.responses:
        answer = polls.answer_of(polls.questions(poll)[index]._mark_saved(response))
        before = room.work.get((number, guest), Work(None))
        room.work[number, guest] = Work(None, before.answers | {index: answer})
