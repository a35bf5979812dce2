"""Reads a teacher's own lesson, with the pictures and data in its folder and nothing else."""

import hashlib
import inspect
import os
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from .._base import (
    InputError,
    PictureFolder,
    Pictures,
    cause_of,
    choose,
    decode_text,
    is_formatted,
    quote,
    read_path,
    reject_unknown,
)
from .._i18n import LANGUAGES, Phrase
from .._session import Settings
from ..elements import is_data_file, read_values_file
from ..formulas import check_braces, typeset
from ._activity import Activity
from .activities import ACTIVITIES
from .sources import LessonReader, Outline, Table

MAX_LESSON_BYTES = 200_000

_CAPTIONS = ("title", "unit", "labels")
# What an activity raises when a value is of a type that it never expected.
_MISUSE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class OwnLesson(NamedTuple):
    outline: Outline
    path: Path
    needs: list[str]  # its pictures and data, as it names them
    version: str  # changes when any of these files does


def is_lesson_file(path: Path) -> bool:
    """Notepad adds .txt to a name, and Windows then hides it."""
    return path.name.lower().endswith((".toml", ".toml.txt"))


def read_own_lesson(given: str | os.PathLike[str]) -> OwnLesson:
    """An ``InputError`` has every mistake, with its line."""
    path = read_path(given).absolute()
    data = _read_bytes(path)
    pictures = PictureFolder(path.parent)
    options = _OptionReader(partial(_values_in, path.parent.resolve()))
    outline = LessonReader(path, pictures, options.read).outline(lesson_text(path.name, data))
    needs = list(dict.fromkeys([*pictures.names, *options.files]))
    version = hashlib.sha256(os.fsencode(path) + data)
    for name in needs:
        version.update((path.parent / read_path(name)).resolve().read_bytes())
    return OwnLesson(outline, path, needs, version.hexdigest())


def read_loose_lesson(
    name: str, text: str, pictures: Pictures, data_file: Callable[[str], bytes]
) -> Outline:
    """A lesson that has no folder. ``data_file`` gives the content of a file that it names."""
    options = _OptionReader(lambda file: read_values_file(Path(file), data_file(file)))
    return replace(LessonReader(Path(name), pictures, options.read).outline(text), folder=None)


def lesson_text(name: str, data: bytes) -> str:
    if is_formatted(data):
        raise InputError(Phrase("lesson_file.not_plain", file=name))
    if len(data) > MAX_LESSON_BYTES:
        raise InputError(Phrase("lesson_file.too_large", file=name, limit=MAX_LESSON_BYTES // 1000))
    # Windows-1252 is how a Western Notepad or Word saves curly quotation marks.
    return decode_text(data, also=("cp1252",))


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_LESSON_BYTES + 1)
    except FileNotFoundError:
        raise InputError(Phrase("lesson_file.not_found", path=path)) from None
    except OSError as error:
        why = Phrase("lesson_file.unreadable", path=path, reason=cause_of(error))
        raise InputError(why) from error


def _values_in(folder: Path, name: str) -> object:
    path = Path(os.path.realpath(folder / read_path(name)))
    if not path.is_relative_to(folder):
        raise InputError(Phrase("lesson_file.data_elsewhere", value=quote(name)))
    return read_values_file(path)


class _OptionReader:
    """Checks a block's activity by making it, so that no mistake waits for a student."""

    def __init__(self, read_values: Callable[[str], object]) -> None:
        self._read_values = read_values
        self.files: dict[str, object] = {}  # what each data file holds, by its name

    def read(self, block: Table) -> Mapping[str, Any]:
        table = block.inner("options", block.get("options", dict) or {})
        name = None
        if (typed := block.get("show", str)) is not None:
            with block.noting("show"):
                name = choose("show", typed, ACTIVITIES)
        if name is None:
            return {}
        known, needed = _option_names(ACTIVITIES[name])
        options: dict[str, Any] = {}
        for key, value in table.values.items():
            with table.noting(key):
                if not known:
                    raise InputError(Phrase("lesson_file.no_options", activity=name))
                reject_unknown(name, [key], known)
                if table.is_readable(key):
                    options[key] = self._value(key, value)
        is_whole = block.is_readable("options") and len(options) == len(table.values)
        if missing := [key for key in needed if key not in options]:
            if is_whole:
                table.note(None, "needs_options", activity=name, keys=", ".join(missing))
        else:
            _try(name, options, table, needed)
        return options

    def _value(self, key: str, value: Any) -> object:
        if key in _CAPTIONS:
            return _typeset(value)
        if not is_data_file(value):
            return value
        # It is read here, so that no activity is ever handed a file's name.
        name = value.replace("\\", "/")
        if name not in self.files:
            self.files[name] = self._read_values(name)
        return self.files[name]


def _option_names(activity: Callable[..., Activity]) -> tuple[list[str], list[str]]:
    """All of an activity's options, and those that it cannot do without."""
    if isinstance(listed := getattr(activity, "options", None), Mapping):
        return list(listed), []
    parameters = inspect.signature(activity).parameters
    named = [p for p in parameters.values() if p.kind is not p.VAR_KEYWORD]
    settings = [field.name for field in fields(Settings)] if "settings" in parameters else []
    return [*(p.name for p in named), *settings], [p.name for p in named if p.default is p.empty]


def _typeset(caption: object) -> object:
    if isinstance(caption, dict):
        return {key: _typeset(v) if isinstance(v, str) else v for key, v in caption.items()}
    if not isinstance(caption, str):
        return caption
    check_braces(caption)
    return typeset(caption)


def _try(name: str, options: dict[str, Any], table: Table, needed: list[str]) -> None:
    """Note each option that is refused. To blame is the last whose removal changes the refusal."""
    while why := _refusal(name, options):
        for key in reversed([key for key in options if key not in needed]):
            others = {other: value for other, value in options.items() if other != key}
            if (after := _refusal(name, others)) is None or str(after) != str(why):
                break
        else:
            table.mistakes.add(table.lines()[0], _cause(why, "options", options))
            return
        table.mistakes.add(table.lines(key)[0], _cause(why, key, options[key]))
        options = others


def _refusal(name: str, options: dict[str, Any]) -> Exception | None:
    try:
        ACTIVITIES[name](**options).view(LANGUAGES[0])
    except _MISUSE as error:
        return error
    return None


def _cause(error: Exception, key: str, value: object) -> Phrase:
    if isinstance(error, InputError):
        return error._phrase
    return Phrase("lesson_file.bad_option", key=key, value=quote(value))
