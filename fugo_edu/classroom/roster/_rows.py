"""Proposes the rows that are students. One is left out unasked only if its words say why."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ._cells import is_kana, look_of, mostly, number_in
from ._columns import Columns, first_below_headings
from ._grid import Grid, Row
from ._headings import hints_at, is_title, meaning

# What a spreadsheet leaves in place of a name, and two lines in one cell.
_BROKEN = re.compile(r"#[A-Z/0]+[!?]?|=[A-Z].*|=.*!.*|[0-9]+|.*\n.*", re.DOTALL)
_NOT_IN_A_NAME = re.compile(r"[\d:：@]")
_MOST_TITLES = 4


class Verdict(NamedTuple):
    """``doubt`` is the key of the question to ask, if there is one."""

    is_student: bool
    doubt: str = ""


_IN, _OUT = Verdict(is_student=True), Verdict(is_student=False)
_MAYBE_IN = Verdict(is_student=True, doubt="roster.unlike")
_MAYBE_OUT = Verdict(is_student=False, doubt="roster.unlike")


def propose_rows(grid: Grid, columns: Columns) -> list[Verdict]:
    start = first_below_headings(grid)
    below = {i: row for i, row in enumerate(grid.rows) if i >= start and not row.is_heading}
    titles = _titles(below, columns)
    body = {index: row for index, row in below.items() if index not in titles}
    if columns.numbers:
        verdicts = {index: _numbered(row, columns) for index, row in body.items()}
    else:
        verdicts = _unnumbered(body, columns.names, is_cut=grid.is_cut, is_headed=start > 0)
    for index in _readings(body, columns):
        verdicts[index] = Verdict(is_student=False, doubt="roster.reading")

    students = [index for index, verdict in verdicts.items() if verdict.is_student]
    shapes = {_shape(grid.rows[index]) for index in students}
    for index, row in enumerate(grid.rows):
        if index in titles:
            is_among = bool(students) and students[0] < index < students[-1]
            is_doubted = is_among or _numbered(row, columns).is_student
        elif row.is_heading:  # they may be repeated on each printed page
            is_doubted = index >= start and all(row.cells != r.cells for r in grid.rows[:start])
        elif index < start:
            is_doubted = _shape(row) in shapes and not any(map(is_title, row.cells))
        else:
            continue
        verdicts[index] = _MAYBE_OUT if is_doubted else _OUT
    return [verdicts[index] for index in range(len(grid.rows))]


def _shape(row: Row) -> tuple[str, ...]:
    return tuple(map(look_of, row.cells))


def _titles(rows: dict[int, Row], columns: Columns) -> set[int]:
    """Titles and totals, by their words."""
    used = sorted(columns.numbers + columns.names)
    titles = _worded({index: row.text(used) for index, row in rows.items()})
    openings = _worded({index: next(filter(None, row.cells), "") for index, row in rows.items()})
    titles |= {index for index in openings if not all(rows[index].cells[c] for c in used)}
    # Such as "Term 2", alone above wider rows.
    for index, row in rows.items():
        is_alone = not any(row.cells[1:]) and mostly(any(r.cells[1:]) for r in rows.values())
        if index not in titles and not (is_alone and re.match(r"\D+ \d", row.cells[0])):
            break
        titles.add(index)
    return titles


def _worded(texts: dict[int, str]) -> set[int]:
    """What most rows have is the students' class and makes no title."""
    found = {index for index, text in texts.items() if is_title(text)}
    is_usual = 2 * len(found) > len(texts) and (len(found) > _MOST_TITLES or max(texts) in found)
    return set() if is_usual else found


def _is_broken(row: Row, names: list[int]) -> bool:
    return any(_BROKEN.fullmatch(row.cells[column]) for column in names)


def _numbered(row: Row, columns: Columns) -> Verdict:
    if any(number_in(row.cells[column]) is not None for column in columns.numbers):
        return _MAYBE_IN if _is_broken(row, columns.names) else _IN
    if row.text(columns.numbers + columns.names):
        return Verdict(is_student=False, doubt="roster.unnumbered")
    return _OUT


def _unnumbered(
    body: dict[int, Row], names: list[int], *, is_cut: bool, is_headed: bool
) -> dict[int, Verdict]:
    """With no numbers to go by, a student's row is one that is like the others."""
    shapes = {index: _shape(row) for index, row in body.items()}
    usual = {}
    for column, looks in enumerate(zip(*shapes.values(), strict=True)):
        look = Counter(reversed(looks)).most_common(1)[0][0]
        if look != "empty" and not (is_cut and column in names[1:]):
            usual[column] = look
    texts = {index: row.text(names) for index, row in body.items()}
    no_names = {i for i, t in texts.items() if _NOT_IN_A_NAME.search(t) or look_of(t) != "words"}
    if 2 * len(no_names) > len(texts):  # such as "Student 01"
        no_names = set()
    unlike = {i: sum(shapes[i][c] != look for c, look in usual.items()) for i in body}
    apart = set() if usual.keys() - names else _apart(body, texts)

    verdicts = {}
    for index, text in texts.items():
        is_unlike = unlike[index] > 0 and 2 * unlike[index] >= len(usual)
        is_end = index in (min(body), max(body))
        is_first = index == min(body) and not is_headed
        may_be_headings = is_first and _may_be_headings(body[index], usual, [*texts.values()][1:])
        if not text:
            verdicts[index] = _OUT if is_unlike else _MAYBE_OUT
        elif may_be_headings or index in no_names or (is_unlike and unlike[index] > 1):
            verdicts[index] = _MAYBE_OUT
        elif (is_unlike and is_end) or index in apart or _is_broken(body[index], names):
            verdicts[index] = _MAYBE_IN
        else:
            verdicts[index] = _IN
    return verdicts


def _may_be_headings(row: Row, usual: dict[int, str], other_names: list[str]) -> bool:
    if any(look_of(row.cells[column]) == "words" != look for column, look in usual.items()):
        return True
    is_worded = any(hints_at("name", cell) or meaning(cell) == "other" for cell in row.cells)
    return is_worded and not mostly(hints_at("name", name) for name in other_names)


def _apart(body: dict[int, Row], texts: dict[int, str]) -> set[int]:
    """Rows at either end that a blank line sets apart, or that alone have a name of one word."""
    order = list(body)
    gaps = [n for n, (a, b) in enumerate(pairwise(body.values()), 1) if b.line - a.line > 1]
    ends = (order[: gaps[0]], order[gaps[-1] :]) if gaps and 2 * len(gaps) < len(order) else ()
    apart = {i for end in ends if len(end) <= 2 and 2 * len(end) < len(order) for i in end}
    single = [index for index, text in texts.items() if len(text.split()) == 1]
    if len(order) > 4 and single in (order[:1], order[-1:]):
        apart.update(single)
    return apart


def _readings(body: dict[int, Row], columns: Columns) -> Iterator[int]:
    """Rows in kana, where every other row is: each student has a row for the reading."""
    named = {i: row.text(columns.names) for i, row in body.items() if row.text(columns.names)}
    kana = [index for index, name in named.items() if is_kana(name)]
    numbers = {number_in(body[index].text(columns.numbers)) for index in named} - {None}
    is_each_numbered = len(numbers) == len(named)
    if len(kana) > 1 and kana in (list(named)[::2], list(named)[1::2]) and not is_each_numbered:
        for index in kana:
            # Where the number is only beside the reading, that row must stay.
            cell = body[index].text(columns.numbers)
            if not cell or sum(row.text(columns.numbers) == cell for row in body.values()) > 1:
                yield index
