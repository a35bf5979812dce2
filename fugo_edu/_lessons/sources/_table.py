"""One table of a lesson's file, whose entries are checked as they are taken."""

import re
import unicodedata
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ..._base import quote, suggest, whole
from ..._i18n import LANGUAGES, Phrase, Written
from ._mistakes import Mistakes
from ._toml import UNREADABLE, Place, TomlFile

LONGEST_ID = 40

T = TypeVar("T")

_ID = re.compile(rf"\w[\w-]{{0,{LONGEST_ID - 1}}}")
_KINDS = {str: "text", bool: "flag", dict: "table", list: "list", int: "number"}


@dataclass(frozen=True)
class Table:
    """A wrong or missing entry is noted with its line, and reads as an empty one."""

    file: TomlFile
    mistakes: Mistakes
    values: dict[Any, Any]
    place: Place = ()

    def lines(self, key: str | int | None = None) -> list[int]:
        if key is None:
            return self.file.lines(self.place)
        value = self.values.get(key)
        return self.file.lines((*self.place, key), value if isinstance(value, str) else None)

    def note(self, at: str | int | None, why: str, /, **values: object) -> None:
        self.mistakes.add(self.lines(at)[0], Phrase(f"lesson_file.{why}", **values))

    def noting(self, key: str | int) -> AbstractContextManager[None]:
        return self.mistakes.at(self.lines(key)[0])

    def check_keys(self, known: Collection[str], needed: Collection[str] = ()) -> None:
        meant = set()
        for key in self.values:
            if key not in known:
                hint = suggest(key, known)
                self.note(key, "unknown_key", key=quote(key), hint=hint, keys=", ".join(known))
                meant |= set(hint.values.values()) if isinstance(hint, Phrase) else set()
        for key in needed:
            if key not in self.values and key not in meant:
                self.note(None, "missing", key=key)

    def get(self, key: str | int, kind: type[T]) -> T | None:
        value = self.values.get(key)
        if type(value) is kind:
            return value
        if value is not None and self.is_readable(key):
            self.note(key, f"not_{_KINDS[kind]}", key=self._name(key), value=quote(value))
        return None

    def is_readable(self, key: str | int) -> bool:
        """False if the entry's mistake has been noted already."""
        return self.values.get(key) is not UNREADABLE

    def inner(self, key: str | int, values: dict[Any, Any]) -> "Table":
        return replace(self, values=values, place=(*self.place, key))

    def items(self, key: str) -> "Table":
        """A list, as a table whose keys are its indexes."""
        return self.inner(key, dict(enumerate(self.get(key, list) or ())))

    def tables(self, key: str, header: str) -> list["Table"]:
        listed = self.values.get(key, [])
        if isinstance(listed, list) and all(isinstance(item, dict) for item in listed):
            return [self.inner(key, {}).inner(at, item) for at, item in enumerate(listed)]
        if self.is_readable(key):
            self.note(key, "brackets", key=header)
        return []

    def number(self, key: str, most: int) -> int:
        with self.noting(key):
            return whole(key, self.get(key, int) or 0, 0, most)
        return 0

    def id(self, key: str) -> str:
        typed = self.get(key, str)
        return "" if typed is None else read_id(typed, self.lines(key)[0], self.mistakes)

    def words(self, key: str | int, read: Callable[[str, list[int]], str]) -> Phrase:
        """One text, or one for each language. ``read`` is given each with its lines."""
        places = {"en": (self, key)}
        if isinstance(by_language := self.values.get(key), dict):
            inner = self.inner(key, by_language)
            inner.check_keys(LANGUAGES)
            places = {lang: (inner, lang) for lang in LANGUAGES if lang in by_language}
        texts = {
            lang: read(table.get(at, str) or "", table.lines(at))
            for lang, (table, at) in places.items()
        }
        written = {lang: text for lang, text in texts.items() if text}
        return Written(**{"en": next(iter(written.values()), "")} | written)

    def _name(self, key: str | int) -> str:
        return str(self.place[-1] if isinstance(key, int) else key)


def read_id(typed: str, line: int, mistakes: Mistakes) -> str:
    """An id is part of a file's name, so it reads the same on drives that ignore capitals."""
    plain = unicodedata.normalize("NFKC", typed).strip().lower()
    if _ID.fullmatch(plain):
        return plain
    mistakes.add(line, Phrase("lesson_file.bad_id", value=quote(typed), limit=LONGEST_ID))
    return ""
