"""``Presenter``: the parts of a view state that differ from game to game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from .._base import InputError, Json
from .._climbing import AnyGame, Move, View, referee_of
from .._i18n import Phrase
from .._registry import game_presenter
from ._settings import Settings

G = TypeVar("G", bound=AnyGame)
V = TypeVar("V", bound=View[Any])


class Presenter(ABC, Generic[G, V]):
    """Each game has a subclass. It reads views and finished results, never ``game``'s hands."""

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def static_data(self, lang: str, curriculum: str | None = None) -> Json:
        """What the page needs once for these rules."""

    @abstractmethod
    def board(self, view: V, names: Sequence[str], settings: Settings, shown: bool) -> Json:
        """The field, and what beats it if that may be ``shown``."""

    @abstractmethod
    def lead_prompt(self) -> Phrase: ...

    @abstractmethod
    def judge(self, view: V, move: Move[Any], lang: str) -> Json:
        """``ok``, ``text`` and ``readings`` for a selection whose wilds are not all declared."""

    @abstractmethod
    def results(self, names: Sequence[str], settings: Settings) -> Json: ...

    def standing(self, view: V, seat: int, settings: Settings) -> str:
        """What to say of a seat that has not moved in this trick."""
        return ""

    def score(self, view: V, seat: int, settings: Settings) -> str:
        """What to say of a seat that is out, where the order of going out is not the result."""
        return ""

    def inspect(self, view: V, symbol: str, settings: Settings, shown: bool) -> Json:
        raise InputError(Phrase("session.malformed", name="type"))


def presenter_for(game: AnyGame) -> Presenter[Any, Any]:
    presenter_type: type[Presenter[Any, Any]] = game_presenter(referee_of(game).game)
    return presenter_type(game)


def standings(order: Sequence[int], totals: Sequence[int], *, lowest_leads: bool) -> list[Json]:
    """Equal totals share a place, and are listed in the ``order`` of the last deal."""
    keys = [total if lowest_leads else -total for total in totals]
    return [
        {"seat": seat, "place": 1 + sum(key < keys[seat] for key in keys), "total": totals[seat]}
        for seat in sorted(order, key=keys.__getitem__)
    ]
