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


class Verdict(NamedTuple):
    """``doubt`` is the key of the question to ask, if there is one."""

    is_student: bool
    doubt: str = ""


_IN, _OUT = Verdict(is_student=True), Verdict(is_student=False)
_MAYBE_IN = Verdict(is_student=True, doubt="roster.unlike")
_MAYBE_OUT = Verdict(is_student=False, doubt="roster.unlike")


def propose_rows(grid: Grid, columns: Columns) -> list[Verdict]:
    start = first_below_headings(grid)
    used = sorted(columns.numbers + columns.names)
    body = {i: row for i, row in enumerate(grid.rows) if i >= start and not row.is_heading}
    if columns.numbers:
        verdicts = {index: _numbered(row, columns) for index, row in body.items()}
    else:
        verdicts = _unnumbered(body, columns.names, grid.is_cut)
    for index in _readings(body, columns):
        verdicts[index] = Verdict(is_student=False, doubt="roster.reading")

    titles = {i for i, row in body.items() if any(map(is_title, [row.text(used), row.text()]))}
    students = [index for index, verdict in verdicts.items() if verdict == _IN]
    if len(titles) < len(body) - len(titles) or not titles.intersection(students):
        _set_titles_aside(verdicts, {i for i in titles if _is_only_title(body[i], used)}, columns)

    shapes = {_shape(grid.rows[index]) for index in students}
    for index, row in enumerate(grid.rows):
        if row.is_heading and index >= start:
            is_repeat = any(row.cells == other.cells for other in grid.rows[:start])
            verdicts[index] = _OUT if is_repeat else _MAYBE_OUT
        elif index < start and not row.is_heading and not any(map(is_title, row.cells)):
            verdicts[index] = _MAYBE_OUT if _shape(row) in shapes else _OUT
    return [verdicts.get(index, _OUT) for index in range(len(grid.rows))]


def _shape(row: Row) -> tuple[str, ...]:
    return tuple(map(look_of, row.cells))


def _is_only_title(row: Row, used: list[int]) -> bool:
    """A student's own row may name their class, but not in the place of their name."""
    return is_title(row.text(used)) or is_title(next(filter(None, row.cells), ""))


def _set_titles_aside(verdicts: dict[int, Verdict], titles: set[int], columns: Columns) -> None:
    students = [i for i, verdict in verdicts.items() if verdict.is_student and i not in titles]
    for index in titles:
        is_among = bool(students) and students[0] < index < students[-1]
        has_number = bool(columns.numbers) and verdicts[index].is_student
        verdicts[index] = _MAYBE_OUT if is_among or has_number else _OUT


def _is_broken(row: Row, names: list[int]) -> bool:
    return any(_BROKEN.fullmatch(row.cells[column]) for column in names)


def _numbered(row: Row, columns: Columns) -> Verdict:
    if any(number_in(row.cells[column]) is not None for column in columns.numbers):
        return _MAYBE_IN if _is_broken(row, columns.names) else _IN
    if row.text(columns.numbers + columns.names):
        return Verdict(is_student=False, doubt="roster.unnumbered")
    return _OUT


def _unnumbered(body: dict[int, Row], names: list[int], is_cut: bool) -> dict[int, Verdict]:
    """With no numbers to go by, a student's row is one that is like the others."""
    shapes = {index: _shape(row) for index, row in body.items()}
    usual = {}
    for column, looks in enumerate(zip(*shapes.values(), strict=True)):
        look = Counter(reversed(looks)).most_common(1)[0][0]
        if look != "empty" and not (is_cut and column in names[1:]):
            usual[column] = look
    texts = {index: row.text(names) for index, row in body.items()}
    are_plain = not mostly(_NOT_IN_A_NAME.search(text) for text in texts.values())
    unlike = {i: sum(shapes[i][c] != look for c, look in usual.items()) for i in body}
    apart = set() if usual.keys() - names else _apart(body, texts)

    verdicts = {}
    for index, text in texts.items():
        is_unlike = unlike[index] > 0 and 2 * unlike[index] >= len(usual)
        is_end = index in (min(body), max(body))
        words = [*body[index].cells, text] if index == min(body) else []
        if not text:
            verdicts[index] = _OUT if is_unlike else _MAYBE_OUT
        elif (are_plain and _NOT_IN_A_NAME.search(text)) or (is_unlike and unlike[index] > 1):
            verdicts[index] = _MAYBE_OUT
        elif _may_be_headings(words, [texts[i] for i in body if i != index]):
            verdicts[index] = _MAYBE_OUT
        elif (is_unlike and is_end) or index in apart or _is_broken(body[index], names):
            verdicts[index] = _MAYBE_IN
        else:
            verdicts[index] = _IN
    return verdicts


def _may_be_headings(cells: list[str], other_names: list[str]) -> bool:
    is_worded = any(hints_at("name", cell) or meaning(cell) == "other" for cell in cells)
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
