"""Which columns hold a student's number and name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..._base import fold
from ..model import limits
from ._headings import NAMING, NUMBERING
from ._rows import Row, is_kana, number_in

_NO_NAME = re.compile(r"[0-9].*|.+@.+|.*組|(class|year|grade) .*|[男女]子?|(fe)?male|boy|girl")


class Columns(NamedTuple):
    number: int | None
    names: list[int]


def find_columns(kinds: Sequence[str | None], rows: Sequence[Row]) -> list[Columns]:
    """The number and name columns: several sets, where a list is printed side by side."""
    if not kinds:
        everything = range(min(50, max(len(row.cells) for row in rows)))
        return [Columns(_number_by_look(everything, rows), _names_by_look(everything, rows))]
    first = next(kind for kind in kinds if kind in NAMING + NUMBERING)
    starts = [column for column, kind in enumerate(kinds) if kind == first]
    if sum(kind in NUMBERING for kind in kinds) < len(starts) or len(starts) > limits.GUESTS:
        starts = starts[:1]
    edges = [0, *starts[1:], len(kinds)]
    return [_by_heading(kinds, range(*edges[i : i + 2]), rows) for i in range(len(starts))]


def _by_heading(kinds: Sequence[str | None], span: range, rows: Sequence[Row]) -> Columns:
    first = {kinds[column]: column for column in reversed(span)}
    unknown = [column for column in span if kinds[column] is None][:50]
    number = next((first[kind] for kind in NUMBERING if kind in first), None)
    if number is not None and kinds[number] == "id" and not _can_number(number, rows):
        number = None  # the school's own, and too long to pick from a list
    if number is None:
        number = next((column for column in unknown[:1] if _counts_up(column, rows)), None)
    # Beside a surname, "Name" is the given one.
    pairs = (("family", "given"), ("family", "name"), ("name",), ("family",), ("given",))
    wanted = next((pair for pair in pairs if all(kind in first for kind in pair)), ())
    names = sorted(first[kind] for kind in wanted) or _names_by_look(unknown, rows)
    return Columns(number, names or ([first["reading"]] if "reading" in first else []))


def _numbers(column: int, rows: Sequence[Row]) -> list[int]:
    return [n for row in rows if (n := number_in(row.cell(column))) is not None]


def _can_number(column: int, rows: Sequence[Row]) -> bool:
    found = _numbers(column, rows)
    return 2 * len(found) >= len(rows) and 2 * sum(
        n <= limits.HIGHEST_NUMBER for n in found
    ) >= len(found)


def _counts_up(column: int, rows: Sequence[Row]) -> bool:
    return _numbers(column, rows) == list(range(1, len(rows) + 1))


def _number_by_look(columns: Sequence[int], rows: Sequence[Row]) -> int | None:
    """Guess the column of student numbers. Year and class are numbers too, but they repeat."""
    fitting = [column for column in columns if _can_number(column, rows)]
    return max(fitting, key=lambda column: len(set(_numbers(column, rows))), default=None)


def _names_by_look(columns: Sequence[int], rows: Sequence[Row]) -> list[int]:
    def values(column: int) -> list[str]:
        return [fold(row.cell(column)) for row in rows if row.cell(column)]

    def holds_names(column: int) -> bool:
        found = values(column)
        others = sum(bool(_NO_NAME.fullmatch(v)) or number_in(v) is not None for v in found)
        are_letters = all(len(v) == 1 and v.isascii() for v in found)  # a class, or M and F
        is_constant = len(found) > 2 and len(set(found)) == 1
        return 2 * others < len(found) and not are_letters and not is_constant

    named = [column for column in columns if holds_names(column)]
    if len(named) < 2 or named[1] != named[0] + 1:
        return named[:1]
    first, second = values(named[0]), values(named[1])
    is_whole = 2 * sum(" " in value for value in first) > len(first)
    is_reading = all(map(is_kana, second)) and not all(map(is_kana, first))
    is_note = 2 * len(second) <= len(first)
    return named[:1] if is_whole or is_reading or is_note else named[:2]
