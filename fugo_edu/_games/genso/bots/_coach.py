"""Hints, and the moves that a replay points out. Both follow ``hard``."""

from ...._climbing import Move as AnyMove, cards_to_give
from ...._i18n import Phrase
from ....genso import Move, View
from . import _reasons
from ._deck import PackedPlay
from ._endgame import Route, sure_route
from ._players import as_move, best_gift, choose, gift_score
from ._position import Position
from ._scorer import Scorer
from ._weights import HARD

# Measured by playing both moves on to the end over many deals of the unseen cards. A point
# proved worth half as much against a single rival, and where the poorer move was a pass.
_PLACES_PER_POINT = 0.013
# Below this, the move that scores higher too often turns out to be no better.
_CLEAR_LOSS = 0.35


def advise(view: View) -> tuple[Move, Phrase]:
    scorer = Scorer(Position(view), HARD)
    if cards_to_give(view):
        move = best_gift(view, scorer)
        why = _reasons.for_gift(scorer, move) or Phrase("genso_coach.easiest_rest")
    else:
        play, route = choose(scorer)
        move, why = as_move(play), _why(scorer, play, route)
    return move, Phrase(f"genso_coach.{move.action}", cards=_cards(move), why=why)


def regret(view: View, played: Move) -> tuple[float, Move, Phrase] | None:
    scorer = Scorer(Position(view), HARD)
    found = (
        _gift_regret(view, scorer, played) if cards_to_give(view) else _play_regret(scorer, played)
    )
    if found is None:
        return None
    loss, better, why = found
    key = f"genso_coach.{better.action}_not_{played.action}"
    return round(loss, 2), better, Phrase(key, cards=_cards(better), played=_cards(played), why=why)


def _gift_regret(view: View, scorer: Scorer, played: Move) -> tuple[float, Move, Phrase] | None:
    better = best_gift(view, scorer)
    loss = _PLACES_PER_POINT * (gift_score(scorer, better) - gift_score(scorer, played))
    if loss < _CLEAR_LOSS:
        return None
    fault = _reasons.against_gift(scorer, played, better)
    why = fault or _reasons.for_gift(scorer, better, played)
    return (loss, better, why) if why else None


def _play_regret(scorer: Scorer, played: Move) -> tuple[float, Move, Phrase] | None:
    position = scorer.position
    made = position.deck.read(played) if played.cards else None
    better, route = choose(scorer)
    if made == better or (made and sure_route(position, scorer.odds, [made])):
        return None
    rivals = len(position.rivals)
    loss = _PLACES_PER_POINT * (scorer.move(better) - scorer.move(made))
    if rivals == 1 or made is None:
        loss /= 2
    if route:
        # A sure way out was let go: count half a place, unless the move was nearly as sure.
        loss = max(loss, (1 - scorer.run_out(made)) / 2)
    if loss < _CLEAR_LOSS:
        return None
    why = _reasons.for_route(route) if route else None
    if made and not why:
        why = _reasons.against_play(scorer, made, better)
    if better and not why:
        why = _reasons.for_better_play(scorer, better, made)
    return (min(loss, rivals), as_move(better), why) if why else None


def _why(scorer: Scorer, play: PackedPlay | None, route: Route) -> Phrase:
    if route:
        return _reasons.for_route(route)
    return _reasons.for_play(scorer, play) if play else _reasons.for_pass(scorer)


def _cards(move: Move) -> Move:
    """A move's cards, to be written without the word ``give``."""
    return AnyMove("play", move.cards)
