"""Decides which screen is showing and whose hand is on it, and saves after every change."""

import base64
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from .._climbing import MAX_NAME_LENGTH, MAX_RECORD_BYTES, decode_record, encode_record
from .._loading import GAMES, load
from .._table import AnyGame, Json, Review, Settings, StaleError, Table, field_of, presenter_for
from .._text import InputError, Phrase, cause_of, say
from . import _setup
from ._following import Follower
from ._shelf import Shelf


class Device:
    """``on_change`` is called whenever ``screen()`` may have changed.

    ``chosen`` names the settings that a saved game does not bring back with it.
    """

    def __init__(
        self, settings: Settings, shelf: Shelf | None, on_change: Callable[[], None]
    ) -> None:
        self.settings = settings
        self.chosen = {"lang"}
        self.table: Table | None = None
        self._original: Table | None = None  # the game that this one was played on from
        self._shelf = shelf
        self._on_change = on_change
        self._follower = Follower(self._game_changed, shelf.folder if shelf else None)
        self._at_start = True
        self._uncovered: int | None = None  # the seat that lifted the curtain
        self._notice: Phrase | None = None
        self._review: Review | None = None

    def seat(self, game: AnyGame, players: Sequence[str]) -> Table:
        self.table = Table(game, players)
        self._at_start, self._uncovered, self._notice = False, None, None
        self._review = self._original = None
        self._follower.follow(game)
        return self.table

    def note_screen(self, is_on_screen: bool) -> None:
        """Off screen, a device rests if another has taken its game over. Back on, it catches up."""
        self._follower.note_screen(is_on_screen)
        if is_on_screen and self.table and not self._follower.is_following:
            self._uncovered = None
            self._follower.follow(self.table.game)
            self._on_change()

    def release(self) -> None:
        """Stop following the game."""
        self._follower.stop()

    def configure(self, changes: Mapping[str, Any]) -> None:
        self.settings = self.settings.changed(changes)
        if self.table and self._shelf and self._shelf.holds(self.table.game):
            self._save(self.table)
        self._on_change()

    def kit(self) -> Json:
        presenter = self.table.presenter if self.table else presenter_for(GAMES["genso"](4))
        return presenter.kit(self.settings.lang)

    def screen(self) -> Json:
        table, lang = self.table, self.settings.lang
        playing = None if self._at_start or self._review else table
        review = self._review.scene(table.names(lang), lang) if table and self._review else None
        return {
            "settings": asdict(self.settings),
            "notice": self._notice.say(lang) if self._notice else None,
            "start": self._start_page() if self._at_start else None,
            "review": review,
            "game": playing.snapshot(self._viewer(playing), self.settings) if playing else None,
            "curtain": self._curtain(playing) if playing else None,
            "seed": str(playing.game.seed) if playing else None,
            "isBranch": self._original is not None,
        }

    def ask(self, message: Json) -> Json:
        """Act on a message from the page, or raise ``InputError`` and change nothing."""
        kind = field_of(message, "type", str)
        reply: Json = {}
        if kind == "settings":
            self.configure(field_of(message, "changes", dict))
        elif kind in ("start", "resume", "open"):
            self._begin(kind, message)
        elif self.table is None:
            raise InputError(Phrase("session.no_game"))
        elif kind.startswith("review"):
            self._ask_about_review(self.table, kind, message)
        else:
            reply = self._ask_about_game(self.table, kind, message)
        if not reply:
            self._on_change()
        return reply

    def _ask_about_game(self, table: Table, kind: str, message: Json) -> Json:
        if kind == "download":
            text = encode_record(self._record(table)).decode("ascii")
            return {"name": f"{table.game._referee.game}-{table.game.seed}.json", "text": text}
        if kind in ("leave", "return"):
            self._at_start, self._uncovered, self._review = kind == "leave", None, None
        elif kind == "original":
            if self._original is None:
                raise StaleError
            self.seat(self._original.game, self._original.players)
        elif kind == "lift":
            table.require_current(message)
            self._uncovered = self._curtain(table) if self._uncovered is None else self._uncovered
        else:
            return table.ask(self._viewer(table), message, self.settings)
        return {}

    def _ask_about_review(self, table: Table, kind: str, message: Json) -> None:
        review = self._review
        if kind == "review":
            coached = review.coached if review else (*table.humans, 0)[0]
            self._review = Review(table.game, field_of(message, "deal", int), coached)
            self._at_start, self._uncovered = False, None
            table.opened_deals.add(self._review.deal)
        elif review is None:
            raise StaleError
        elif kind == "review_go":
            review.go(field_of(message, "step", int))
        elif kind == "review_coach":
            review.coach(field_of(message, "seat", int))
        elif kind == "review_think":
            review.think()
        elif kind == "review_play":
            # The copy becomes a game of its own, saved beside the one that it came from.
            original = self._original or table
            self._save(self.seat(review.game, table.players))
            self._original = original
        else:
            raise InputError(Phrase("session.malformed", name="type"))

    def _begin(self, kind: str, message: Json) -> None:
        if not self._at_start:
            raise InputError(Phrase("session.already_started"))
        if kind == "start":
            self._save(self.seat(*_setup.read_form(field_of(message, "form", dict))))
        elif kind == "open":
            self._open(decode_record(_decode_upload(field_of(message, "data", str))), None)
        else:
            name = field_of(message, "file", str)
            self._open(self._read_save(name), name)

    def _read_save(self, name: str) -> Mapping[str, Any]:
        if self._shelf is None:
            raise InputError(Phrase("session.malformed", name="file"))
        try:
            return self._shelf.read(name)
        except OSError as error:
            raise InputError(Phrase("session.cannot_read", cause=cause_of(error))) from None

    def _open(self, record: Mapping[str, Any], resumed: str | None) -> None:
        game = load(record)
        seats = len(game.names)
        players, notice = _setup.seat_people(seats, [0]), None
        if (seating := record.get("table")) is not None:
            try:
                players = _setup.read_players(field_of(seating, "players", list), seats)
                kept = {name: getattr(self.settings, name) for name in self.chosen}
                self.settings = self.settings.changed(field_of(seating, "settings", dict) | kept)
            except InputError:
                notice = Phrase("session.seating_lost")
        table = self.seat(game, players)
        if self._shelf and resumed:
            self._shelf.assign(game, resumed)
        else:
            self._save(table)
        self._notice = self._notice or notice

    def _start_page(self) -> Json:
        table = self.table
        return {
            "form": _setup.form_like(table.game, table.players) if table else _setup.first_form(),
            "games": _setup.choices(),
            "defaultBot": _setup.DEFAULT_BOT,
            "botNames": [say(f"log.bot_{seat}", self.settings.lang) for seat in range(7)],
            "saves": self._shelf.listing(self.settings.lang) if self._shelf else [],
            "canReturn": table is not None,
            "nameLimit": MAX_NAME_LENGTH,
            "fileLimit": MAX_RECORD_BYTES,
        }

    def _viewer(self, table: Table) -> int | None:
        return table.humans[0] if len(table.humans) == 1 else self._uncovered

    def _curtain(self, table: Table) -> int | None:
        """The seat that must take the device before play can go on."""
        turn = table.game.turn
        waits = turn in table.humans and not table.moves_itself(self.settings)
        return turn if waits and self._viewer(table) != turn else None

    def _game_changed(self) -> None:
        assert self.table is not None
        game = self.table.game
        if game.turn != self._uncovered or len(game._stack) == 1:
            self._uncovered = None
        self._save(self.table)
        self._on_change()

    def _record(self, table: Table) -> Json:
        settings = {name: value for name, value in asdict(self.settings).items() if name != "lang"}
        seating = {"players": table.players, "settings": settings}
        return table.game._record_to_write() | {"table": seating}

    def _save(self, table: Table) -> None:
        if self._shelf is None:
            return
        try:
            self._shelf.save(table.game, self._record(table))
            self._notice = None
        except OSError as error:
            folder = str(self._shelf.folder)
            self._notice = Phrase("session.cannot_save", folder=folder, cause=cause_of(error))
        except InputError as error:
            self._notice = error._phrase


def _decode_upload(data: str) -> bytes:
    try:
        # One byte past the limit is enough for the record reader to refuse it.
        return base64.b64decode(data[: (MAX_RECORD_BYTES // 3 + 1) * 4], validate=True)
    except ValueError:
        raise InputError(Phrase("session.malformed", name="data")) from None
