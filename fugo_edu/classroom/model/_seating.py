"""A table of a room: who sits where, and the game once it is dealt."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date

from msgspec.structs import replace

from ..._base import Json
from ..._climbing import AnyGame, deal_number, history_of, referee_of, view_of
from ..._i18n import say
from ..._registry import game_spec
from ..._session import HUMAN, GameSession, Settings
from ._records import Finish

# Why a move was made for a student. Saved rooms hold these codes.
EXCUSES = AWAY, TIMED_OUT = "away", "timed_out"


class SeatedGame(GameSession):
    """A room's game session, whose people may arrive, leave or be renamed in mid-deal."""

    def __init__(self, game: AnyGame, name_of: Callable[[int, str], str]) -> None:
        super().__init__(game, [HUMAN] * len(game.names))
        self._name_of = name_of
        self.name = referee_of(game).game
        self.spec = game_spec(self.name)
        self.hints: dict[str, Json] = {}  # for this turn, by language

    def _game_changed(self) -> None:
        super()._game_changed()
        self.hints = {}
        if not history_of(self.game):  # a new deal
            self.excuses = {}

    @property
    def winner(self) -> int | None:
        return self.spec.winner(self.game)

    @property
    def totals(self) -> list[int] | None:
        """Each seat's points over the match, in a game with points."""
        if not self.spec.points_per_deal:
            return None
        results = self.game.results
        return [sum(result.scores[seat] for result in results) for seat in range(len(self.players))]

    def ranking(self, points: Sequence[int] | None) -> list[int]:
        """The seats of a finished deal: by points, and then by who went out first."""
        order = self.game.results[-1].order
        return sorted(order, key=lambda seat: -points[seat]) if points else list(order)

    def play_for(self, move: str, excuse: str | None) -> None:
        if excuse:
            self.excuses[len(history_of(self.game))] = excuse
        self.game.play(move)

    def was_stood_in_for(self, seat: int) -> bool:
        """Whether a bot made every one of this seat's moves while its student was away."""
        steps = enumerate(history_of(self.game))
        return {self.excuses.get(move) for move, step in steps if step.seat == seat} == {AWAY}

    def reseat(self, guests: Sequence[int | None], bot: str) -> None:
        self.players = tuple(bot if guest is None else HUMAN for guest in guests)
        self.humans = [seat for seat, guest in enumerate(guests) if guest is not None]

    def _own_names(self, lang: str) -> list[str]:
        return [self._name_of(seat, lang) for seat in range(len(self.players))]

    def _undo_point(self, settings: Settings) -> None:
        """A room allows no undo."""


class RoomTable:
    """One table in a room.

    ``seats`` has a guest's id, or ``None`` where a bot plays.

    ``credited`` says whose result each seat's will be: who was dealt it, or last played it.
    ``owners`` says who last did so in any deal of this game, and so whose its points are.
    """

    def __init__(self, seats: Sequence[int | None], label: Callable[[int, str], str]) -> None:
        self.seats = list(seats)
        self.credited = list(seats)
        self.owners = list(seats)
        self.dealt: SeatedGame | None = None
        self.round = 0  # which of the room's games this is
        self.deals_noted = 0
        self.day: date | None = None  # of the latest deal, or student's move
        self.block: tuple[int, str] | None = None  # in a lesson: its poll, and the game's id
        self._label = label

    @property
    def guests(self) -> list[int]:
        return [guest for guest in self.seats if guest is not None]

    @property
    def is_playing(self) -> bool:
        return self.dealt is not None and not self.dealt.game.is_over

    @property
    def players(self) -> list[int | None]:
        """Who the game is shown as played by. A finished deal stays as it was played."""
        return self.credited if self.dealt and not self.is_playing else self.seats

    def _is_out(self, seat: int) -> bool:
        return self.dealt is not None and seat in view_of(self.dealt.game, None).out

    def seat(self, guest: int) -> None:
        """Give the guest a bot's seat: the one that they played, or else one that has cards."""
        free = [seat for seat, holder in enumerate(self.seats) if holder is None]

        def rank(seat: int) -> tuple[bool, bool, bool]:
            # In a lesson, whoever has stepped to another part may come back for their cards.
            is_kept = self.block is not None and self.owners[seat] is not None
            return self.owners[seat] != guest, is_kept, self._is_out(seat)

        self.seats[min(free, key=rank)] = guest

    def unseat(self, guest: int) -> None:
        seat = self.seats.index(guest)
        self.seats[seat] = None
        if not self._is_out(seat):
            self.credited[seat] = None

    def recredit(self, guest: int, to: int | None) -> None:
        self.credited = [to if holder == guest else holder for holder in self.credited]
        self.owners = [to if holder == guest else holder for holder in self.owners]

    def note_turn(self, seat: int, today: date, excuse: str | None = None) -> None:
        if excuse != AWAY:
            self.credited[seat] = self.seats[seat]
            if self.seats[seat]:
                self.owners[seat], self.day = self.seats[seat], today

    def begin(self, game: AnyGame, round_number: int) -> SeatedGame:
        self.dealt, self.round, self.deals_noted = SeatedGame(game, self.name_at), round_number, 0
        self.credited, self.owners = list(self.seats), list(self.seats)
        return self.dealt

    def finish_deal(self, number: int, earned: Counter[int]) -> list[Finish]:
        """The results of the deal that has just ended here, at table ``number``.

        ``earned`` has each student's points in the match's earlier deals.
        """
        dealt = self.dealt
        assert dealt is not None
        self.deals_noted, totals, found = deal_number(dealt.game), dealt.totals, []
        points = dealt.game.results[-1].scores if totals else None
        for place, seat in enumerate(dealt.ranking(points), 1):
            if (guest := self.credited[seat]) is None or dealt.was_stood_in_for(seat):
                continue
            own = points[seat] if points else None
            finish = Finish(guest, self.round, dealt.name, self.deals_noted, number, place, own)
            finish = replace(finish, day=self.day, seats=len(self.seats))
            if totals and own is not None:
                # Whoever took over a winning seat has won only if most of its points are theirs.
                total = earned[guest] + own
                has_won = seat == dealt.winner and 2 * total > totals[seat]
                finish = replace(finish, total=total, won_match=has_won)
            found.append(finish)
        return found

    def name_at(self, seat: int, lang: str) -> str:
        guest = self.players[seat]
        return say(f"log.bot_{seat}", lang) if guest is None else self._label(guest, lang)
