"""The stronger opponents and the coach, for whichever game a view belongs to."""

from typing import Any

from .._base import InputError
from .._climbing import Move, View, is_to_move, referee_of
from .._i18n import Phrase
from .._registry import GameBots, Regret, game_bots


def normal(view: View[Any]) -> Move[Any]:
    """Plan the hand as a few plays, and keep those plays whole."""
    return _for(view).normal(view)


def hard(view: View[Any]) -> Move[Any]:
    """Plan the hand, count the cards that have gone, and pick the moment to spend strong ones."""
    return _for(view).hard(view)


def advise(view: View[Any]) -> tuple[Move[Any], Phrase]:
    """A good move, and a sentence that names it and says why."""
    return _for(view).advise(view)


def regret(view: View[Any], played: Move[Any]) -> Regret | None:
    """What a legal move lost, a clearly better one and why; ``None`` if there was none.

    The loss is in points if the game has them, and otherwise in places.
    """
    return _for(view).regret(view, played)


def _for(view: View[Any]) -> GameBots:
    if not isinstance(view, View):
        raise InputError(Phrase("game.not_a_view"))
    if not is_to_move(view):
        raise InputError(Phrase("game.bot_not_to_move"))
    return game_bots(referee_of(view).game)
