"""Reads TOML a statement at a time, so that every value and every mistake has its line.

``tomllib`` tells no value's line, and stops at the first mistake, which it words only in English.
"""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..._base import quote
from ..._i18n import Phrase
from ._mistakes import Mistakes
from ._toml_strings import QUOTES, read_quoted

Place = tuple[str | int, ...]  # the keys and indexes that lead to a value

UNREADABLE = object()  # in place of a value whose mistake has been noted

_LONGEST_KEY = 200  # tomllib's time is quadratic in a key's dots
_LONG_KEY = re.compile(r"(?:\.[^.=,]*+){20}")
_TOKEN = re.compile(rf"(?P<comment>[#＃][^\n]*)|(?P<quote>[{QUOTES}])|\n|[^\n#＃{QUOTES}]+")
_OUTSIDE_QUOTES = str.maketrans("、", ",", "\ufeff\u200b")
_LAST_COMMA = re.compile(r",(?=\s*+\})")


@dataclass
class _Statement:
    line: int
    toml: list[str] = field(default_factory=list)  # on one line, in standard TOML
    bare: str = ""  # the same, with nothing in its quotation marks
    texts: dict[str, list[int]] = field(default_factory=dict)  # the lines of each quoted text


class TomlFile:
    """``values`` is what ``tomllib`` would give. What cannot be read is added to ``mistakes``."""

    def __init__(self, source: str, mistakes: Mistakes) -> None:
        self.values: dict[str, Any] = {}
        self._mistakes = mistakes
        self._statements: dict[Place, _Statement] = {(): _Statement(1)}
        self._table, self._place = self.values, Place()
        for statement in _statements(re.sub(r"\r\n?", "\n", source), mistakes):
            if statement.bare.startswith("["):
                self._open_table(statement)
            else:
                self._assign(statement)

    def lines(self, place: Place, text: str | None = None) -> list[int]:
        """The line of the value at ``place``, or those of a ``text`` in it."""
        while place not in self._statements:
            place = place[:-1]
        statement = self._statements[place]
        return statement.texts.get(text or "", [statement.line])

    def _open_table(self, statement: _Statement) -> None:
        header = "".join(statement.toml).strip()
        if not (keys := _keys(header)):
            self._mistakes.stop(statement.line, Phrase("lesson_file.bad_header"))
        *parents, last = keys
        table, place = self._descend(self.values, (), parents, statement)
        if header.startswith("[[") and isinstance(table.setdefault(last, []), list):
            table[last].append({})
        elif header.startswith("[[") or isinstance(table.get(last), list):
            self._mistakes.stop(statement.line, Phrase("lesson_file.brackets", key=".".join(keys)))
        self._table, self._place = self._descend(table, place, [last], statement)

    def _assign(self, statement: _Statement) -> None:
        toml = "".join(statement.toml)
        key, equals, _ = toml.partition("=")
        if not (equals and (keys := _keys(f"{key}= 0"))):
            why = Phrase("lesson_file.not_a_statement", value=quote(toml.strip()))
            self._mistakes.stop(statement.line, why)
        value: Any = None if _LONG_KEY.search(statement.bare) else _parsed(toml)
        for name in keys:
            value = value[name] if isinstance(value, dict) else UNREADABLE
        if value is UNREADABLE:
            why = Phrase("lesson_file.bad_value", key=".".join(keys))
            self._mistakes.add(statement.line, why)
        table, place = self._descend(self._table, self._place, keys[:-1], statement)
        if keys[-1] in table:
            self._note_twice(statement, (*place, keys[-1]))
        else:
            table[keys[-1]], self._statements[*place, keys[-1]] = value, statement

    def _descend(
        self, table: dict[str, Any], place: Place, keys: list[str], statement: _Statement
    ) -> tuple[dict[str, Any], Place]:
        for key in keys:
            inner, place = table.setdefault(key, {}), (*place, key)
            self._statements.setdefault(place, statement)
            if isinstance(inner, list) and inner:
                inner, place = inner[-1], (*place, len(inner) - 1)
                self._statements.setdefault(place, statement)
            if not isinstance(inner, dict):
                self._note_twice(statement, place)
                inner = {}
            table = inner
        return table, place

    def _note_twice(self, statement: _Statement, place: Place) -> None:
        key = next(key for key in reversed(place) if isinstance(key, str))
        why = Phrase("lesson_file.twice", key=key, first=self.lines(place)[0])
        self._mistakes.add(statement.line, why)


def _statements(source: str, mistakes: Mistakes) -> Iterator[_Statement]:
    position, line, depth = 0, 1, 0
    statement, bare = _Statement(1), []
    while token := _TOKEN.match(source, position):
        start, position = token.span()
        if token.lastgroup == "quote":
            if (quoted := read_quoted(source, start, line)) is None:
                mistakes.stop(line, Phrase("lesson_file.unclosed_text"))
            line, position = line + source.count("\n", start, quoted.end), quoted.end
            statement.texts.setdefault(quoted.text, quoted.lines)
            statement.toml.append(json.dumps(quoted.text.replace("\x7f", ""), ensure_ascii=False))
            bare.append('""')
        elif token[0] == "\n":
            line += 1
            if depth <= 0:
                yield from _finished(statement, bare)
                statement, bare, depth = _Statement(line), [], 0
        elif token.lastgroup != "comment":
            plain = unicodedata.normalize("NFKC", token[0].translate(_OUTSIDE_QUOTES))
            depth += sum(map(plain.count, "[{")) - sum(map(plain.count, "]}"))
            if plain.lstrip().startswith("}") and bare and bare[-1].rstrip().endswith(","):
                statement.toml[-1] = statement.toml[-1].rstrip()[:-1]
            statement.toml.append(_LAST_COMMA.sub("", plain))
            bare.append(plain)
    if depth > 0:
        mistakes.stop(statement.line, Phrase("lesson_file.unclosed_bracket"))
    yield from _finished(statement, bare)


def _finished(statement: _Statement, bare: list[str]) -> Iterator[_Statement]:
    statement.bare = "".join(bare).strip()
    if statement.bare:
        yield statement


def _parsed(toml: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(toml)
    except (ValueError, RecursionError):
        return None


def _keys(toml: str) -> list[str]:
    """The dotted key of a header, or of one assignment. Empty if it cannot be read."""
    found, keys = _parsed(toml) if len(toml.strip()) <= _LONGEST_KEY else None, []
    while isinstance(found, dict) and found:
        [(key, found)] = found.items()
        keys.append(key)
    return keys
