"""The stronger opponents and the coach, for whichever game a view belongs to."""

from importlib import import_module
from typing import Any, Protocol, cast

from .._base import InputError
from .._climbing import Move, View, is_to_move, referee_of
from .._i18n import Phrase

Regret = tuple[float, Move[Any], Phrase]


class _Strategies(Protocol):
    """What the package of each game's bots exports."""

    def normal(self, view: Any) -> Move[Any]: ...
    def hard(self, view: Any) -> Move[Any]: ...
    def advise(self, view: Any) -> tuple[Move[Any], Phrase]: ...
    def regret(self, view: Any, played: Move[Any]) -> Regret | None: ...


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

    The loss is in places for Genso Fugo and in points for Zheng Fen.
    """
    return _for(view).regret(view, played)


def _for(view: View[Any]) -> _Strategies:
    if not isinstance(view, View):
        raise InputError(Phrase("game.not_a_view"))
    if not is_to_move(view):
        raise InputError(Phrase("game.bot_not_to_move"))
    return cast(_Strategies, import_module(f"._{referee_of(view).game}", __package__))
