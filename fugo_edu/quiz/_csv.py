"""Marked answers as a table for a spreadsheet."""

from collections.abc import Mapping, Sequence

from .._base import Cell, spreadsheet
from .._i18n import say
from ._question import Mark, Question

_COLUMNS = ("attempt", "number", "question", "given", "correct", "answer", "misconception")


def as_csv(
    questions: Sequence[Question], attempts: Mapping[int, Mapping[int, Mark]], lang: str
) -> str:
    """One row an answer."""
    rows: list[list[Cell]] = [[say(f"quiz_sheet.column_{name}", lang) for name in _COLUMNS]]
    for attempt, marks in attempts.items():
        for index, mark in sorted(marks.items()):
            question, given = questions[index], mark._in_words(lang)
            asked, right, code = question.prompt(lang), question.answer(lang), mark.misconception
            rows.append([attempt, index + 1, asked, given, int(mark.correct), right, code])
    return spreadsheet(rows)
