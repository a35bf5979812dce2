"""A class as entries, so that a change writes only the rows that it touched.

The kinds are ``header``, ``table``, ``deal``, ``picture`` and one for each ledger of a ``Room``.
"""

from collections import defaultdict
from dataclasses import fields
from datetime import date
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.json import Decoder, decode, encode

from ..._base import Json, choose
from ..._climbing import deal_number, record_from
from ..._drill import KINDS, read_among
from ..._loading import load
from ..._registry import GAMES
from ..model import (
    EXCUSES,
    DrillTask,
    Finish,
    Guest,
    Ledger,
    LessonFile,
    Poll,
    Room,
    RoomHeader,
    RoomTable,
    SeatedGame,
    Tournament,
    Work,
    keys,
    lesson_files,
    lesson_tables,
    polls,
)
from ._database import PICTURE, Entries, reading

HEADER = "header", ""
_HEADER_FIELDS = [field.name for field in fields(RoomHeader)]
_LEDGERS: dict[str, tuple[Any, Any]] = {  # the types of each one's keys and values
    "guests": (int, Guest),
    "polls": (int, Poll),
    "work": (tuple[int, int], Work),
    "finishes": (int, Finish),
    "tournaments": (int, Tournament),
    "last_class": (str, str),
}
_DAY_MINUTES = 24 * 60


class TableEntry(Struct):
    """``game`` is a record without its deals, which are entries of their own."""

    seats: list[int | None]
    credited: list[int | None]
    owners: list[int | None]
    round: int
    deals_noted: int
    day: date | None
    game: Json | None
    excuses: list[tuple[int, str]]
    block: tuple[int, str] | None = None


class _WrittenGame(NamedTuple):
    dealt: SeatedGame
    revision: int
    deal: int
    record: Json


class RoomWriter:
    """Gives the entries of a room that differ from what it gave before."""

    def __init__(self) -> None:
        self._written: Entries = {}  # the header and the tables
        self._games: dict[int, _WrittenGame] = {}  # by table

    def changes(self, room: Room) -> dict[tuple[str, str], bytes | None]:
        found = self._deals(room)
        for kind in _LEDGERS:
            ledger = getattr(room, kind)
            for key in ledger.changed:
                found[kind, encode(key).decode()] = encode(ledger[key]) if key in ledger else None
            ledger.changed.clear()
        found |= {(PICTURE, digest): data for digest, data in room.new_pictures.items()}
        room.new_pictures.clear()
        now = {HEADER: encode_header(room)}
        now |= {("table", str(n)): self._table(n, table) for n, table in enumerate(room.all_tables)}
        before, self._written = self._written, now
        return found | {
            key: now.get(key) for key in before | now if now.get(key) != before.get(key)
        }

    def _deals(self, room: Room) -> dict[tuple[str, str], bytes | None]:
        found: dict[tuple[str, str], bytes | None] = {}
        games = {place: table.dealt for place, table in enumerate(room.all_tables) if table.dealt}
        for place, last in list(self._games.items()):
            if games.get(place) is not last.dealt:
                found |= {("deal", f"{place} {deal}"): None for deal in range(1, last.deal + 1)}
                del self._games[place]
        for place, dealt in games.items():
            known = self._games.get(place)
            if known is None or known.revision != dealt.revision:
                first = known.deal if known else 1
                record = record_from(dealt.game, first)
                for number, deal in enumerate(record.pop("deals"), first):
                    found["deal", f"{place} {number}"] = encode(deal)
                written = _WrittenGame(dealt, dealt.revision, deal_number(dealt.game), record)
                self._games[place] = written
        return found

    def _table(self, place: int, table: RoomTable) -> bytes:
        game = self._games[place].record if table.dealt else None
        excuses = list(table.dealt.excuses.items()) if table.dealt else []
        seating = (
            table.seats,
            table.credited,
            table.owners,
            table.round,
            table.deals_noted,
            table.day,
        )
        return encode(TableEntry(*seating, game, excuses, table.block))


