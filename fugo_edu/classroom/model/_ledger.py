"""``Ledger``: a dict that knows what has changed in it, so that only that is saved."""

from collections.abc import ItemsView, Iterator, Mapping, MutableMapping, ValuesView
from itertools import count
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

_versions = count(1)  # shared, so that a ledger read again from disk has a newer version


class Ledger(MutableMapping[K, V]):
    """Its values must be immutable. ``changed`` has the keys set or deleted since the last save."""

    def __init__(self, saved: Mapping[K, V] | None = None) -> None:
        self._rows = dict(saved or {})
        self.changed: set[K] = set()
        self.version = next(_versions)

    def __getitem__(self, key: K) -> V:
        return self._rows[key]

    def __setitem__(self, key: K, value: V) -> None:
        if key not in self._rows or self._rows[key] != value:
            self._rows[key] = value
            self._note(key)

    def __delitem__(self, key: K) -> None:
        del self._rows[key]
        self._note(key)

    def __iter__(self) -> Iterator[K]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def values(self) -> ValuesView[V]:
        return self._rows.values()

    def items(self) -> ItemsView[K, V]:
        return self._rows.items()

    def _note(self, key: K) -> None:
        self.changed.add(key)
        self.version = next(_versions)
