"""Marked answers as a table for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from .._base import fold
from .._i18n import say
from ._question import Mark, Question

Cell = str | int | None

_COLUMNS = ("attempt", "number", "question", "given", "correct", "answer", "misconception")
# Excel would turn these into a date, a time or another number.
_NUMBER_LIKE = re.compile(r"[0-9]+([-/:,][0-9]+)+")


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


def spreadsheet(rows: Iterable[Iterable[Cell]]) -> str:
    """Without the byte order mark, Excel would not read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return "\ufeff" + text.getvalue()


def _as_text(cell: str) -> str:
    plain = fold(cell)
    # Some locales split cells at semicolons, so a formula could also start after one.
    safe = re.sub(r";(?=[\s\"]*[-=+@＝＋－＠])", ";'", cell)
    is_risky = plain.startswith(("=", "+", "-", "@")) or _NUMBER_LIKE.fullmatch(plain)
    return "'" + safe if is_risky else safe
