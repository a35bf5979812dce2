"""Where a shared screen saves its games, and the list of them on its start page."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from .._base import InputError, Json, choose, entry, is_one_line, quote
from .._climbing import MAX_NAME_LENGTH, AnyGame
from .._i18n import Phrase, say
from .._registry import GAMES, game_spec
from ._game_notes import GameNotes

_MOST_LISTED = 12


class SavedGames(ABC):
    """Games by file name. A subclass says where they are kept, and may raise ``InputError``."""

    place: object  # equal for two that keep the same games

    @abstractmethod
    def times(self) -> dict[str, float | None]:
        """When each game was last saved, if that is known, from the newest."""

    @abstractmethod
    def record(self, name: str) -> Mapping[str, Any]: ...

    @abstractmethod
    def save(self, game: AnyGame, record: Json) -> None: ...

    @abstractmethod
    def holds(self, game: AnyGame) -> bool: ...

    @abstractmethod
    def assign(self, game: AnyGame, name: str) -> None:
        """Save this game under that name from now on."""

    def read(self, name: str) -> Mapping[str, Any]:
        if name not in self.times():
            raise InputError(Phrase("session.no_such_save", name=quote(name)))
        return self.record(name)

    def listing(self, lang: str) -> list[Json]:
        newest = list(self.times().items())[:_MOST_LISTED]
        return [self._describe(name, saved_at, lang) for name, saved_at in newest]

    def _describe(self, name: str, saved_at: float | None, lang: str) -> Json:
        try:
            record = self.record(name)
            names, deals = entry(record, "names", list), entry(record, "deals", list)
            moves = len(deals[-1]["moves"])
            game = game_spec(choose("game", record.get("game"), GAMES)).title
        except (InputError, LookupError, TypeError):
            unreadable = say("session.unreadable_save", lang)
            return {
                "file": name,
                "savedAt": None,
                "title": name,
                "summary": unreadable,
                "copy": None,
            }
        named = [n[:MAX_NAME_LENGTH] for n in names[:7] if isinstance(n, str) and is_one_line(n)]
        counts = {"seats": len(names), "deal": len(deals), "count": moves}
        copied = GameNotes.read(record.get("table")).copied_at
        return {
            "file": name,
            "savedAt": saved_at,
            "title": say("session.name_separator", lang).join(named) or game.say(lang),
            "summary": say("session.save_summary", lang, game=game, **counts),
            "copy": copied and say("session.copy", lang, deal=copied[0], move=copied[1] + 1),
        }


def file_name(game: str, now: datetime) -> str:
    return f"{game}-{now:%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.json"
