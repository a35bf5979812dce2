"""Keeps games and students' work as files in a widget's ``save_dir``."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from .._base import InputError, Json, cause_of, is_one_line, quote, read_path
from .._climbing import AnyGame, read_record, write_record
from .._i18n import Phrase
from .._session import SavedGames, file_name

Stamp = tuple[int, int] | None

# A game keeps one file however many tables show it, as when a cell is run again and again.
_files: WeakKeyDictionary[AnyGame, dict[Path, tuple[Path, Stamp]]] = WeakKeyDictionary()


def read_save_dir(given: object) -> Path | None:
    """Absolute, so that saving goes on in the same folder after a ``%cd``."""
    if given is None:
        return None
    try:
        return read_path("." if given == "" else given).absolute()
    except InputError:
        raise InputError(Phrase("session.bad_save_dir", value=quote(given))) from None


class GameFolder(SavedGames):
    place: Path

    def __init__(self, folder: Path) -> None:
        self.place = folder

    def times(self) -> dict[str, float | None]:
        try:
            paths = [p for p in self.place.glob("*.json") if p.is_file() and is_one_line(p.name)]
            found = sorted(((path.stat().st_mtime_ns, path.name) for path in paths), reverse=True)
        except OSError:
            return {}
        return {name: nanoseconds / 1e9 for nanoseconds, name in found}

    def record(self, name: str) -> Mapping[str, Any]:
        try:
            return read_record(self.place / name)
        except OSError as error:
            raise InputError(Phrase("session.cannot_read", cause=cause_of(error))) from None

    def save(self, game: AnyGame, record: Json) -> None:
        path, stamp = _files.get(game, {}).get(self.place, (None, None))
        # If a copy of the game has saved to the same file since, both are kept.
        if path is None or _stamp(path) != stamp:
            path = self.place / file_name(record["game"], datetime.now())
        try:
            self.place.mkdir(parents=True, exist_ok=True)
            write_record(path, record)
        except OSError as error:
            why = Phrase("session.cannot_save", folder=str(self.place), cause=cause_of(error))
            raise InputError(why) from None
        self.assign(game, path.name)

    def holds(self, game: AnyGame) -> bool:
        return self.place in _files.get(game, {})

    def assign(self, game: AnyGame, name: str) -> None:
        path = self.place / name
        _files.setdefault(game, {})[self.place] = path, _stamp(path)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns
