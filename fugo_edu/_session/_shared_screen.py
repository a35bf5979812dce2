"""``SharedScreen``: one device that players share, with its start page, game and review."""

import base64
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from .._base import (
    MAX_DOCUMENT_BYTES,
    InputError,
    Json,
    StaleError,
    decode_json,
    encode_document,
    field_of,
)
from .._climbing import MAX_NAME_LENGTH, RECORD, AnyGame, history_of, record_to_write, referee_of
from .._i18n import Phrase, say
from .._loading import load
from . import _start_form
from ._game_follower import GameFollower
from ._game_notes import GameNotes, keep_notes, notes_on
from ._game_session import GameSession
from ._presenter import presenter_for
from ._review import Review
from ._saved_games import SavedGames
from ._settings import Settings

_NOT_SAVED = ("lang", "curriculum")  # they belong to whoever is reading, not to the game


class SharedScreen:
    """Decides which page and whose hand is showing, and saves after every change.

    ``on_change`` is called whenever ``view_state()`` may have changed.
    ``chosen`` names the settings that a saved game does not bring back with it.
    """

    def __init__(
        self, settings: Settings, saved_games: SavedGames | None, on_change: Callable[[], None]
    ) -> None:
        self.settings = settings
        self.chosen = set(_NOT_SAVED)
        self.session: GameSession | None = None
        self._original: GameSession | None = None  # the game that this one was played on from
        self._saved_games = saved_games
        self._on_change = on_change
        self._follower = GameFollower(
            self._game_changed, saved_games.place if saved_games else None
        )
        self._at_start = True
        self._uncovered: int | None = None  # the seat that lifted the curtain
        self._notice: Phrase | None = None
        self._review: Review | None = None

    def seat(self, game: AnyGame, players: Sequence[str]) -> GameSession:
        self.session = GameSession(game, players)
        self._at_start, self._uncovered, self._notice = False, None, None
        self._review = self._original = None
        self._follower.follow(game)
        return self.session

    def start(self, game: AnyGame, players: Sequence[str]) -> None:
        """Seat a game and save it at once, so that a reload comes back to it."""
        self._save(self.seat(game, players))

    def note_screen(self, is_on_screen: bool) -> None:
        """Say whether this is displayed. A hidden one stops once a newer one has its game."""
        self._follower.note_screen(is_on_screen)
        if is_on_screen and self.session and not self._follower.is_following:
            self._uncovered = None
            self._follower.follow(self.session.game)
            self._on_change()

    def release(self) -> None:
        """Stop following the game."""
        self._follower.stop()

    def configure(self, changes: Mapping[str, Any]) -> None:
        self.settings = self.settings.changed(changes)
        self._save_again()
        self._on_change()

    def static_data(self) -> Json:
        game = self.session.game if self.session else _start_form.default_game()
        return presenter_for(game).static_data(self.settings.lang, self.settings.curriculum)

    def view_state(self) -> Json:
        session, lang = self.session, self.settings.lang
        playing = None if self._at_start or self._review else session
        review = (
            self._review.view_state(session.names(lang), self.settings)
            if session and self._review
            else None
        )
        return {
            "settings": asdict(self.settings),
            "notice": self._notice.say(lang) if self._notice else None,
            "start": self._start_page() if self._at_start else None,
            "review": review,
            "game": playing.view_state(self._viewer(playing), self.settings) if playing else None,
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
        elif self.session is None:
            raise InputError(Phrase("session.no_game"))
        elif kind.startswith("review"):
            self._ask_about_review(self.session, kind, message)
        else:
            reply = self._ask_about_game(self.session, kind, message)
        if not reply:
            self._on_change()
        return reply

    def _ask_about_game(self, session: GameSession, kind: str, message: Json) -> Json:
        if kind == "download":
            text = encode_document(self._record(session)).decode("ascii")
            return {
                "name": f"{referee_of(session.game).game}-{session.game.seed}.json",
                "text": text,
            }
        if kind in ("leave", "return"):
            self._at_start, self._uncovered, self._review = kind == "leave", None, None
        elif kind == "original":
            if self._original is None:
                raise StaleError
            self.seat(self._original.game, self._original.players)
        elif kind == "lift":
            session.require_current(message)
            self._uncovered = self._curtain(session) if self._uncovered is None else self._uncovered
        else:
            return session.ask(self._viewer(session), message, self.settings)
        return {}

    def _ask_about_review(self, session: GameSession, kind: str, message: Json) -> None:
        review = self._review
        if kind == "review":
            coached = review.coached if review else (*session.humans, 0)[0]
            self._review = Review(session.game, field_of(message, "deal", int), coached)
            self._at_start, self._uncovered = False, None
            notes_on(session.game).opened_deals.add(self._review.deal)
            self._save_again()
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
            original = self._original or session
            notes_on(review.game).copied_at = review.deal, review.step
            self.start(review.game, session.players)
            self._original = original
        else:
            raise InputError(Phrase("session.malformed", name="type"))

    def _begin(self, kind: str, message: Json) -> None:
        if not self._at_start:
            raise InputError(Phrase("session.already_started"))
        if kind == "start":
            self.start(*_start_form.read_form(field_of(message, "form", dict)))
        elif kind == "open":
            data = _decode_upload(field_of(message, "data", str))
            self._open(RECORD.check(decode_json(data)), None)
        else:
            name = field_of(message, "file", str)
            self._open(self._read_save(name), name)

    def _read_save(self, name: str) -> Mapping[str, Any]:
        if self._saved_games is None:
            raise InputError(Phrase("session.malformed", name="file"))
        return self._saved_games.read(name)

    def _open(self, record: Mapping[str, Any], resumed: str | None) -> None:
        game = load(record)
        seats = len(game.names)
        players, notice = _start_form.seat_people(seats, [0]), None
        if (seating := record.get("table")) is not None:
            try:
                players = _start_form.read_players(field_of(seating, "players", list), seats)
                kept = {name: getattr(self.settings, name) for name in self.chosen}
                self.settings = self.settings.changed(field_of(seating, "settings", dict) | kept)
            except InputError:
                notice = Phrase("session.seating_lost")
        keep_notes(game, GameNotes.read(seating))
        session = self.seat(game, players)
        if self._saved_games and resumed:
            self._saved_games.assign(game, resumed)
        else:
            self._save(session)
        self._notice = self._notice or notice

    def _start_page(self) -> Json:
        session = self.session
        return {
            "form": _start_form.form_like(session.game, session.players)
            if session
            else _start_form.first_form(),
            "games": _start_form.game_options(),
            "defaultBot": _start_form.DEFAULT_BOT,
            "botNames": [say(f"log.bot_{seat}", self.settings.lang) for seat in range(7)],
            "saves": self._saved_games.listing(self.settings.lang) if self._saved_games else [],
            "canReturn": session is not None,
            "nameLimit": MAX_NAME_LENGTH,
            "fileLimit": MAX_DOCUMENT_BYTES,
        }

    def _viewer(self, session: GameSession) -> int | None:
        return session.humans[0] if len(session.humans) == 1 else self._uncovered

    def _curtain(self, session: GameSession) -> int | None:
        """The seat that must take the device before play can go on."""
        turn = session.game.turn
        waits = turn in session.humans and not session.moves_itself(self.settings)
        return turn if waits and self._viewer(session) != turn else None

    def _game_changed(self) -> None:
        assert self.session is not None
        game = self.session.game
        if game.turn != self._uncovered or not history_of(game):
            self._uncovered = None
        self._save(self.session)
        self._on_change()

    def _record(self, session: GameSession) -> Json:
        settings = {n: value for n, value in asdict(self.settings).items() if n not in _NOT_SAVED}
        seating = {"players": session.players, "settings": settings}
        return record_to_write(session.game) | {"table": seating | notes_on(session.game).entries()}

    def _save_again(self) -> None:
        """Bring the game's save up to date, if it has one."""
        if self.session and self._saved_games and self._saved_games.holds(self.session.game):
            self._save(self.session)

    def _save(self, session: GameSession) -> None:
        if self._saved_games is None:
            return
        try:
            self._saved_games.save(session.game, self._record(session))
            self._notice = None
        except InputError as error:
            self._notice = error._phrase


def _decode_upload(data: str) -> bytes:
    try:
        # One byte past the limit is enough for the record reader to refuse it.
        return base64.b64decode(data[: (MAX_DOCUMENT_BYTES // 3 + 1) * 4], validate=True)
    except ValueError:
        raise InputError(Phrase("session.malformed", name="data")) from None
