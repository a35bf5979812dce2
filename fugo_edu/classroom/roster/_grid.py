"""A workbook, a CSV file or pasted text as a grid of cells."""

import re
from itertools import accumulate
from typing import NamedTuple

from ..._base import (
    LINE_BREAK,
    InputError,
    Sheet,
    SheetCell,
    SheetRow,
    decode_text,
    is_formatted,
    read_csv,
    read_sheets,
)
from ..._i18n import Phrase
from ..model import limits
from ._cells import look_of, mostly, number_in
from ._headings import are_headings, is_heading_line
from ._lines import cut

LAYOUTS = ("columns", "lines", "cells")  # a student is a row of cells, a whole line, or a cell
_MOST_ROWS = 3 * limits.GUESTS  # a student may have a second row, for the reading
_WESTERN = ("cp1252", "mac-roman", "cp850")  # Excel's CSV for Windows, Macintosh and MS-DOS
_AS_CSV = str.maketrans("、，；", ",,;", "\ufeff\0\x1a")


class Row(NamedTuple):
    line: int
    cells: list[str]
    is_heading: bool = False

    def text(self, columns: list[int] | None = None) -> str:
        cells = self.cells if columns is None else [self.cells[column] for column in columns]
        return " ".join(" ".join(cells).split())


class Grid(NamedTuple):
    """Rows of equal length. If ``is_cut``, the columns are our own, and no heading is over one."""

    rows: list[Row]
    layout: str = "columns"
    is_cut: bool = False


def at_line(line: int, what: Phrase) -> Phrase:
    return Phrase("quiz_file.line", line=line, what=what)


def open_sheets(content: bytes | str, encoding: object) -> list[Sheet]:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if len(data) > limits.ROSTER_BYTES:
        raise InputError(Phrase("roster.large", limit=limits.ROSTER_BYTES // 1_000_000))
    if isinstance(content, str):
        return [_text_sheet(data.decode())]
    if is_formatted(data):
        return read_sheets(data)
    return [_text_sheet(decode_text(data, _WESTERN, encoding))]


def _text_sheet(text: str) -> Sheet:
    lines = LINE_BREAK.split(text.translate(_AS_CSV))
    sheet = read_csv("\n".join(lines))
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines if line.strip()]
    divided = [sheet.separator in line for line in bare]
    # Titles may outnumber a short list, but they do not end it.
    if sheet.separator == "\t" or mostly(divided) or divided[-2:] == [True, True]:
        if sheet.has_open_quote and sheet.rows:
            raise InputError(at_line(sheet.rows[-1].number, Phrase("roster.quote")))
        return sheet
    # A comma on a few lines is part of a name.
    whole = (re.sub(r'^"(.*)"$|^sep=.$', r"\1", line.strip()).strip(" \t,;") for line in lines)
    rows = (SheetRow(n, (SheetCell(line),)) for n, line in enumerate(whole, 1) if line)
    return Sheet(tuple(rows))


def grid_of(sheet: Sheet, layout: str | None) -> Grid:
    _check_length(len(sheet.rows))
    rows = [Row(row.number, [cell.text for cell in row.cells]) for row in sheet.rows]
    if layout == "lines":
        return Grid([Row(r.line, [r.text()], is_heading_line(r.text())) for r in rows], layout)
    grid = _in_columns(rows)
    cells = [Row(row.line, [cell]) for row in grid.rows for cell in row.cells if cell]
    looks = {look_of(cell.text()) for cell in cells}
    is_one_line = len(rows) == 1 and len(cells) > 2 and not grid.rows[0].is_heading
    is_a_list = looks == {"number"} or (looks == {"words"} and not grid.is_cut)
    if layout == "cells" or (layout is None and is_one_line and is_a_list):
        _check_length(len(cells))
        return Grid([row._replace(is_heading=are_headings(row.cells)) for row in cells], "cells")
    return grid


def _check_length(rows: int) -> None:
    if not rows:
        raise InputError(Phrase("roster.empty"))
    if rows > _MOST_ROWS:
        raise InputError(Phrase("roster.long", limit=limits.GUESTS))


def _in_columns(rows: list[Row]) -> Grid:
    if sum(map(any, zip(*(row.cells for row in rows), strict=True))) == 1:
        lines = [row.text() for row in rows]
        headings = [is_heading_line(line) for line in lines]
        body = [line for line, is_heading in zip(lines, headings, strict=True) if not is_heading]
        cells = cut(body, by_word=True) if body else [[""]]
        blank, below = [""] * (len(cells[0]) - 1), iter(cells)
        rows = [
            Row(row.line, [row.text(), *blank] if is_heading else next(below), is_heading)
            for row, is_heading in zip(rows, headings, strict=True)
        ]
        return Grid(rows, is_cut=True)
    rows = [row._replace(is_heading=are_headings(row.cells)) for row in rows]
    if not any(row.is_heading for row in rows):
        firsts = cut([row.cells[0] for row in rows], by_word=False)
        if mostly(number_in(cells[0]) and look_of(cells[-1]) == "words" for cells in firsts):
            pairs = zip(rows, firsts, strict=True)  # "1. Mori, Aki"
            rows = [Row(row.line, [*first, *row.cells[1:]]) for row, first in pairs]
    return Grid(list(accumulate(rows, _with_number_apart)))


def _with_number_apart(above: Row, row: Row) -> Row:
    """Someone added below "40, Aki" may be typed as "41 Jo"."""
    if len(row.cells) == 2 and not row.cells[1] and (last := number_in(above.cells[0])):
        [cells] = cut(row.cells[:1], by_word=False)
        if len(cells) == 2 and number_in(cells[0]) == last + 1:
            return row._replace(cells=cells)
    return row
