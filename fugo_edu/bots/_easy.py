"""The plain opponent."""

from typing import Any

from .._base import InputError
from .._climbing import Move, View, cards_to_give, is_inverted, referee_of
from .._i18n import Phrase


def easy(view: View[Any]) -> Move[Any]:
    """Shed the weakest cards first, keep wilds and specials for last, and never pass by choice."""
    if not isinstance(view, View):
        raise InputError(Phrase("game.not_a_view"))
    moves = view.legal_moves()
    if not moves:
        raise InputError(Phrase("game.bot_not_to_move"))
    plays = [move for move in moves if move.cards]
    if not plays:
        return moves[-1]
    referee, inverted = referee_of(view), is_inverted(view)

    def strength(card: Any) -> int:
        return referee.strength(card, inverted)

    def is_kept(move: Move[Any]) -> bool:
        return len(move.cards) < len(view.hand) and referee.reserves(move)

    def is_plain(move: Move[Any]) -> bool:
        return not any(card.is_wild for card in move.cards) and not is_kept(move)

    def cost(move: Move[Any]) -> tuple[bool, int, int, int]:
        wilds = sum(card.is_wild for card in move.cards)
        total = sum(map(strength, move.cards))
        return is_kept(move), wilds, referee.power(move, inverted), total

    if view.field is None and not cards_to_give(view):
        weakest = min(view.hand, key=strength)
        # With only wilds left, every play is made of them.
        plays = [move for move in plays if weakest in move.cards and is_plain(move)] or plays
        largest = max(len(move.cards) for move in plays)
        plays = [move for move in plays if len(move.cards) == largest]
    return min(plays, key=cost)
