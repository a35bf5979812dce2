"""Jupyter widgets: the periodic table, a hand of cards, the whole game, and parts for lessons."""

from ._classroom import Classroom
from ._drill import Drill
from ._explorers import Hand, LinkedChart, Shells
from ._game_table import GameTable
from ._lesson import Lesson
from ._periodic_table import PeriodicTable
from ._quiz import Quiz

__all__ = [
    "Classroom",
    "Drill",
    "GameTable",
    "Hand",
    "Lesson",
    "LinkedChart",
    "PeriodicTable",
    "Quiz",
    "Shells",
]
