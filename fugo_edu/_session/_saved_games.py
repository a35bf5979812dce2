"""The folder where games are saved as they are played."""

import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from .._base import InputError, Json, choose, entry, is_one_line, quote, read_path
from .._climbing import MAX_NAME_LENGTH, read_record, write_record
from .._i18n import Phrase, say
from .._loading import GAMES
from ._games import AnyGame

_MOST_LISTED = 12

Stamp = tuple[int, int] | None


# A game keeps one file however many tables show it, as when a cell is run again and again.
_files: WeakKeyDictionary[AnyGame, dict[Path, tuple[Path, Stamp]]] = WeakKeyDictionary()


class SavedGames:
    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = read_path(folder).absolute()

    def holds(self, game: AnyGame) -> bool:
        return self.folder in _files.get(game, {})

    def assign(self, game: AnyGame, name: str) -> None:
        """Save this game to that file from now on."""
        path = self.folder / name
        _files.setdefault(game, {})[self.folder] = path, _stamp(path)

    def save(self, game: AnyGame, record: Mapping[str, Any]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        path, stamp = _files.get(game, {}).get(self.folder, (None, None))
        # If a copy of the game has saved to the same file since, both are kept.
        if path is None or _stamp(path) != stamp:
            when = time.strftime("%Y%m%d-%H%M%S")
            path = self.folder / f"{record['game']}-{when}-{os.urandom(3).hex()}.json"
        write_record(path, record)
        self.assign(game, path.name)

    def read(self, name: str) -> Mapping[str, Any]:
        for path in self._newest_first():
            if path.name == name:
                return read_record(path)
        raise InputError(Phrase("session.no_such_save", name=quote(name)))

    def listing(self, lang: str) -> list[Json]:
        return [_describe(path, lang) for path in self._newest_first()[:_MOST_LISTED]]

    def _newest_first(self) -> list[Path]:
        try:
            paths = [p for p in self.folder.glob("*.json") if p.is_file() and is_one_line(p.name)]
            return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
        except OSError:
            return []


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


def _describe(path: Path, lang: str) -> Json:
    try:
        saved_at = path.stat().st_mtime
        record = read_record(path)
        names, deals = entry(record, "names", list), entry(record, "deals", list)
        moves = len(deals[-1]["moves"])
        game = Phrase("game." + choose("game", record.get("game"), GAMES))
    except (OSError, InputError, LookupError, TypeError):
        unreadable = say("session.unreadable_save", lang)
        return {"file": path.name, "savedAt": None, "title": path.name, "summary": unreadable}
    named = [n[:MAX_NAME_LENGTH] for n in names[:7] if isinstance(n, str) and is_one_line(n)]
    return {
        "file": path.name,
        "savedAt": saved_at,
        "title": say("session.name_separator", lang).join(named) or game.say(lang),
        "summary": say(
            "session.save_summary", lang, game=game, seats=len(names), deal=len(deals), count=moves
        ),
    }
