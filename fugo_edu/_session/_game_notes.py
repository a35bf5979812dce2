"""What a shared screen knows of a game beyond its moves. A record has it under ``table``."""

from dataclasses import dataclass, field
from typing import Self
from weakref import WeakKeyDictionary

from .._base import Json, as_int
from .._climbing import AnyGame


@dataclass
class GameNotes:
    opened_deals: set[int] = field(default_factory=set)  # those whose hands a replay has shown
    copied_at: tuple[int, int] | None = None  # the deal, and the moves kept, of Play on from here

    @classmethod
    def read(cls, table: object) -> Self:
        """Both entries are optional, and one that is damaged counts as missing."""
        opened, copied = _numbers(table, "opened_deals"), _numbers(table, "copied_at")
        return cls(set(opened), (copied[0], copied[1]) if len(copied) == 2 else None)

    def entries(self) -> Json:
        written = {
            "opened_deals": sorted(self.opened_deals),
            "copied_at": [*(self.copied_at or ())],
        }
        return {name: numbers for name, numbers in written.items() if numbers}


# By game, so that they outlast a new session or a new widget for the same game.
_notes: WeakKeyDictionary[AnyGame, GameNotes] = WeakKeyDictionary()


def notes_on(game: AnyGame) -> GameNotes:
    return _notes.setdefault(game, GameNotes())


def keep_notes(game: AnyGame, notes: GameNotes) -> None:
    _notes[game] = notes


def _numbers(table: object, name: str) -> list[int]:
    listed = table.get(name) if isinstance(table, dict) else None
    return [n for n in listed if as_int(n) is not None] if isinstance(listed, list) else []
