"""Writes CSV that a spreadsheet opens with its text left as text."""

import csv
import io
import re
from collections.abc import Iterable

from ._text import fold

Cell = str | int | None

# Excel would turn these into a date, a time or another number.
_NUMBER_LIKE = re.compile(r"[0-9]+([-/:,][0-9]+)+")


def spreadsheet(rows: Iterable[Iterable[Cell]]) -> str:
    """The rows as CSV, after the byte order mark that makes Excel read it as UTF-8."""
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
