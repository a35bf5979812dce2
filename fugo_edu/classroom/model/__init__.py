"""A room's data: its students, tables, polls and results. It uses no socket, clock or file."""

from ._options import PlaySettings, Setup, changed
from ._poll import Poll
from ._poll_sources import own_poll_notes, poll_catalog, read_poll
from ._results import has_results, results_csv
from ._room import Finish, Guest, Room, read_name
from ._seating import RoomTable, SeatedGame
from ._turn_clock import EXCUSES, Due, Presence, is_running, next_move
from .keys import new_key

__all__ = [
    "EXCUSES",
    "Due",
    "Finish",
    "Guest",
    "PlaySettings",
    "Poll",
    "Presence",
    "Room",
    "RoomTable",
    "SeatedGame",
    "Setup",
    "changed",
    "has_results",
    "is_running",
    "new_key",
    "next_move",
    "own_poll_notes",
    "poll_catalog",
    "read_name",
    "read_poll",
    "results_csv",
]
