"""A game in a lesson: a prepared or random deal on a shared screen."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any, cast
from weakref import WeakKeyDictionary

from ..._base import InputError, Json, choose, decode_json, encode_document
from ..._climbing import RECORD, AnyGame, referee_of
from ..._registry import DEFAULT_GAME, GAMES, game_spec
from ..._session import SavedGames, Settings, SharedScreen, file_name, seat_people
from .._activity import Activity, Documents, Row


class GameActivity(Activity):
    """A game table in a lesson. ``settings`` are those of a ``GameTable``, such as ``marks``."""

    component = "game"
    not_saved = "session.cannot_save"

    def __init__(
        self,
        *,
        game: str = DEFAULT_GAME,
        seats: int = 4,
        hands: list[str] | None = None,
        seed: int | None = None,
        rules: dict[str, Any] | None = None,
        humans: list[int] | None = None,
        bot: str = "easy",
        **settings: Any,
    ) -> None:
        spec = game_spec(choose("game", game, GAMES))
        kind, chosen = spec.game_type, spec.rules_type(**rules or {})
        dealt = (
            kind.from_hands(hands, seed=seed, rules=chosen)
            if hands
            else kind(seats, seed=seed, rules=chosen)
        )
        self._records = _Records({})
        self._screen = self._new_screen(Settings(neutral_titles=True).changed(settings))
        self._screen.seat(
            dealt, seat_people(len(dealt.names), [0] if humans is None else humans, bot)
        )

    def _new_screen(self, settings: Settings) -> SharedScreen:
        return SharedScreen(settings, self._records, on_change=lambda: None)

    def _in(self, lang: str) -> SharedScreen:
        self._screen.settings = replace(self._screen.settings, lang=lang)
        return self._screen

    def static_data(self, lang: str) -> Json:
        return self._in(lang).static_data()

    def view(self, lang: str) -> Json:
        return self._in(lang).view_state()

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        self._records.now = now
        return self._in(lang).ask(message)

    def dump(self) -> Documents:
        return {name: record for name, record in self._records.by_name.items() if record}

    def restore(self, documents: Documents) -> None:
        """Resumes the game that was saved last. If that is damaged, the deal on the table stays."""
        self._records.by_name = dict(documents)
        screen = self._new_screen(self._screen.settings)
        with suppress(InputError):
            screen.ask({"type": "resume", "file": next(reversed(documents), "")})
            self._screen = screen

    def work(self, lang: str) -> list[Row]:
        return [
            Row(saved["title"], " · ".join(filter(None, (saved["summary"], saved["copy"]))))
            for saved in self._records.listing(lang)
            if self._records.by_name[saved["file"]]
        ]


class _Records(SavedGames):
    """Games kept in memory until the lesson saves them."""

    now: datetime  # the time of the message in hand

    def __init__(self, by_name: Documents) -> None:
        self.by_name = by_name
        self.place = id(self)
        self._names: WeakKeyDictionary[AnyGame, str] = WeakKeyDictionary()

    def times(self) -> dict[str, float | None]:
        times = {name: self.by_name[name].get("saved_at") for name in reversed(self.by_name)}
        return {name: at if isinstance(at, int) else None for name, at in times.items()}

    def record(self, name: str) -> Mapping[str, Any]:
        return RECORD.check(self.by_name[name])

    def save(self, game: AnyGame, record: Json) -> None:
        plain = cast(Json, decode_json(encode_document(record)))
        name = self._names.setdefault(game, file_name(referee_of(game).game, self.now))
        self.by_name.pop(name, None)
        self.by_name[name] = plain | {"saved_at": int(self.now.timestamp())}

    def holds(self, game: AnyGame) -> bool:
        return game in self._names

    def assign(self, game: AnyGame, name: str) -> None:
        self._names[game] = name
