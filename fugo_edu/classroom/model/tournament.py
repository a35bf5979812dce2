"""Rankings, and a tournament: a ladder of tables, one deal a round, and then a final."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from ..._base import InputError, StaleError
from ..._i18n import Phrase
from ..._registry import game_spec
from . import dealing
from ._records import Finish, Tournament
from ._room import Room

_LEADERBOARD_ROWS = 10


class Standing(NamedTuple):
    student: int
    points: int
    played: int
    missed: int
    matches_won: int
    rank: int = 0


def on_show(room: Room) -> Tournament | None:
    """One that has ended stays until the next deal."""
    latest = room.tournaments.get(len(room.tournaments))
    return latest if latest and (latest.stage != "ended" or room.round in latest.rounds) else None


def title(room: Room) -> Phrase:
    """Of the ranking."""
    shown = on_show(room)
    game = game_spec(shown.game if shown else room.setup.game).title
    return Phrase("room.tournament" if shown else "room.today", game=game)


def place_points(finish: Finish) -> int:
    """Two for each place, so that the middle of any table is a whole number."""
    return 2 * (finish.seats - finish.place + 1)


def standings(room: Room) -> list[Standing]:
    """Of the tournament; or with none, of today's deals. Finalists come first, by the final."""
    shown = on_show(room)
    # Nobody has missed a round that is still being played.
    unfinished = {table.round for table in room.tables if table.is_playing} if shown else None
    depends_on = room.finishes.version, room.guests.version, shown, unfinished

    def make() -> list[Standing]:
        found = _of_tournament(room, shown, unfinished or set()) if shown else _of_today(room)
        final = _final_places(room, shown) if shown else {}

        def score(standing: Standing) -> tuple[float, ...]:
            return final.get(standing.student, math.inf), -standing.matches_won, -standing.points

        kept = [standing for standing in found if not room.guests[standing.student].is_gone]
        kept.sort(key=lambda standing: (score(standing), standing.missed, standing.student))
        scores = list(map(score, kept))
        return [standing._replace(rank=scores.index(score(standing)) + 1) for standing in kept]

    return room.cached("standings", (*depends_on, room.today, room.setup.game), make)


def _of_today(room: Room) -> Iterable[Standing]:
    own: dict[int, list[Finish]] = defaultdict(list)
    for finish in room.finishes.values():
        if (finish.day, finish.game) == (room.today, room.setup.game):
            own[finish.guest].append(finish)
    for guest, finishes in own.items():
        points = sum(place_points(f) if f.points is None else f.points for f in finishes)
        yield Standing(guest, points, len(finishes), 0, sum(f.won_match for f in finishes))


def _of_tournament(room: Room, tournament: Tournament, unfinished: set[int]) -> Iterable[Standing]:
    middle = tournament.seats + 1
    # The final's round gives no points, since its players face the strongest table.
    rounds = tournament.rounds[:-1] if tournament.has_final else tournament.rounds
    for guest, own in _results(room, rounds).items():
        missed = len(set(rounds) - unfinished - set(own))
        yield Standing(
            guest, sum(map(place_points, own.values())) + missed * middle, len(own), missed, 0
        )


def _final_places(room: Room, tournament: Tournament) -> dict[int, int]:
    last = _results(room, tournament.rounds[-1:] if tournament.has_final else ())
    return {f.guest: f.place for own in last.values() for f in own.values() if f.table == 1}


def _results(room: Room, rounds: Iterable[int]) -> dict[int, dict[int, Finish]]:
    """By guest and round. Whoever was moved, and finished a round twice, keeps the first."""
    wanted = set(rounds)
    found: dict[int, dict[int, Finish]] = defaultdict(dict)
    for finish in room.finishes.values():
        if finish.round in wanted:
            found[finish.guest].setdefault(finish.round, finish)
    return found


def leaders(room: Room) -> tuple[list[Standing], int]:
    """Those whom the class may see, and how many more tie with the last of them."""
    ranked = standings(room)
    top = ranked[: min(_LEADERBOARD_ROWS, max(len(ranked) // 2, 1))]
    return top, sum(standing.rank == top[-1].rank for standing in ranked[len(top) :])


def champions(room: Room) -> list[int]:
    shown = on_show(room)
    if shown is None or shown.stage != "ended":
        return []
    return [standing.student for standing in standings(room) if standing.rank == 1]


def start(room: Room) -> None:
    if room.running_tournament:
        raise StaleError
    _require_ready(room)
    dealing.shuffle_seats(room)
    _deal_round(room, Tournament(room.setup.game, room.setup.size), len(room.tournaments) + 1)


def next_round(room: Room) -> None:
    running = _between_rounds(room)
    dealing.fill_tables(room, _ladder(room, running))
    _deal_round(room, running, len(room.tournaments))


def final(room: Room) -> None:
    running, here = _between_rounds(room), room.here
    ladder = _ladder(room, running)
    ranks = {s.student: s.rank for s in standings(room) if s.student in here}
    if not ranks:
        raise InputError(Phrase("room.no_finalists"))
    # Of those with equal points, whoever has climbed to the higher table goes through.
    finalists = sorted(ranks, key=lambda guest: (ranks[guest], ladder.index(guest)))[
        : running.seats
    ]
    dealing.fill_tables(room, [guest for guest in ladder if guest not in finalists], finalists)
    _deal_round(room, replace(running, stage="final", has_final=True), len(room.tournaments))


def end(room: Room) -> None:
    if room.running_tournament is None:
        raise StaleError
    dealing.stop(room.tables)
    room.tournaments[len(room.tournaments)] = replace(room.running_tournament, stage="ended")


def _require_ready(room: Room) -> None:
    if not room.here:
        raise InputError(Phrase("room.nobody"))
    if room.is_playing:
        raise InputError(Phrase("room.tables_playing"))


def _between_rounds(room: Room) -> Tournament:
    if room.running_tournament is None:
        raise StaleError
    _require_ready(room)
    return room.running_tournament


def _deal_round(room: Room, tournament: Tournament, number: int) -> None:
    dealing.begin_round(room)
    for table in room.tables:
        dealing.begin_game(room, table)
    room.tournaments[number] = replace(tournament, rounds=(*tournament.rounds, room.round))


def _ladder(room: Room, tournament: Tournament) -> list[int]:
    """Those here, from the top table down. Each table's best swaps with the last one above."""
    here, last = room.here, tournament.rounds[-1]
    places = {guest: own[last].place for guest, own in _results(room, [last]).items()}
    middle = (tournament.seats + 1) / 2
    groups = [
        sorted(present, key=lambda guest: places.get(guest, middle))
        for table in room.tables
        if (present := [guest for guest in table.guests if guest in here])
    ]
    moved: set[int] = set()
    for above, below in pairwise(groups):
        if moved.isdisjoint(pair := (above[-1], below[0])) and below[0] in places:
            below[0], above[-1] = pair
            moved.update(pair)
    seated = [guest for group in groups for guest in group]
    newcomers = [guest for guest in here if guest not in seated]
    return [*seated[: len(seated) // 2], *newcomers, *seated[len(seated) // 2 :]]
