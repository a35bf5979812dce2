"""The three opponents and the coach. All but ``easy`` are written separately for each game."""

from typing import Any

from .._base import InputError
from .._climbing import Move, View, cards_to_give, is_inverted, is_to_move, referee_of
from .._i18n import Phrase
from .._registry import GameBots, Regret, game_bots


def easy(view: View[Any]) -> Move[Any]:
    """Shed the weakest cards first, keep wilds and specials for last, and never pass by choice."""
    _require_turn(view)
    moves = view.legal_moves()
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


def normal(view: View[Any]) -> Move[Any]:
    """Plan the hand as a few plays, and keep those plays whole."""
    return _bots_for(view).normal(view)


def hard(view: View[Any]) -> Move[Any]:
    """Plan the hand, count the cards that have gone, and pick the moment to spend strong ones."""
    return _bots_for(view).hard(view)


def advise(view: View[Any]) -> tuple[Move[Any], Phrase]:
    """A good move, and a sentence that names it and says why."""
    return _bots_for(view).advise(view)


def regret(view: View[Any], played: Move[Any]) -> Regret | None:
    """What a legal move lost, a clearly better one and why; ``None`` if there was none, or
    if no reason tells the two apart.

    The loss is in points if the game has them, and otherwise in places.
    """
    return _bots_for(view).regret(view, played)


def _bots_for(view: View[Any]) -> GameBots:
    _require_turn(view)
    return game_bots(referee_of(view).game)


def _require_turn(view: View[Any]) -> None:
    if not isinstance(view, View):
        raise InputError(Phrase("game.not_a_view"))
    if not is_to_move(view):
        raise InputError(Phrase("game.bot_not_to_move"))