def entries_of(room: Room) -> Entries:
    """Of a room that has never been saved."""
    for kind in _LEDGERS:
        ledger = getattr(room, kind)
        ledger.changed.update(ledger)
    return {key: value for key, value in RoomWriter().changes(room).items() if value is not None}


def encode_header(header: RoomHeader) -> bytes:
    return encode({name: getattr(header, name) for name in _HEADER_FIELDS})


def read_header(data: bytes | None) -> RoomHeader:
    with reading():
        header = decode(data or b"", type=RoomHeader)
        require(keys.is_room_id(header.id) and abs(header.utc_offset or 0) < _DAY_MINUTES)
        require(bool(header.teacher_key and header.projector_key))
        return header


def read_room(entries: Entries) -> Room:
    """Every value is checked, so a damaged class is refused now and does not fail in a lesson."""
    header = read_header(entries.get(HEADER))
    by_kind: dict[str, dict[str, bytes]] = defaultdict(dict)
    for (kind, key), value in entries.items():
        by_kind[kind][key] = value
    with reading():
        ledgers: Json = {kind: _ledger(by_kind[kind], *types) for kind, types in _LEDGERS.items()}
        room = Room(**vars(header), **ledgers)
        for place in range(len(by_kind["table"])):
            saved = decode(by_kind["table"][str(place)], type=TableEntry)
            count = sum(key.startswith(f"{place} ") for key in by_kind["deal"])
            deals = [decode(by_kind["deal"][f"{place} {n}"]) for n in range(1, count + 1)]
            add_table(room, saved, saved.game and saved.game | {"deals": deals})
        _check(room)
        room.settle()
        return room


def _ledger(entries: dict[str, bytes], key_type: Any, value_type: Any) -> Ledger[Any, Any]:
    read_key, read_value = Decoder(key_type).decode, Decoder(value_type).decode
    values = {read_key(key): value for key, value in entries.items()}
    return Ledger({key: read_value(values[key]) for key in sorted(values)})


def add_table(room: Room, saved: TableEntry, record: Json | None) -> None:
    table = RoomTable(saved.seats, room.label)
    if record is not None:
        dealt = table.begin(load(record), saved.round)
        dealt.excuses = {move: choose("excuse", why, EXCUSES) for move, why in saved.excuses}
    table.round, table.deals_noted, table.day = saved.round, saved.deals_noted, saved.day
    table.credited, table.owners = saved.credited, saved.owners
    table.block = saved.block
    (room.lesson_tables if table.block else room.tables).append(table)


def require(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError


def _check(room: Room) -> None:
    """What types cannot say: that every reference leads somewhere."""
    require(all(0 < key == guest.id <= room.last_guest for key, guest in room.guests.items()))
    require(max(room.finishes, default=0) <= room.last_finish)
    for numbered in (room.polls, room.tournaments):
        require(list(numbered) == list(range(1, len(numbered) + 1)))
    for table in room.all_tables:
        game = lesson_tables.game_at(room, *table.block).seats if table.block else room.setup.size
        seats = len(table.dealt.game.names) if table.dealt else game
        for guests in (table.seats, table.credited, table.owners):
            require(len(guests) == seats and all(g is None or g in room.guests for g in guests))
    for (poll, guest), work in room.work.items():
        count = len(room.polls[poll].items)
        require(guest in room.guests and all(0 <= index < count for index in work.answers))
        require(work.lesson is None or (room.polls[poll].is_lesson and work.lesson.part >= 0))
    require(all(f.guest in room.guests and f.game in GAMES for f in room.finishes.values()))
    require(all(known.rounds and known.game in GAMES for known in room.tournaments.values()))
    for sent in room.polls.values():
        require("en" in sent.title and (bool(sent.items) or sent.is_lesson))
        if isinstance(sent.source, DrillTask):
            require(sent.source.kind in KINDS)
            require(len(read_among(sent.source.among)) == len(sent.items))
    if room.poll and not room.poll.is_drill:
        require(len(polls.questions(room.poll)) == len(room.poll.items))
    if room.poll and isinstance(room.poll.source, LessonFile):
        parts = range(len(lesson_files.outline_of(room.poll.source).parts))
        require(all(part in parts for part in (room.poll.hold or 0, *room.poll.brought)))
