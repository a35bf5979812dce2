"""``play_out``, which lets bots finish a deal, and the errors for a bot that fails."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from .._base import InputError, NotationError, quote
from .._climbing import AnyGame, Game, IllegalMoveError, Move, Verdict, View
from .._i18n import Phrase

Bot = Callable[[Any], object]
R = TypeVar("R")
E = TypeVar("E", bound="BotError")

_LONGEST_CAUSE = 300


class BotError(InputError):
    """A bot raised, or returned no legal move. Call it with ``view`` to see that again."""

    def __init__(self, phrase: Phrase, view: View[Any], move: str | None = None) -> None:
        Exception.__init__(self, phrase, view, move)  # pickle passes these back
        self._phrase = phrase
        self.view = view
        self.move = move


class UnreadableBotMoveError(BotError, NotationError):
    pass


class IllegalBotMoveError(BotError, IllegalMoveError):
    verdict: Verdict


def play_out(game: Game[Any, Any, Any, R], bots: Bot | Sequence[Bot]) -> R:
    """Play to the end of the deal with one bot, or one for each seat, and return its result."""
    if not isinstance(game, Game):
        raise InputError(Phrase("game.not_a_game"))
    seats = len(game.names)
    seated = list(bots) if isinstance(bots, Sequence) else [bots] * seats
    if len(seated) != seats or not all(map(callable, seated)):
        raise InputError(Phrase("game.bad_bots", seats=seats))
    return play_named(game, [(name_of(bot), bot) for bot in seated])


def play_named(game: Game[Any, Any, Any, R], seated: Sequence[tuple[str, Bot]]) -> R:
    while (seat := game.turn) is not None:
        name, bot = seated[seat]
        try:
            move = bot(game.view(seat))
        except Exception as error:
            what = Phrase("simulation.raised", bot=name, error=_describe(error))
            raise _failure(BotError, what, game, seat) from error
        try:
            game.play(move)
        except InputError as error:
            raise _refusal(error, name, move, game, seat) from None
    return game.results[-1]


def name_of(bot: Bot) -> str:
    while isinstance(bot, partial):
        bot = bot.func
    return str(getattr(bot, "__name__", type(bot).__name__)).strip("<>")


def _refusal(error: InputError, name: str, move: object, game: AnyGame, seat: int) -> BotError:
    shown = quote(str(move) if isinstance(move, Move) else move)
    why = Phrase("simulation.no_return") if move is None else error._phrase
    what = Phrase("simulation.refused", bot=name, move=shown, why=why)
    text = str(move) if isinstance(move, Move | str) else shown
    if not isinstance(error, IllegalMoveError):
        return _failure(UnreadableBotMoveError, what, game, seat, text)
    failure = _failure(IllegalBotMoveError, what, game, seat, text)
    failure.verdict = error.verdict
    return failure


def _failure(kind: type[E], what: Phrase, game: AnyGame, seat: int, move: str | None = None) -> E:
    view = game.view(seat)  # afresh, as the bot may have changed its own
    legal = view.legal_moves()
    examples = ", ".join(map(str, legal if len(legal) <= 6 else [*legal[:4], "…", legal[-1]]))
    phrase = Phrase("simulation.failure", what=what, view=view, legal=examples, seed=game.seed)
    return kind(phrase, view, move)


def _describe(error: Exception) -> str:
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    return text if len(text) <= _LONGEST_CAUSE else text[:_LONGEST_CAUSE] + "…"
