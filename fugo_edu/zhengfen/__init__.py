"""Zheng Fen (挣分): a climbing game for ordinary playing cards, won by capturing points."""

from ._cards import (
    ACE as ACE,
    DECLARED as DECLARED,
    FIVE as FIVE,
    JOKERS as JOKERS,
    KING as KING,
    NATURAL as NATURAL,
    POINTS as POINTS,
    RANKS as RANKS,
    SUITS as SUITS,
    TEN as TEN,
    TWO as TWO,
    Card as Card,
    Move as Move,
    points_in as points_in,
)
from ._game import Game, Result as Result, View as View
from ._judging import describe as describe
from ._listing import plays as plays
from ._plays import (
    FOUR_TWOS as FOUR_TWOS,
    MIXED as MIXED,
    SEQUENCES as SEQUENCES,
    SUITED as SUITED,
    Play as Play,
    classify as classify,
    sequence_top as sequence_top,
)
from ._referee import beats
from ._rules import Rules

# The public names. Those imported with `as` are for the rest of fugo_edu, and may change.
__all__ = ["Game", "Rules", "beats"]


def __dir__() -> list[str]:
    return __all__
