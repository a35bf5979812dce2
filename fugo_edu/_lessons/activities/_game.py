"""A game in a lesson: a prepared or random deal on a shared screen."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, cast
from weakref import WeakKeyDictionary

from ..._base import InputError, Json, choose, decode_json, encode_document, flag
from ..._climbing import RECORD, AnyGame, deal_number, history_of, referee_of
from ..._i18n import Phrase
from ..._registry import DEFAULT_GAME, GAMES, game_spec
from ..._session import SavedGames, Settings, SharedScreen, file_name, seat_people
from ...elements import Curriculum
from .._activity import Activity, Documents, Row
from ._withheld import read_withheld, without


class GameActivity(Activity):
    """A game table in a lesson. ``settings`` are those of a ``GameTable``, such as ``marks``.

    A ``challenge`` is a deal that the lesson's words are about, so it is dealt again and again.
    """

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
        challenge: bool | None = None,
        withhold: object = (),
        **settings: Any,
    ) -> None:
        spec = game_spec(choose("game", game, GAMES))
        kind, chosen = spec.game_type, spec.rules_type(**rules or {})
        self.is_challenge = bool(hands) if challenge is None else flag("challenge", challenge)
        if self.is_challenge and not hands and seed is None:
            raise InputError(Phrase("session.challenge_without_deal"))
        begin = partial(kind.from_hands, hands) if hands else partial(kind, seats)
        self._deal = partial(begin, seed=seed, rules=chosen)
        self._seed = seed
        dealt = self._deal()
        self.seats = len(dealt.names)
        self._prepared = _opening(dealt)
        self._players = seat_people(len(dealt.names), [0] if humans is None else humans, bot)
        self._withheld = read_withheld("withhold", withhold)
        self._records = _Records({})
        self._screen = self._new_screen(Settings(neutral_titles=True).changed(settings))
        self._screen.seat(dealt, self._players)

    def deal(self, seed: int) -> AnyGame:
        """The game for a table of classmates. ``seed`` is for when the lesson gives none."""
        return self._deal(seed=seed if self._seed is None else self._seed)

    def settings(self, lang: str) -> Settings:
        return self._in(lang).settings

    def _new_screen(self, settings: Settings) -> SharedScreen:
        return SharedScreen(settings, self._records, on_change=lambda: None)

    def _in(self, lang: str) -> SharedScreen:
        self._screen.settings = replace(self._screen.settings, lang=lang)
        return self._screen

    def static_data(self, lang: str) -> Json:
        return self._in(lang).static_data()

    def view(self, lang: str) -> Json:
        view_state = self._in(lang).view_state()
        if self.is_challenge:
            is_on = self._challenge_on_table() and not view_state["start"]
            view_state["challenge"] = "on" if is_on else "away"
        return view_state

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        self._records.now = now
        screen, kind = self._in(lang), message.get("type")
        if self.is_challenge and kind == "challenge":
            self._deal_again()
        elif kind == "next_deal" and (game := self._challenge_on_table()) and game.is_over:
            assert screen.session is not None
            screen.session.require_current(message)
            self._deal_again()
        elif kind == "inspect":
            reply, words = screen.ask(message), Curriculum(screen.settings.curriculum, lang)
            return reply | {"details": without(self._withheld, reply["details"], words)}
        else:
            return screen.ask(message)
        return {}

    def _challenge_on_table(self) -> AnyGame | None:
        """The game in hand, unless the student has gone on to another deal."""
        game = self._screen.session.game if self.is_challenge and self._screen.session else None
        is_same = game and deal_number(game) == 1 and _opening(game) == self._prepared
        return game if is_same else None

    def _deal_again(self) -> None:
        """Each try is saved as a game of its own. One that has not begun is used again."""
        game = self._challenge_on_table()
        is_unplayed = game and not history_of(game) and not game.is_over
        self._screen.start(game if game and is_unplayed else self._deal(), self._players)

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


def _opening(game: AnyGame) -> Json:
    """The game, its rules and its first hands."""
    first = {"deals": (record := game.record())["deals"][0]["hands"]}
    return {key: value for key, value in (record | first).items() if key not in ("names", "seed")}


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
