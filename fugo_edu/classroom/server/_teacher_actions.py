"""What a teacher can do to a room. Each action checks first, so a refusal changes nothing."""

import math
import secrets
from collections.abc import Callable

from ..._base import InputError, Json, StaleError, choose, field_of, whole
from ..._i18n import LANGUAGES, Phrase
from ..model import (
    Guest,
    Room,
    RoomTable,
    changed,
    has_results,
    limits,
    read_name,
    read_poll,
    results_csv,
)
from ..roster import read_roster


def _setup(room: Room, message: Json) -> None:
    if room.has_games:
        raise InputError(Phrase("room.games_running"))
    before, room.setup = room.setup, changed(room.setup, message)
    if room.setup.size != before.size and room.tables:
        _fill_tables(room, [guest for table in room.tables for guest in table.guests])


def _play(room: Room, message: Json) -> None:
    room.play = changed(room.play, message)


def _seat(room: Room, message: Json) -> None:
    """Shuffle everyone; or, once cards are dealt, give latecomers the bots' seats."""
    if room.has_games:
        _seat_latecomers(room)
        return
    guests = [guest.id for guest in room.present]
    secrets.SystemRandom().shuffle(guests)
    _fill_tables(room, guests)


def _fill_tables(room: Room, guests: list[int]) -> None:
    count = math.ceil(len(guests) / room.setup.size)
    room.tables = []
    for number in range(count):
        own = guests[len(guests) * number // count : len(guests) * (number + 1) // count]
        room.add_table().seats[: len(own)] = own


def _seat_latecomers(room: Room) -> None:
    for guest in room.present:
        if room.table_of(guest.id) is None:
            free = [table for table in room.tables if None in table.seats]
            table = (
                min(free, key=lambda t: (not t.guests, len(t.guests))) if free else room.add_table()
            )
            table.seat(guest.id)


def _place(room: Room, message: Json) -> None:
    guest = _guest(room, message).id
    if message.get("table") is None:
        room.unseat(guest)
        return
    number = whole("table", message["table"], 1, min(len(room.tables) + 1, limits.GUESTS))
    table = room.add_table() if number > len(room.tables) else room.tables[number - 1]
    if guest in table.seats:
        return
    if None not in table.seats:
        raise InputError(Phrase("room.table_full", number=number))
    room.unseat(guest)
    table.seat(guest)


def _deal(room: Room, message: Json) -> None:
    if not room.present:
        raise InputError(Phrase("room.nobody"))
    if not room.tables and message.get("table") is None:
        _seat(room, message)
    for table in _tables(room, message):
        if table.guests and not table.is_playing:
            room.deal(table)


def _stop(room: Room, message: Json) -> None:
    for table in _tables(room, message):
        if table.dealt and table.is_playing:
            table.dealt.game.stop()


def _end(room: Room, message: Json) -> None:
    _stop(room, {})
    room.settle()
    for table in room.tables:
        table.dealt = None
    room.is_paused = False


def _pause(room: Room, message: Json) -> None:
    room.is_paused = field_of(message, "on", bool)


def _lock(room: Room, message: Json) -> None:
    room.is_locked = field_of(message, "on", bool)


def _project(room: Room, message: Json) -> None:
    show = choose("show", message.get("show"), ("link", "table", "answers"))
    room.projected = {
        "show": show,
        "index": whole("index", message.get("index"), 0, limits.GUESTS),
    }


def _rename(room: Room, message: Json) -> None:
    guest = _guest(room, message)
    name = read_name(field_of(message, "name", str), limits.LISTED_NAME_LENGTH)
    if not guest.number and room.namesake(name, None) not in (None, guest):
        raise InputError(Phrase("room.name_taken"))
    guest.name = name


def _release(room: Room, message: Json) -> None:
    _guest(room, message).token = None


def _remove(room: Room, message: Json) -> None:
    guest = _guest(room, message)
    room.unseat(guest.id)
    guest.token, guest.is_removed = None, True
    has_played = any(finish.guest == guest.id for finish in room.finishes)
    if not has_played and not any(guest.id in poll.marks for poll in room.polls):
        del room.guests[guest.id]


def _roster(room: Room, message: Json) -> None:
    room.roster = read_roster(message)
    for guest in room.guests.values():
        if guest.number:
            guest.name = room.roster.get(guest.number, "")


def _ask(room: Room, message: Json) -> None:
    if room.open_poll:
        raise InputError(Phrase("room.poll_open"))
    if len(room.polls) >= limits.POLLS:
        raise InputError(Phrase("room.many_polls", limit=limits.POLLS))
    room.polls.append(read_poll(message))


def _reveal(room: Room, message: Json) -> None:
    if not room.polls:
        raise StaleError
    room.polls[-1].is_revealed = True


def _close(room: Room, message: Json) -> None:
    if room.open_poll:
        room.open_poll.is_open = False


def _reset(room: Room, message: Json) -> None:
    _end(room, message)
    if has_results(room):
        room.last_class = {lang: results_csv(room, lang) for lang in LANGUAGES}
    room.roster, room.guests, room.tables, room.polls, room.finishes = {}, {}, [], [], []
    room.round, room.is_locked, room.projected = 0, False, {"show": "link", "index": 0}


def _guest(room: Room, message: Json) -> Guest:
    guest = room.guests.get(field_of(message, "student", int))
    if guest is None or guest.is_removed:
        raise InputError(Phrase("room.no_such_student"))
    return guest


def _tables(room: Room, message: Json) -> list[RoomTable]:
    if message.get("table") is None:
        return room.tables
    if not room.tables:
        raise StaleError
    return [room.tables[whole("table", message["table"], 1, len(room.tables)) - 1]]


ACTIONS: dict[str, Callable[[Room, Json], None]] = {
    "room_setup": _setup,
    "room_play": _play,
    "room_seat": _seat,
    "room_place": _place,
    "room_deal": _deal,
    "room_stop": _stop,
    "room_end": _end,
    "room_pause": _pause,
    "room_lock": _lock,
    "room_project": _project,
    "room_rename": _rename,
    "room_release": _release,
    "room_remove": _remove,
    "room_roster": _roster,
    "room_ask": _ask,
    "room_reveal": _reveal,
    "room_close": _close,
    "room_reset": _reset,
}
