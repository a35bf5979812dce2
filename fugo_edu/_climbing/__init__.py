"""What climbing games share: turns, passes, going out, views, verdicts and records."""

from ._dealing import MAX_NAME_LENGTH, MAX_SEED, read_name, read_seed
from ._game import Game
from ._moves import PASS, Card, Move, in_order
from ._notation import read_move
from ._records import RECORD, read_record, write_record
from ._referee import Referee, Swap, judge_any, read_field
from ._state import State, Step
from ._verdict import IllegalMoveError, Verdict
from ._view import View

__all__ = [
    "MAX_NAME_LENGTH",
    "MAX_SEED",
    "PASS",
    "RECORD",
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "Referee",
    "State",
    "Step",
    "Swap",
    "Verdict",
    "View",
    "in_order",
    "judge_any",
    "read_field",
    "read_move",
    "read_name",
    "read_record",
    "read_seed",
    "write_record",
]
