"""Reads a teacher's question file, and reports every mistake with its line."""

import os
from itertools import takewhile

from .._base import InputError, PictureFolder, cause_of, decode_text, is_formatted, quote, read_path
from .._i18n import Phrase, Written, joined
from ._lines import Line, Mistakes, lines
from ._question import Question
from ._question_builder import SETTINGS, QuestionBuilder, read_settings

MOST_QUESTIONS = 100
MAX_FILE_BYTES = 200_000
_MOST_REPORTED = 20


class QuestionsError(InputError):
    """Questions that cannot be read. ``mistakes`` holds each cause with its line."""

    def __init__(self, mistakes: Mistakes) -> None:
        super().__init__(_report(mistakes))
        self.args, self.mistakes = (mistakes,), mistakes


def load(path: str | os.PathLike[str]) -> list[Question]:
    """The questions in a text file, in UTF-8, UTF-16 or Shift JIS. See ``parse``."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(Phrase("quiz_file.not_a_path", value=quote(path)))
    if "\n" in str(path):
        raise InputError(Phrase("quiz_file.text_for_path"))
    place = read_path(path).absolute()
    try:
        with place.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(Phrase("quiz_file.not_found", path=place)) from None
    except OSError as error:
        reason = cause_of(error)
        raise InputError(Phrase("quiz_file.unreadable", path=place, reason=reason)) from error
    _check_size(len(data))
    if is_formatted(data):
        raise InputError(Phrase("quiz_file.not_plain"))
    return _read(decode_text(data), PictureFolder(place.parent))


def parse(text: str) -> list[Question]:
    """Questions written as lines of ``keyword: text``; a ``ValueError`` lists the mistakes.

    >>> parse("question: Which element has one proton? || 陽子が1個の元素は？\\nelement: H")
    [<Question type: Which element has one proton?>]
    """
    if not isinstance(text, str):
        raise InputError(Phrase("quiz_file.not_text", value=quote(text)))
    return read_questions(text)


def read_questions(text: str, pictures: PictureFolder | None = None) -> list[Question]:
    _check_size(len(text))
    return _read(text, pictures)


def read_stored(text: str, pictures: PictureFolder | None = None) -> list[Question]:
    r"""Questions that were saved with answers. An open ``\ce{`` or a lost picture is forgiven."""
    _check_size(len(text))
    return _read(text, pictures, is_stored=True)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(Phrase("quiz_file.too_large", limit=MAX_FILE_BYTES // 1000))


def _read(text: str, pictures: PictureFolder | None, is_stored: bool = False) -> list[Question]:
    mistakes: Mistakes = []
    read = list(lines(text, mistakes))
    settings = list(takewhile(lambda line: line.key in SETTINGS, read))
    blocks = _blocks(read[len(settings) :], mistakes)
    if len(blocks) > MOST_QUESTIONS:
        too_many = Phrase("quiz_file.too_many", limit=MOST_QUESTIONS)
        mistakes.append((blocks[MOST_QUESTIONS][0].number, too_many))
    defaults = read_settings(settings, mistakes)
    built = [
        QuestionBuilder(block, mistakes, pictures, is_stored).question(defaults)
        for block in blocks[:MOST_QUESTIONS]
    ]
    if mistakes:
        raise QuestionsError(mistakes)
    if not built:
        raise InputError(Phrase("quiz_file.empty"))
    return [question for question in built if question]


def _blocks(read: list[Line], mistakes: Mistakes) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in read:
        if line.key == "question":
            blocks.append([line])
        elif blocks:
            blocks[-1].append(line)
        elif line is read[0] and line.key:
            mistakes.append((line.number, Phrase("quiz_file.question_first")))
    return blocks


def _report(mistakes: Mistakes) -> Phrase:
    in_order = sorted(mistakes, key=lambda mistake: mistake[0])
    said = [Phrase("quiz_file.line", line=n, what=what) for n, what in in_order[:_MOST_REPORTED]]
    if len(mistakes) > _MOST_REPORTED:
        said.append(Phrase("quiz_file.more", count=len(mistakes) - _MOST_REPORTED))
    return joined(said, Written("\n"))
