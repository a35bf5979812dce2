"""Collects the mistakes in a lesson's file, to report them all at once with their lines."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from ..._base import InputError
from ..._i18n import Phrase, Written, joined

MOST_REPORTED = 100


class LessonError(InputError):
    """A lesson's file with mistakes. ``mistakes`` has each one's line."""

    def __init__(self, report: Phrase, mistakes: list[tuple[int, Phrase]]) -> None:
        super().__init__(report)
        self.mistakes = mistakes


class Mistakes:
    def __init__(self, file_name: str) -> None:
        self._file_name = file_name
        self._found: dict[tuple[int, str], Phrase] = {}

    def add(self, line: int, why: Phrase) -> None:
        if len(self._found) == MOST_REPORTED:
            self._raise(Phrase("lesson_file.more"))
        self._found[line, why.say("en")] = why

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Note an ``InputError`` that is raised inside this, and go on."""
        try:
            yield
        except LessonError:
            raise
        except InputError as error:
            self.add(line, error._phrase)

    def stop(self, line: int, why: Phrase) -> NoReturn:
        """For a mistake after which the rest of the file would be misread."""
        self.add(line, why)
        self._raise(Phrase("lesson_file.stopped"))

    def raise_any(self) -> None:
        if self._found:
            self._raise(None)

    def _raise(self, ending: Phrase | None) -> NoReturn:
        found = sorted(((n, why) for (n, _), why in self._found.items()), key=lambda one: one[0])
        heading = Phrase("lesson_file.mistakes", file=self._file_name, count=len(found))
        lines = [Phrase("quiz_file.line", line=line, what=why) for line, why in found]
        raise LessonError(joined([heading, *lines, ending], Written("\n")), found) from None
