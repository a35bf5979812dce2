"""Tables in a lesson. Students reach a game at their own pace, and sit with whoever is there."""

import secrets
from dataclasses import replace

from ..._base import InputError, StaleError
from ..._i18n import Phrase
from ..._lessons.activities import GameActivity
from ..._session import Settings
from . import dealing, lessons
from ._lesson_runs import LessonRuns
from ._room import Room
from ._seating import RoomTable


def game_at(room: Room, poll: int, block: str) -> GameActivity:
    return LessonRuns.of(room, poll).table_games[block]


def settings_at(room: Room, table: RoomTable, lang: str) -> Settings:
    """A lesson's words rely on its own marks, whatever the teacher last chose for games."""
    settings = room.play.settings(lang)
    if table.block is None:
        return settings
    return replace(settings, marks=game_at(room, *table.block).settings(lang).marks)


def tables_at(room: Room, block: str) -> list[RoomTable]:
    return [table for table in room.tables_in_use if table.block == (room.latest_poll, block)]


def seated_at(room: Room, guest: int, block: str) -> RoomTable | None:
    return next((table for table in tables_at(room, block) if guest in table.seats), None)


def offered(room: Room, guest: int, block: str) -> RoomTable | None:
    """Their own unfinished deal; else a table that is waiting; else a bot's seat among people."""

    def rank(table: RoomTable) -> tuple[bool, bool, int]:
        return not (table.is_playing and guest in table.owners), table.is_playing, len(table.guests)

    def is_open(table: RoomTable) -> bool:
        is_company = len(table.guests) > len(dealing.absent_at(room, table))
        if table.is_playing:
            return None in table.seats and (guest in table.owners or is_company)
        return table.dealt is None and is_company

    return min(filter(is_open, tables_at(room, block)), key=rank, default=None)


def join(room: Room, guest: int, block: str) -> None:
    if seated_at(room, guest, block):
        return
    if elsewhere := room.table_in_use(guest):
        elsewhere.unseat(guest)
    dealing.unseat_absent(room, room.lesson_tables)
    if (table := offered(room, guest, block)) is None:
        table = RoomTable([None] * game_at(room, room.latest_poll, block).seats, room.label)
        table.block = room.latest_poll, block
        room.lesson_tables.append(table)
    table.seat(guest)
    if table.dealt is None and None not in table.seats:
        deal(room, table)


def start(room: Room, guest: int, block: str) -> None:
    if (table := seated_at(room, guest, block)) is None:
        raise StaleError
    if not table.is_playing:  # or someone else has just pressed it
        deal(room, table)


def leave(room: Room, guest: int, block: str) -> None:
    """For good, so that joining again finds other company."""
    if table := seated_at(room, guest, block):
        table.unseat(guest)
        table.owners = [None if owner == guest else owner for owner in table.owners]


def deal(room: Room, table: RoomTable) -> None:
    assert table.block is not None
    if table.is_playing:
        raise InputError(Phrase("game.deal_not_over"))
    dealing.unseat_absent(room, [table])
    if table.dealt and table.dealt.winner is None:
        table.dealt.game.next_deal()
        table.credited = list(table.seats)
    else:
        table.begin(game_at(room, *table.block).deal(secrets.randbits(64)), 0)


def note_move(room: Room, guest: int, table: RoomTable) -> None:
    assert table.block is not None
    runs = lessons.running(room)
    lessons.note(runs, guest, played=tuple(sorted({*runs.work(guest).played, table.block[1]})))
