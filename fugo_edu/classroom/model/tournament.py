"""Rankings, and a tournament: a ladder of tables, one deal a round, and then a final."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from ..._base import InputError, StaleError
from ..._climbing import history_of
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
    """Of the tournament on show; or with none, of today's deals."""
    shown = on_show(room)

    def make() -> list[Standing]:
        return standings_in(room, shown) if shown else _ranked(_of_today(room), _gone(room), {})

    versions = room.finishes.version, room.guests.version
    depends_on = versions, shown, shown and _unfinished(room), room.today, room.setup.game
    return room.cached("standings", depends_on, make)


def standings_in(room: Room, tournament: Tournament) -> list[Standing]:
    """Finalists come first, by their places in the final."""
    rounds, middle, found = tournament.scored_rounds, tournament.seats + 1, []
    for guest, own in results(room, rounds).items():
        # Nobody has missed a round that is still being played.
        missed = len(set(rounds) - _unfinished(room) - set(own))
        points = sum(map(place_points, own.values())) + missed * middle
        found.append(Standing(guest, points, len(own), missed, 0))
    gone = tournament.unranked if tournament.stage == "ended" else _gone(room)
    return _ranked(found, gone, final_places(room, tournament))


def _unfinished(room: Room) -> set[int]:
    return {table.round for table in room.tables if table.is_playing}


def _gone(room: Room) -> list[int]:
    return [guest.id for guest in room.guests.values() if guest.is_gone]


def _ranked(
    found: Iterable[Standing], gone: Container[int], final: Mapping[int, int]
) -> list[Standing]:
    def score(standing: Standing) -> tuple[float, ...]:
        return final.get(standing.student, math.inf), -standing.matches_won, -standing.points

    kept = [standing for standing in found if standing.student not in gone]
    kept.sort(key=lambda standing: (score(standing), standing.missed, standing.student))
    scores = list(map(score, kept))
    return [standing._replace(rank=scores.index(score(standing)) + 1) for standing in kept]


def _of_today(room: Room) -> Iterable[Standing]:
    own: dict[int, list[Finish]] = defaultdict(list)
    for finish in room.finishes.values():
        if (finish.day, finish.game) == (room.today, room.setup.game):
            own[finish.guest].append(finish)
    for guest, finishes in own.items():
        points = sum(place_points(f) if f.points is None else f.points for f in finishes)
        yield Standing(guest, points, len(finishes), 0, sum(f.won_match for f in finishes))


def final_places(room: Room, tournament: Tournament) -> dict[int, int]:
    return {f.guest: f.place for f in room.finishes.values() if tournament.is_in_final(f)}


def finalists(room: Room, tournament: Tournament) -> Container[int]:
    if tournament.stage == "final":
        return room.tables[0].guests
    return room.cached("finalists", room.version, lambda: final_places(room, tournament))


def results(room: Room, rounds: Iterable[int]) -> dict[int, dict[int, Finish]]:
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
    above_last = [s for s in ranked if s.rank == 1 or s.rank < ranked[-1].rank]
    top = above_last[: min(_LEADERBOARD_ROWS, max(len(ranked) // 2, 1))]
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
    best = sorted(ranks, key=lambda guest: (ranks[guest], ladder.index(guest)))[: running.seats]
    dealing.fill_tables(room, [guest for guest in ladder if guest not in best], best)
    _deal_round(room, replace(running, stage="final", has_final=True), len(room.tournaments))


def end(room: Room) -> None:
    if (running := room.running_tournament) is None:
        raise StaleError
    is_unplayed = all(
        t.is_playing and t.dealt and not history_of(t.dealt.game) for t in room.tables
    )
    # A round with no move is dropped, since its places would be only the luck of the deal.
    if is_unplayed and running.rounds[1:] and room.tables:
        for table in room.tables:
            table.dealt = None
        running, room.round = (
            replace(running, rounds=running.rounds[:-1], has_final=False),
            running.rounds[-2],
        )
    dealing.stop(room.tables)
    room.end_tournament(running)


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
    """Those here, from the top table down. A table's best goes up one, and its last down."""
    here, last = room.here, tournament.rounds[-1]
    places = {guest: own[last].place for guest, own in results(room, [last]).items()}
    groups = [own for table in room.tables if (own := [g for g in table.guests if g in here])]
    rungs = dict.fromkeys(here, len(groups) // 2)  # a newcomer starts in the middle
    for rung, group in enumerate(groups):
        rungs |= dict.fromkeys(group, rung)
        if placed := sorted((guest for guest in group if guest in places), key=places.__getitem__):
            rungs[placed[-1]] = min(rung + 1, len(groups) - 1)
            rungs[placed[0]] = max(rung - 1, 0)
    middle = (tournament.seats + 1) / 2
    return sorted(here, key=lambda guest: (rungs[guest], places.get(guest, middle)))
