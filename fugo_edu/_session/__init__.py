"""Messages in, one seat's view state out. It knows no transport and no clock."""

from ._board import board, why
from ._coloring import COLORINGS, by_measure, coloring, coloring_name
from ._electron_shells import LAST_STEP, step
from ._game_session import BOTS, HUMAN, GameSession, hint
from ._games import PRESENTERS, AnyGame, presenter_for
from ._palette import ink_on, shade
from ._review import Review
from ._saved_games import SavedGames
from ._selection import Choices, by_rank
from ._settings import Settings
from ._shared_screen import SharedScreen
from ._start_form import DEFAULT_BOT, choices, read_form, seat_people
from ._static_data import details, quiz_static_data, static_data

__all__ = [
    "BOTS",
    "COLORINGS",
    "DEFAULT_BOT",
    "HUMAN",
    "LAST_STEP",
    "PRESENTERS",
    "AnyGame",
    "Choices",
    "GameSession",
    "Review",
    "SavedGames",
    "Settings",
    "SharedScreen",
    "board",
    "by_measure",
    "by_rank",
    "choices",
    "coloring",
    "coloring_name",
    "details",
    "hint",
    "ink_on",
    "presenter_for",
    "quiz_static_data",
    "read_form",
    "seat_people",
    "shade",
    "static_data",
    "step",
    "why",
]
