"""Seats the students who are here today, and deals to their tables."""

import math
import secrets
from collections.abc import Sequence

from ._room import Room
from ._seating import RoomTable


def shuffle_seats(room: Room) -> None:
    guests = room.here
    secrets.SystemRandom().shuffle(guests)
    fill_tables(room, guests)


def fill_tables(room: Room, guests: Sequence[int], first: Sequence[int] = ()) -> None:
    """New tables, as even as can be and in this order. Any ``first`` have table 1 to themselves."""
    count = math.ceil(len(guests) / room.setup.size)
    shares = [
        guests[len(guests) * n // count : len(guests) * (n + 1) // count] for n in range(count)
    ]
    room.tables = []
    for own in [first, *shares] if first else shares:
        room.add_table().seats[: len(own)] = own


def absent_at(room: Room, table: RoomTable) -> list[int]:
    return [guest for guest in table.guests if not room.guests[guest].is_here(room.today)]


def unseat_absent(room: Room, tables: Sequence[RoomTable]) -> None:
    """A deal that was left unfinished keeps its seats."""
    for table in tables:
        for guest in [] if table.is_playing else absent_at(room, table):
            table.unseat(guest)


def seat_latecomers(room: Room, *, spare_matches: bool = False) -> None:
    """With ``spare_matches``, no newcomer takes a seat that would restart a match for points."""

    def is_open_to(table: RoomTable, guest: int) -> bool:
        is_match = table.dealt and table.dealt.totals and not starts_anew(room, table)
        is_spared = spare_matches and is_match and not table.is_playing
        return None in table.seats and (guest in table.owners or not is_spared)

    unseat_absent(room, room.tables)
    owners = {guest for table in room.tables for guest in table.owners}
    for guest in sorted(room.here, key=lambda guest: guest not in owners):
        if room.table_of(guest) is None:
            free = [table for table in room.tables if is_open_to(table, guest)]
            free.sort(key=lambda t: (guest not in t.owners, not t.guests, len(t.guests)))
            (free[0] if free else room.add_table()).seat(guest)


def starts_anew(room: Room, table: RoomTable) -> bool:
    """Whether the next deal begins a new game, so that nobody inherits another's points."""
    if table.dealt is None:
        return True
    holders = zip(table.seats, table.owners, strict=True)
    return (
        table.dealt.winner is not None
        or any(holder not in (None, owner) for holder, owner in holders)
        or (table.day != room.today and not table.dealt.spec.points_per_deal)
        or room.tournament_of(table.round) > 0
    )


def deal(room: Room, table: RoomTable) -> None:
    if table.dealt and not starts_anew(room, table):
        table.dealt.game.next_deal()
        table.credited, table.day = list(table.seats), room.today
        return
    if not room.has_games or table.round == room.round or room.tournament_of(room.round):
        begin_round(room)
    begin_game(room, table)


def begin_round(room: Room) -> None:
    # All 64 bits: from a short seed, one hand would give away the others.
    room.round, room.seed = room.round + 1, secrets.randbits(64)


def begin_game(room: Room, table: RoomTable) -> None:
    seed = room.seed if room.setup.same_deal else secrets.randbits(64)
    table.begin(room.setup.new_game(seed), room.round)
    table.day = room.today


def stop(tables: Sequence[RoomTable]) -> None:
    for table in tables:
        if table.dealt and table.is_playing:
            table.dealt.game.stop()


def end_games(room: Room) -> None:
    stop(room.tables)
    room.settle()
    for table in room.tables:
        table.dealt, table.round = None, 0
    room.is_paused = False
