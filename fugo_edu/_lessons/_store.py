"""The ``Store`` that a host supplies, and saving an activity's documents in it."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from .._base import Format, InputError, NewerError, cause_of, decode_json, encode_document
from .._i18n import Phrase
from ._activity import Documents

T = TypeVar("T")

# What reading a damaged document can raise. ``InputError`` is a ``ValueError``.
DAMAGE = (ValueError, LookupError, TypeError)


class Store(Protocol):
    """Bytes by key. A key is a relative path, such as ``lesson-3-games-0/down-0/sketch-1.json``."""

    place: str  # where it is, for messages; empty if nothing outlasts the process

    def get(self, key: str) -> bytes | None:
        """``None`` if it is missing or cannot be read."""

    def put(self, key: str, data: bytes) -> None:
        """Save it whole, or raise ``OSError``."""

    def keys(self, prefix: str) -> list[str]:
        """The keys that begin with ``prefix``, from the least recently saved."""


class MemoryStore(Store):
    def __init__(self) -> None:
        self.place = ""
        self._saved: dict[str, bytes] = {}

    def get(self, key: str) -> bytes | None:
        return self._saved.get(key)

    def put(self, key: str, data: bytes) -> None:
        self._saved.pop(key, None)
        self._saved[key] = data

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._saved if key.startswith(prefix)]


class _Saveable(Protocol):
    not_saved: str

    def dump(self) -> Documents: ...
    def restore(self, documents: Documents) -> None: ...


class Saver:
    """Loads and saves the documents of one activity, whose keys begin with ``prefix``."""

    def __init__(self, subject: _Saveable, store: Store, prefix: str) -> None:
        self.notice: Phrase | None = None  # why the last save failed
        self._subject, self._store, self._prefix = subject, store, prefix
        self._folder = prefix[: prefix.rfind("/") + 1]
        self._stored: dict[str, bytes | None] = {}
        self._unchanged: Documents = {}

    def load(self) -> bool:
        """Take in what was saved before a restart or by another tab. False if nothing is new."""
        keys = [key for key in self._store.keys(self._prefix) if key.endswith(".json")]
        names = [key.removeprefix(self._folder) for key in keys]
        # A rewritten document becomes the latest, so the others need no reading.
        is_same = self._stored.keys() == set(names)
        if not keys or (is_same and self._store.get(keys[-1]) == self._stored[names[-1]]):
            return False
        self._stored = stored = dict(zip(names, map(self._store.get, keys), strict=True))
        self._subject.restore({name: _decoded(data) for name, data in stored.items()})
        self._unchanged = {name: d for name, d in self._subject.dump().items() if name in stored}
        return True

    def has_lost_documents(self) -> bool:
        """Whether someone has deleted what was saved."""
        keys = set(self._store.keys(self._prefix))
        return any(self._folder + name not in keys for name in self._stored)

    def save(self) -> None:
        """Put the documents that have changed. One that fails is tried again next time."""
        self.notice = None
        try:
            for name, document in self._subject.dump().items():
                if document != self._unchanged.get(name):
                    data = encode_document(document)
                    self._store.put(self._folder + name, data)
                    self._stored[name], self._unchanged[name] = data, document
        except OSError as error:
            key, place = self._subject.not_saved, self._store.place
            self.notice = Phrase(key, folder=place, cause=cause_of(error))
        except InputError as error:  # too large
            self.notice = error._phrase

    def dump(self) -> Documents:
        """The documents by their keys in the store."""
        return {self._folder + name: document for name, document in self._subject.dump().items()}


def _decoded(data: bytes | None) -> dict[str, Any]:
    with suppress(InputError):
        if isinstance(document := decode_json(data or b""), dict):
            return document
    return {}


def numbered(stem: str, documents: Mapping[str, T]) -> dict[int, T]:
    """Those named ``<stem>-<number>.json``, by number and in the same order."""
    pattern = re.compile(rf"{re.escape(stem)}-([0-9]{{1,9}})\.json")
    return {int(m[1]): documents[m[0]] for m in map(pattern.fullmatch, documents) if m}


class Series:
    """The documents ``<stem>-1.json``, ``<stem>-2.json`` and so on, of which the last is in use.

    If that one cannot be read it is left alone, and work goes on in the next.
    """

    def __init__(self, stem: str, kind: Format) -> None:
        self.stem, self.format = stem, kind
        self.number = 1
        self.unreadable: str | None = None  # the name of the document that was left alone
        self.is_newer = False  # whether that was because a later release saved it

    def numbered(self, documents: Mapping[str, T]) -> dict[int, T]:
        return numbered(self.stem, documents)

    def read(self, documents: Documents, parse: Callable[[Mapping[str, Any]], T]) -> T | None:
        """Move on to the last of these documents, and return what ``parse`` makes of it."""
        found = self.numbered(documents)
        if max(found, default=0) < self.number:
            return None
        self.number, self.unreadable = max(found), None
        try:
            return parse(self.format.check(found[self.number]))
        except DAMAGE as error:
            self.unreadable, self.is_newer = self._name, isinstance(error, NewerError)
            self.number += 1
            return None

    def dump(self, **entries: object) -> Documents:
        return {self._name: self.format.header | entries}

    def notice(self, lang: str) -> str | None:
        return self.unreadable and Phrase("lesson.unreadable", file=self.unreadable).say(lang)

    @property
    def _name(self) -> str:
        return f"{self.stem}-{self.number}.json"
