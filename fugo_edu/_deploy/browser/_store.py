"""One folder of the browser's storage, as a ``Store`` and as a list of saved games."""

import time
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from ..._base import Json, decode_json, encode_document, is_one_line
from ..._climbing import RECORD, AnyGame
from ..._lessons import Store
from ..._session import SavedGames, file_name


class File(NamedTuple):
    text: str
    time: float  # in milliseconds


class BrowserStore(Store):
    """A copy in memory, since Python cannot wait for the browser's storage.

    The worker fills it, writes out its changes after each message, and reports a failure itself.
    """

    def __init__(self, *, is_kept: bool) -> None:
        self.place = "browser" if is_kept else ""
        self.files: dict[str, File] = {}  # from the least recently saved
        self._changed: dict[str, File] = {}

    def fill(self, files: Mapping[str, tuple[str, float]]) -> None:
        by_age = sorted(files.items(), key=lambda item: (item[1][1], item[0]))
        self.files = {key: File(*file) for key, file in by_age}

    def take_changes(self) -> dict[str, File]:
        changed, self._changed = self._changed, {}
        return changed

    def get(self, key: str) -> bytes | None:
        return self.files[key].text.encode() if key in self.files else None

    def put(self, key: str, data: bytes) -> None:
        # The order must last, though a browser's clock is coarse and a tablet's can be put back.
        latest = next(reversed(self.files.values())).time if self.files else 0
        self.files.pop(key, None)
        saved_at = max(round(time.time() * 1000), latest + 1)
        self.files[key] = self._changed[key] = File(data.decode(), saved_at)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.files if key.startswith(prefix)]


class StoredGames(SavedGames):
    """The games at the top of a store, as a notebook's ``GameTable`` keeps them in a folder."""

    def __init__(self, store: BrowserStore) -> None:
        self.place = self._store = store
        self._saved: WeakKeyDictionary[AnyGame, tuple[str, File]] = WeakKeyDictionary()

    def times(self) -> dict[str, float | None]:
        return {
            key: file.time / 1000
            for key, file in reversed(self._store.files.items())
            if key.endswith(".json") and "/" not in key and is_one_line(key)
        }

    def record(self, name: str) -> Mapping[str, Any]:
        return RECORD.check(decode_json(self._store.get(name) or b""))

    def save(self, game: AnyGame, record: Json) -> None:
        is_ours = self.holds(game) and not self.played_elsewhere(game)
        name = self._saved[game][0] if is_ours else file_name(record["game"], datetime.now())
        self._store.put(name, encode_document(record))
        self.assign(game, name)

    def holds(self, game: AnyGame) -> bool:
        return game in self._saved

    def assign(self, game: AnyGame, name: str) -> None:
        self._saved[game] = name, self._store.files[name]

    def played_elsewhere(self, game: AnyGame) -> str | None:
        """The name of this game's file, if another tab has saved to it since."""
        if not self.holds(game):
            return None
        name, ours = self._saved[game]
        return name if self._store.files.get(name, ours).text != ours.text else None
