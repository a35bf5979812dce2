"""A grid and the teacher's choices, read as students and as what is still in doubt."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..._base import InputError, fold, quote
from ..._i18n import Phrase
from ..model import limits, read_name
from ._cells import number_in
from ._columns import Columns, propose_columns
from ._doubt import Doubt
from ._grid import Grid, Row, at_line
from ._rows import propose_rows


class Reading(NamedTuple):
    columns: Columns
    is_student: list[bool]
    students: dict[int, str]
    doubts: list[Doubt]


def read_grid(grid: Grid, columns: Columns | None, decided: Mapping[int, bool]) -> Reading:
    """What the teacher has chosen stands. The rest is proposed."""
    columns, doubts = propose_columns(grid) if columns is None else (columns, [])
    verdicts = propose_rows(grid, columns)
    asked = defaultdict(list)
    for index, verdict in enumerate(verdicts):
        if verdict.doubt and index not in decided:
            asked[verdict].append(index)
    for verdict, indexes in asked.items():
        row = grid.rows[indexes[0]]
        what = Phrase(verdict.doubt, text=quote(row.text()), count=len(indexes))
        doubts.append(Doubt("rows", at_line(row.line, what), tuple(indexes)))
    is_student = [decided.get(index, v.is_student) for index, v in enumerate(verdicts)]
    students, faults = _students(grid, columns, is_student)
    if not (students or doubts or faults):
        faults = [Doubt("fault", Phrase("roster.empty"))]
    # Only the first fault is put into words, since one wrong column makes one in every row.
    rows = tuple(sorted({index for fault in faults for index in fault.rows}))
    doubts += [fault._replace(rows=rows) for fault in faults[:1]]
    return Reading(columns, is_student, students, doubts)


def listed_name(typed: str) -> str:
    """A number on a list needs no name."""
    return read_name(typed, limits.LISTED_NAME_LENGTH) if fold(typed) else ""


def _students(
    grid: Grid, columns: Columns, is_student: list[bool]
) -> tuple[dict[int, str], list[Doubt]]:
    lists = columns.lists()
    if len(lists) > 1 and not all(names for _, names in lists):
        return {}, [Doubt("fault", Phrase("roster.two_numbers"), columns=tuple(columns.numbers))]
    students: dict[int, str] = {}
    found_in: dict[int, int] = {}
    faults = []
    for column, names in lists:
        for index, row in enumerate(grid.rows):
            if not is_student[index] or (column is not None and not row.text([column, *names])):
                continue
            try:
                name = listed_name(row.text(names))
                number = len(students) + 1 if column is None else _number(row, column, name)
                if len(students) == limits.GUESTS:
                    raise InputError(Phrase("roster.long", limit=limits.GUESTS))
            except InputError as error:
                faults.append(Doubt("fault", at_line(row.line, error.args[0]), (index,)))
                continue
            if number in students:
                twice = Phrase("roster.twice", number=number, line=grid.rows[found_in[number]].line)
                faults.append(Doubt("fault", at_line(row.line, twice), (found_in[number], index)))
            else:
                students[number], found_in[number] = name, index
    return dict(sorted(students.items())), faults


def _number(row: Row, column: int, name: str) -> int:
    cell = row.cells[column]
    if not cell:
        raise InputError(Phrase("roster.no_number", name=quote(name)))
    number = number_in(cell)
    if number is None or not 1 <= number <= limits.HIGHEST_NUMBER:
        high = limits.HIGHEST_NUMBER
        raise InputError(Phrase("roster.bad_number", value=quote(cell), high=high))
    return number
