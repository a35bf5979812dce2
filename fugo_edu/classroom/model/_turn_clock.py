"""When an automatic move is due: for a bot, for a student who is away, or when time runs out."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from ..._climbing import history_of
from . import limits
from ._room import Room
from ._seating import AWAY, TIMED_OUT, RoomTable
from .lesson_tables import settings_at

_SUPERNOVA_SECONDS = 2.4  # as long as the page's animation

# When each guest's last page was last heard from, or infinity while one is open.
Presence = Mapping[int, float]


class Due(NamedTuple):
    at: float
    bot: str | None  # with none, the seat passes if it may
    excuse: str | None = None


def is_running(room: Room, table: RoomTable, presence: Presence) -> bool:
    """A table with nobody at it waits, so that bots do not finish it after a restart."""
    is_watched = any(presence[guest] == math.inf for guest in table.guests)
    return table.is_playing and is_watched and not room.is_paused and table in room.tables_in_use


def next_move(
    room: Room, table: RoomTable, presence: Presence, since: float, resumed: float
) -> Due | None:
    """The next automatic move. This turn began at ``since``, and play at ``resumed``."""
    assert table.dealt is not None
    game, play = table.dealt.game, room.play
    assert game.turn is not None
    history = history_of(game)
    watching = _SUPERNOVA_SECONDS if history and history[-1].inverted and play.pace else 0
    paced, guest = since + play.pace + watching, table.seats[game.turn]
    if guest is None:
        return Due(paced, room.setup.bot)
    if table.dealt.moves_itself(settings_at(room, table, "en")):
        return Due(paced, None)
    # After a restart, a pause or a lost network, the first one back does not cost the rest a turn.
    missed_from = max(presence[guest], resumed)
    standing_in = Due(max(paced, missed_from + limits.AWAY_SECONDS), room.setup.bot, AWAY)
    timed_out = Due(since + play.timer if play.timer else math.inf, None, TIMED_OUT)
    first = min(standing_in, timed_out, key=lambda due: due.at)
    return first if first.at < math.inf else None
