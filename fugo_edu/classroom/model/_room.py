"""``Room``, which holds everything that is saved about a class, and its guests."""

import secrets
import unicodedata
from dataclasses import dataclass, field

from ..._base import InputError, Json, fold
from ..._climbing import AnyGame, deal_number, referee_of
from ..._i18n import Phrase, say
from ..._registry import game_spec
from . import keys, limits
from ._options import PlaySettings, Setup
from ._poll import Poll
from ._seating import RoomTable

_USUAL_NUMBERS = range(1, 46)  # offered when there is no class list
# Unicode files these as letters or symbols, but they draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
_JOINERS = "\u200c\u200d"  # part of some spellings and emoji


@dataclass
class Guest:
    """A student in a room. With no ``token``, anyone may join under their name or number."""

    id: int
    name: str  # may be empty if there is a number
    number: int | None
    token: str | None  # a digest, so that the room's file cannot take a seat
    is_removed: bool = False  # kept only for their results

    def label(self, lang: str) -> str:
        return self.name or say("room.numbered", lang, number=self.number)


def read_name(typed: str, limit: int) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).translate(_BLANKS).split())
    name = "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)
    name = name.strip(" " + _JOINERS)
    if all(unicodedata.category(letter)[0] in "CMZ" for letter in name):
        raise InputError(Phrase("room.no_name"))
    if len(name) > limit:
        raise InputError(Phrase("room.long_name", limit=limit))
    return name


@dataclass(frozen=True)
class Finish:
    """How one guest ended one deal."""

    guest: int
    round: int
    game: str
    deal: int
    table: int
    place: int
    points: int | None


@dataclass
class Room:
    name: str
    id: str = field(default_factory=keys.new_room_id)
    teacher_key: str = field(default_factory=keys.new_key)
    projector_key: str = field(default_factory=keys.new_key)
    setup: Setup = field(default_factory=Setup)
    play: PlaySettings = field(default_factory=PlaySettings)
    is_locked: bool = False
    is_paused: bool = False
    projected: Json = field(default_factory=lambda: {"show": "link", "index": 0})
    round: int = 0
    seed: int = 0  # of this round, when every table gets the same deal
    last_guest: int = 0
    roster: dict[int, str] = field(default_factory=dict)
    guests: dict[int, Guest] = field(default_factory=dict)
    tables: list[RoomTable] = field(default_factory=list)
    polls: list[Poll] = field(default_factory=list)
    finishes: list[Finish] = field(default_factory=list)
    last_class: dict[str, str] = field(default_factory=dict)  # its CSV, by language

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if not guest.is_removed]

    @property
    def numbers(self) -> list[int]:
        """The student numbers on offer: the class list's, and those of everyone already here."""
        held = {guest.number for guest in self.present if guest.number}
        return sorted(held.union(self.roster or _USUAL_NUMBERS))

    @property
    def open_poll(self) -> Poll | None:
        return self.polls[-1] if self.polls and self.polls[-1].is_open else None

    @property
    def is_halted(self) -> bool:
        return self.is_paused or self.open_poll is not None

    @property
    def has_games(self) -> bool:
        return any(table.dealt for table in self.tables)

    def label(self, guest: int, lang: str) -> str:
        return self.guests[guest].label(lang)

    def table_of(self, guest: int) -> RoomTable | None:
        return next((table for table in self.tables if guest in table.seats), None)

    def holder_of(self, token: str) -> Guest | None:
        wanted = keys.digest(token)
        return next((guest for guest in self.guests.values() if guest.token == wanted), None)

    def namesake(self, name: str, number: int | None) -> Guest | None:
        for guest in self.guests.values():
            if guest.number == number if number else fold(guest.name) == fold(name):
                return guest
        return None

    def admit(self, name: str, number: int | None, token: str) -> Guest:
        """A new guest, or one whose place was left free. ``token`` will prove who they are."""
        guest = self.namesake(name, number)
        if self.is_locked and (guest is None or guest.is_removed):
            raise InputError(Phrase("room.locked"))
        if guest and guest.token:
            raise InputError(Phrase("room.number_taken" if number else "room.name_taken"))
        if guest is None:
            if len(self.guests) >= limits.GUESTS:
                raise InputError(Phrase("room.full", limit=limits.GUESTS))
            self.last_guest += 1
            guest = self.guests[self.last_guest] = Guest(self.last_guest, name, number, None)
        guest.token, guest.is_removed = keys.digest(token), False
        return guest

    def add_table(self) -> RoomTable:
        self.tables.append(RoomTable([None] * self.setup.size, self.label))
        return self.tables[-1]

    def unseat(self, guest: int) -> None:
        if table := self.table_of(guest):
            table.unseat(guest)

    def deal(self, table: RoomTable) -> None:
        """A first game, the next deal, or after a won match a new one."""
        if table.dealt and not table.dealt.is_won:
            table.dealt.game.next_deal()
            table.credited = list(table.seats)
            return
        if not self.has_games or table.round == self.round:
            # All 64 bits: from a short seed, one hand would give away the others.
            self.round, self.seed = self.round + 1, secrets.randbits(64)
        seed = self.seed if self.setup.same_deal else secrets.randbits(64)
        table.begin(self.setup.new_game(seed), self.round)

    def settle(self) -> None:
        """After a change: drop empty tables, give free seats to bots, and note results."""
        while self.tables and not self.tables[-1].guests and not self.tables[-1].dealt:
            self.tables.pop()
        for number, table in enumerate(self.tables, 1):
            if table.dealt:
                table.dealt.reseat(table.seats, self.setup.bot)
                self._note_finish(number, table, table.dealt.game)

    def _note_finish(self, number: int, table: RoomTable, game: AnyGame) -> None:
        deal = deal_number(game)
        if not game.is_over or table.deals_noted == deal:
            return
        table.deals_noted, result = deal, game.results[-1]
        name = referee_of(game).game
        for place, seat in enumerate(result.order, 1):
            if (guest := table.credited[seat]) in self.guests:
                points = game_spec(name).points(result, seat)
                self.finishes.append(Finish(guest, table.round, name, deal, number, place, points))
