"""A table of a room: who sits where, and the game once it is dealt."""

from collections.abc import Callable, Sequence

from ..._base import Json
from ..._climbing import AnyGame, history_of, referee_of, view_of
from ..._i18n import say
from ..._registry import game_spec
from ..._session import HUMAN, GameSession, Settings


class SeatedGame(GameSession):
    """A room's game session, whose people may arrive, leave or be renamed in mid-deal."""

    def __init__(self, game: AnyGame, name_of: Callable[[int, str], str]) -> None:
        super().__init__(game, [HUMAN] * len(game.names))
        self._name_of = name_of
        self._recorded: tuple[int, Json] | None = None
        self.hints: dict[str, Json] = {}  # for this turn, by language

    def _game_changed(self) -> None:
        super()._game_changed()
        self.hints = {}
        if not history_of(self.game):  # a new deal
            self.excuses = {}

    @property
    def is_won(self) -> bool:
        return game_spec(referee_of(self.game).game).is_won(self.game)

    def play_for(self, move: str, excuse: str | None) -> None:
        if excuse:
            self.excuses[len(history_of(self.game))] = excuse
        self.game.play(move)

    def reseat(self, guests: Sequence[int | None], bot: str) -> None:
        self.players = tuple(bot if guest is None else HUMAN for guest in guests)
        self.humans = [seat for seat, guest in enumerate(guests) if guest is not None]

    def _own_names(self, lang: str) -> list[str]:
        return [self._name_of(seat, lang) for seat in range(len(self.players))]

    def _undo_point(self, settings: Settings) -> None:
        """A room allows no undo."""

    def record(self) -> Json:
        if self._recorded is None or self._recorded[0] != self.revision:
            self._recorded = self.revision, self.game.record()
        return self._recorded[1]


class RoomTable:
    """One table in a room.

    ``seats`` has a guest's id, or ``None`` where a bot plays.

    ``credited`` says whose result each seat's will be: who was dealt it, or last played it.
    """

    def __init__(self, seats: Sequence[int | None], label: Callable[[int, str], str]) -> None:
        self.seats = list(seats)
        self.credited = list(seats)
        self.dealt: SeatedGame | None = None
        self.round = 0  # which of the room's games this is
        self.deals_noted = 0
        self._label = label

    @property
    def guests(self) -> list[int]:
        return [guest for guest in self.seats if guest is not None]

    @property
    def is_playing(self) -> bool:
        return self.dealt is not None and not self.dealt.game.is_over

    def _is_out(self, seat: int) -> bool:
        return self.dealt is not None and seat in view_of(self.dealt.game, None).out

    def seat(self, guest: int) -> None:
        """Give the guest a bot's seat, if possible one that still has cards."""
        free = [seat for seat, holder in enumerate(self.seats) if holder is None]
        self.seats[min(free, key=self._is_out)] = guest

    def unseat(self, guest: int) -> None:
        seat = self.seats.index(guest)
        self.seats[seat] = None
        if not self._is_out(seat):
            self.credited[seat] = None

    def note_turn(self, seat: int) -> None:
        self.credited[seat] = self.seats[seat]

    def begin(self, game: AnyGame, round_number: int) -> SeatedGame:
        self.dealt, self.round, self.deals_noted = SeatedGame(game, self.name_at), round_number, 0
        self.credited = list(self.seats)
        return self.dealt

    def name_at(self, seat: int, lang: str) -> str:
        guest = self.seats[seat]
        return say(f"log.bot_{seat}", lang) if guest is None else self._label(guest, lang)
