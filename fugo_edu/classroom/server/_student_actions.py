"""What a student can do in a room. The connection, never the message, says who they are."""

from ..._base import InputError, Json, StaleError, field_of, whole
from ..._i18n import Phrase
from ..model import (
    DrillTask,
    Room,
    RoomTable,
    SeatedGame,
    dealing,
    lesson_tables,
    limits,
    polls,
    read_name,
    students,
)

LOOKS = ("inspect", "log", "probe")
MOVES = ("move", "reveal", "next_deal")
_DRILL_STEPS = ("today", "start", "answer", "next", "cell", "stop")
ANSWERS = ("answer", *(f"drill_{step}" for step in _DRILL_STEPS))


def join(room: Room, message: Json, token: str) -> int:
    if "number" in message:
        number = field_of(message, "number", int)
        if number not in room.numbers:
            raise InputError(Phrase("room.not_listed"))
        return students.admit(room, "", number, token)
    name = read_name(field_of(message, "name", str), limits.NAME_LENGTH)
    if room.roster and students.namesake(room, name, None) is None:
        raise InputError(Phrase("room.pick_number"))
    return students.admit(room, name, None, token)


def answer(room: Room, guest: int, message: Json, lang: str) -> None:
    poll = room.poll
    if poll is None or not poll.takes_answers or poll.is_lesson:
        raise InputError(Phrase("room.poll_over"))
    if isinstance(poll.source, DrillTask) and message["type"] != "answer":
        polls.drill(room, poll.source, guest, message, lang)
        return
    if message["type"] != "answer":
        raise StaleError
    if poll.is_drill or field_of(message, "poll", int) != room.latest_poll:
        raise InputError(Phrase("room.poll_over"))
    index = whole("index", message.get("index"), 0, len(poll.items) - 1)
    polls.answer(room, guest, index, field_of(message, "response", str))


def _seat_of(room: Room, guest: int) -> tuple[RoomTable, SeatedGame, int]:
    table = room.table_in_use(guest)
    if table is None or table.dealt is None or guest not in table.players:
        raise StaleError
    return table, table.dealt, table.players.index(guest)


def look(room: Room, guest: int, message: Json, lang: str) -> Json:
    table, dealt, seat = _seat_of(room, guest)
    return dealt.ask(seat, message, lesson_tables.settings_at(room, table, lang))


def may_hint(room: Room, guest: int, message: Json) -> tuple[SeatedGame, int]:
    table, dealt, seat = _seat_of(room, guest)
    if lesson_tables.settings_at(room, table, "en").marks != "shown":
        raise InputError(Phrase("room.not_allowed"))
    dealt.require_current(message)
    return dealt, dealt.require_turn(seat)


def move(room: Room, guest: int, message: Json, lang: str) -> None:
    if room.is_paused:
        raise InputError(Phrase("room.paused"))
    table, dealt, seat = _seat_of(room, guest)
    dealt.require_current(message)
    if message["type"] != "next_deal":
        dealt.ask(dealt.require_turn(seat), message, lesson_tables.settings_at(room, table, lang))
        if message["type"] == "move":
            table.note_turn(seat, room.today)
            if table.block:
                lesson_tables.note_move(room, guest, table)
    elif table.block:
        lesson_tables.deal(room, table)
    elif not room.play.may_deal or room.tournament_of(table.round):
        raise InputError(Phrase("room.teacher_deals"))
    elif table.is_playing:
        raise InputError(Phrase("game.deal_not_over"))
    else:
        dealing.deal(room, table)
