"""What the rest of fugo_edu may ask of a game or a view, beyond the public API.

These are functions because every attribute of ``Game`` and ``View`` would be public for good.
"""

from collections.abc import Callable, Container, Mapping
from typing import Any, Protocol, TypeVar

from ._game import AnyGame, Game
from ._moves import C, Move
from ._referee import Referee
from ._state import State, Step
from ._verdict import Verdict
from ._view import View

G = TypeVar("G", bound=AnyGame)
V = TypeVar("V", bound=View[Any])
R_co = TypeVar("R_co", covariant=True)


class _Refereed(Protocol[R_co]):
    @property
    def _referee(self) -> R_co: ...


def referee_of(game_or_view: _Refereed[R_co]) -> R_co:
    return game_or_view._referee


def referee_type(game_type: type[AnyGame]) -> type[Referee[Any]]:
    return game_type._referee_type


def is_to_move(view: View[Any]) -> bool:
    return view._is_to_move()


def is_inverted(view: View[Any]) -> bool:
    """Whether card rank is upside down, as it is in a supernova."""
    return view._inverted


def cards_to_give(view: View[Any]) -> int:
    """How many cards the seat to move must give; 0 outside an exchange."""
    return view._giving


def exchange_partner(view: View[Any]) -> int | None:
    return view._partner


def check_own_move(view: View[C], move: Move[C]) -> Verdict:
    """A quicker ``view.check``, for a seat that is to move and a move that is already read."""
    return view._decision().check(move)


def view_of(game: Game[Any, Any, V, Any], seat: int | None) -> V:
    """A seat's view, or with ``None`` an onlooker's."""
    return game._view(seat)


def given_names(game: AnyGame) -> tuple[str | None, ...]:
    """Each seat's name, or ``None`` where it was given none."""
    return game._names


def deal_number(game: AnyGame) -> int:
    """The current deal, counted from 1."""
    return len(game._past_results) + 1


def history_of(game: AnyGame) -> tuple[Step[Any], ...]:
    """This deal's moves, with no card hidden."""
    return game._stack[-1].history


def all_hands(game: AnyGame) -> tuple[tuple[Any, ...], ...]:
    return game._stack[-1].hands


def must_pass(game: AnyGame) -> bool:
    """Whether the seat to move holds nothing that beats the field."""
    return _must_pass(game, game._stack[-1])


def _must_pass(game: AnyGame, state: State[Any]) -> bool:
    hand, field = state.hands[state.turn], state.field
    return field is not None and not game._referee.plays(hand, field, state.inverted)


def undo_point(game: AnyGame, seats: Container[int], *, skip_forced_passes: bool) -> int | None:
    """Where to ``rewind`` to take back ``stop()``, or else the last move of one of ``seats``."""
    *earlier, now = game._stack
    if now.stopped:
        return len(now.history)
    for state in reversed(earlier):
        if state.mover in seats and not (skip_forced_passes and _must_pass(game, state)):
            return len(state.history)
    return None


def rewind(game: AnyGame, moves_kept: int) -> None:
    game._rewind(moves_kept)


def watch(game: AnyGame, method: Callable[[], None]) -> None:
    """Call ``method`` after every change, for as long as its owner lives."""
    game._watch(method)


def unwatch(game: AnyGame, method: Callable[[], None]) -> None:
    game._unwatch(method)


def record_to_write(game: AnyGame) -> dict[str, Any]:
    """``game.record()`` with its deals already encoded, which is quicker to save."""
    return game._record_to_write()


def record_from(game: AnyGame, deal: int) -> dict[str, Any]:
    """``game.record()`` without the deals before this one, which count from 1."""
    return game._record_from(deal)


def replay(game_type: type[G], record: Mapping[str, Any]) -> G:
    """The game that a record holds, with every move checked."""
    return game_type._replay(record)
