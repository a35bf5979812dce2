"""Reads a block's questions, each of which stands below a line with its id."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..._base import LINE_BREAK, InputError, PictureFolder, Pictures, fold, quote
from ..._i18n import Phrase
from ...quiz import Question, QuestionsError, read_questions, read_stored, starts_question
from ._mistakes import Mistakes
from ._outline import Wording
from ._table import read_id

_ID_LINE = re.compile(r"\s*+[iｉ][dｄ]\s*+[:：](.*)", re.IGNORECASE)

_Lines = list[tuple[int, str]]  # each with its line in the file


class Named(NamedTuple):
    """A question that has not been read yet."""

    id: str
    line: int
    lines: _Lines

    @property
    def source(self) -> str:
        return "\n".join(line for _, line in self.lines)


def split_questions(text: str, numbers: list[int], mistakes: Mistakes) -> list[Named]:
    """What comes before the first question, such as ``shuffle: yes``, holds for each."""
    shared: _Lines = []
    found: list[Named] = []
    is_begun = False
    for number, line in _lines(text, numbers):
        if named := _ID_LINE.fullmatch(line):
            found.append(Named(read_id(named[1], number, mistakes), number, []))
            is_begun = False
            continue
        if starts_question(line):
            if is_begun or not found:
                mistakes.add(number, Phrase("lesson_file.no_id", question=quote(line.strip())))
                found.append(Named("", number, []))
            is_begun = True
        (found[-1].lines if found else shared).append((number, line))
    if not found:
        mistakes.add(numbers[0], Phrase("lesson_file.no_questions"))
    # Only the first few, so that time stays linear. More than two are a mistake anyway.
    return [one._replace(lines=one.lines and shared[:5] + one.lines) for one in found]


def read_wording(named: Named, pictures: Pictures | None, mistakes: Mistakes) -> Wording | None:
    if not named.lines:
        mistakes.add(named.line, Phrase("lesson_file.id_alone"))
        return None
    with mistakes.at(named.line):
        try:
            return Wording(named.id, named.source, _only(read_questions(named.source, pictures)))
        except QuestionsError as error:
            for number, why in error.mistakes:
                mistakes.add(named.lines[number - 1][0], why)
    return None


def stored_wording(question_id: str, source: str, folder: Path | None) -> Wording:
    """A question as it was saved with an answer. Its picture may have gone since."""
    questions = read_stored(source, PictureFolder(folder) if folder else None)
    return Wording(question_id, source, _only(questions))


def _only(questions: list[Question]) -> Question:
    if len(questions) > 1:
        raise InputError(Phrase("lesson_file.no_id", question=quote(questions[1].prompt())))
    return questions[0]


def _lines(text: str, numbers: list[int]) -> Iterator[tuple[int, str]]:
    for number, whole_line in zip(numbers, text.split("\n"), strict=False):
        for line in LINE_BREAK.split(whole_line):
            if fold(line) and not fold(line).startswith("#"):
                yield number, line
