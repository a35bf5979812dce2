"""Searches for a way out that nobody can stop: unbeatable plays, then any last one."""

from collections.abc import Sequence

from ._deck import PackedPlay
from ._odds import Odds
from ._position import Position

# The search may visit every part of the hand, and longer hands hardly ever have such a way.
_MOST_CARDS = 9

Route = tuple[PackedPlay, ...]


def sure_route(position: Position, odds: Odds, first_plays: Sequence[PackedPlay]) -> Route:
    """The shortest such way that starts with one of ``first_plays``; empty if none is found."""
    if position.size > _MOST_CARDS:
        return next(((play,) for play in first_plays if play.size == position.size), ())
    search = _Search(position, odds)
    return search.shortest(first_plays, position.cards, position.wilds, position.supernova)


class _Search:
    def __init__(self, position: Position, odds: Odds) -> None:
        self._position = position
        self._odds = odds
        self._leads: list[PackedPlay] = []
        self._routes: dict[tuple[int, int, bool], Route] = {}

    def shortest(
        self, plays: Sequence[PackedPlay], cards: int, wilds: int, supernova: bool
    ) -> Route:
        for play in plays:
            if play.cards == cards and play.wilds == wilds:
                return (play,)
        best: Route = ()
        for play in plays:
            after = supernova != self._position.deck.inverts(play)
            if not self._odds.is_unbeatable(play, after):
                continue
            rest = self._from_the_lead(cards ^ play.cards, wilds - play.wilds, after)
            if len(rest) == 1:
                return (play, *rest)
            if rest and (not best or len(rest) + 1 < len(best)):
                best = (play, *rest)
        return best

    def _from_the_lead(self, cards: int, wilds: int, supernova: bool) -> Route:
        key, position = (cards, wilds, supernova), self._position
        if key not in self._routes:
            if not self._leads:
                self._leads = position.deck.leads(position.cards, position.wilds, supernova)
            held = [play for play in self._leads if not play.cards & ~cards and play.wilds <= wilds]
            self._routes[key] = self.shortest(held, cards, wilds, supernova)
        return self._routes[key]
