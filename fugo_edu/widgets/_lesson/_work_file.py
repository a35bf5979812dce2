"""A student's work on an activity, as a versioned JSON file."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..._base import Json, cause_of
from ..._climbing import write_record
from ..._i18n import Phrase

T = TypeVar("T")
UNREADABLE = (OSError, ValueError, LookupError, TypeError, RecursionError)
_MAX_BYTES = 100_000


def read_work(path: Path, header: Json) -> Json:
    """Raises one of ``UNREADABLE`` unless the file holds all of ``header``."""
    with path.open("rb") as file:
        saved = json.loads(file.read(_MAX_BYTES))
    if not isinstance(saved, dict) or any(saved.get(key) != header[key] for key in header):
        raise ValueError(path)
    return saved


class WorkFile:
    """A file that cannot be read is left alone, and the work goes in the next one.

    ``area`` is the section of the catalogue that words the ``notice``.
    """

    def __init__(self, folder: Path | None, stem: str, header: Json, area: str) -> None:
        self.notice: Phrase | None = None
        self._folder, self._stem, self._header, self._area = folder, stem, header, area
        self._number = 1

    def read(self, parse: Callable[[Json], T]) -> T | None:
        while (path := self._path) and os.path.exists(path):  # noqa: PTH110 (it never raises)
            try:
                found = parse(read_work(path, self._header))
            except UNREADABLE:
                self.notice = Phrase(f"{self._area}.unreadable", file=path.name)
                self._number += 1
            else:
                self.notice = None
                return found
        return None

    def write(self, work: Json) -> None:
        if (path := self._path) is None:
            return
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_record(path, self._header | work)
        except OSError as error:
            self.notice = Phrase(f"{self._area}.not_saved", cause=cause_of(error))
        else:
            self.notice = None

    @property
    def _path(self) -> Path | None:
        return self._folder and self._folder / f"{self._stem}-{self._number}.json"
