"""The two opponents."""

from collections.abc import Sequence
from itertools import combinations

from ...._climbing import PASS, Move as AnyMove, cards_to_give
from ....genso import Move, View
from ._deck import PackedPlay, mask_of
from ._endgame import Route, sure_route
from ._position import Position
from ._scorer import Scorer
from ._weights import HARD, NORMAL

# Bounds on the work for a huge hand, or one with many wilds.
_MOST_PLAYS = 200
_MOST_GIFT_CARDS = 14


def normal(view: View) -> Move:
    scorer = Scorer(Position(view), NORMAL)
    if cards_to_give(view):
        return best_gift(view, scorer)
    return as_move(_best_play(scorer, scorer.position.plays()))


def hard(view: View) -> Move:
    scorer = Scorer(Position(view), HARD)
    return best_gift(view, scorer) if cards_to_give(view) else as_move(choose(scorer)[0])


def choose(scorer: Scorer) -> tuple[PackedPlay | None, Route]:
    """The play that ``hard`` makes, and the sure way out that it starts, if any."""
    plays = scorer.position.plays()
    route = sure_route(scorer.position, scorer.odds, plays)
    return (route[0], route) if route else (_best_play(scorer, plays), ())


def as_move(play: PackedPlay | None) -> Move:
    return PASS if play is None else play.move()


def best_gift(view: View, scorer: Scorer) -> Move:
    ranks = scorer.position.deck.ranks[False]
    giving = cards_to_give(view)
    weakest = sorted(view.hand, key=lambda card: ranks[card._number])
    # Wilds sort last, and go only when there are too few other cards.
    weakest = weakest[: max(min(scorer.position.cards.bit_count(), _MOST_GIFT_CARDS), giving)]
    spare = [card for card in view.hand if card in weakest]
    gifts: list[Move] = [AnyMove("give", cards) for cards in combinations(spare, giving)]
    return max(gifts, key=lambda gift: gift_score(scorer, gift))


def gift_score(scorer: Scorer, gift: Move) -> float:
    position, cards = scorer.position, mask_of(gift.cards)
    return scorer.hand(position.cards ^ cards, position.wilds - len(gift.cards) + cards.bit_count())


def _best_play(scorer: Scorer, plays: Sequence[PackedPlay]) -> PackedPlay | None:
    position = scorer.position
    if not plays:
        return None
    for play in plays:
        if play.size == position.size:
            return play
    if len(plays) > _MOST_PLAYS:
        planned = {play.cards for play in scorer.plan(position.cards, position.supernova)[1]}
        plays = sorted(plays, key=lambda p: (p.wilds, p.cards not in planned, -p.size))[
            :_MOST_PLAYS
        ]
    return max(plays if position.field is None else [*plays, None], key=scorer.move)
