"""Reads questions in our own format, and reports every mistake with its line."""

import re
from collections.abc import Sequence
from itertools import takewhile

from .. import formulas
from .._base import InputError, Pictures
from .._i18n import Phrase, Written, joined
from ._answer_kinds import kind_of
from ._lines import Line, Mistakes, Numbered, lines, numbered_lines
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


def read_questions(text: str, pictures: Pictures | None = None) -> list[Question]:
    """Lines of ``keyword: text``, and no other format."""
    check_size(len(text))
    return read_lines(numbered_lines(text), pictures)


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(Phrase("quiz_file.too_large", limit=MAX_FILE_BYTES // 1000))


def read_lines(
    numbered: Numbered, pictures: Pictures | None, is_stored: bool = False
) -> list[Question]:
    mistakes: Mistakes = []
    read = list(lines(numbered, mistakes))
    settings = list(takewhile(lambda line: line.key in SETTINGS, read))
    blocks = _blocks(read[len(settings) :], mistakes)
    if len(blocks) > MOST_QUESTIONS:
        too_many = Phrase("quiz_file.too_many", limit=MOST_QUESTIONS)
        mistakes.append((blocks[MOST_QUESTIONS][0].number, too_many))
    defaults = read_settings(settings, mistakes)
    built = [
        QuestionBuilder(_with_answers(block), mistakes, pictures, is_stored).question(defaults)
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


def _with_answers(block: list[Line]) -> list[Line]:
    """``answer:`` is the right option where there are wrong ones, and else is typed."""
    answers = [re.split("[|｜]{2}", line.text) for line in block if line.key == "answer"]
    if any(line.key in ("right", "wrong") for line in block):
        kinds = {"right"}
    else:
        texts = {formulas.typeset(part).strip() for parts in answers for part in parts}
        kinds = {kind_of(text, block[0].text) for text in texts}
    key = kinds.pop() if len(kinds) == 1 else "type"
    return [line._replace(key=key) if line.key == "answer" else line for line in block]


def _report(mistakes: Mistakes) -> Phrase:
    in_order = sorted(mistakes, key=lambda mistake: mistake[0])
    return listed_mistakes([Phrase("quiz_file.line", line=n, what=what) for n, what in in_order])


def listed_mistakes(mistakes: Sequence[Phrase]) -> Phrase:
    """The first few, each on a line."""
    more = len(mistakes) - _MOST_REPORTED
    last = Phrase("quiz_file.more", count=more) if more > 0 else None
    return joined([*mistakes[:_MOST_REPORTED], last], Written("\n"))
