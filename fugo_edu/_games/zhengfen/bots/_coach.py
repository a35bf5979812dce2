"""Hints, and the moves that a replay points out."""

from statistics import fmean, stdev

from ...._i18n import Phrase
from ....zhengfen import Move, View
from ._reasons import reason_for, reason_to_prefer
from ._rollout import Position
from ._search import search, to_move

_CAUTION = 2.5  # a student should not be taught an odd move for a slight or lucky gain
_MOST_WORK = 5_000
_FEWEST_WORLDS, _MOST_WORLDS = 24, 200
_SMALLEST_LOSS = 4.0
_STANDARD_ERRORS = 2.5


def advise(view: View) -> tuple[Move, Phrase]:
    """A good move, and a sentence that names it and gives a reason."""
    position = Position(view)
    move = to_move(position, search(position, _CAUTION))
    why = reason_for(position, move)
    if not move.cards:
        return move, Phrase("zhengfen_coach.pass", why=why)
    return move, Phrase("zhengfen_coach.play", move=move, why=why)


def regret(view: View, played: Move) -> tuple[float, Move, Phrase] | None:
    """The points probably lost by ``played``, a clearly better move, and why; or ``None``."""
    position = Position(view)
    best, made = search(position, _CAUTION), position.unit(played)
    if best == made:
        return None
    better = to_move(position, best)
    why = reason_to_prefer(position, better, played)
    if why is None:
        return None
    # Fresh worlds: those that picked the best move would flatter it.
    random, position.work = position.random("regret"), 0
    gaps: list[int] = []
    while len(gaps) < (_MOST_WORLDS if position.work < _MOST_WORK else _FEWEST_WORLDS):
        world = position.imagine(random)
        gaps.append(position.score(world, best) - position.score(world, made))
    loss = fmean(gaps)
    if loss < max(_SMALLEST_LOSS, _STANDARD_ERRORS * stdev(gaps) / len(gaps) ** 0.5):
        return None
    if not better.cards:
        return loss, better, Phrase("zhengfen_coach.rather_pass", why=why)
    return loss, better, Phrase("zhengfen_coach.rather_play", move=better, why=why)
