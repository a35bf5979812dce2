"""Writes CSV and xlsx that a spreadsheet opens with its text left as text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from ._text import fold

Cell = str | float | date | None

# Excel would turn these into a date, a time or another number.
_NUMBER_LIKE = re.compile(
    r"[0-9]+([-/:,][0-9]+)+|0[0-9]+|[0-9]{12,}|[0-9.]+e[-+]?[0-9]+|([0-9]+[年月日時分]){2,}"
)
_COLUMN_WIDTHS = 7, 44  # the least and the most, in characters


def spreadsheet(rows: Iterable[Iterable[Cell]]) -> str:
    """The rows as CSV, after the byte order mark that makes Excel read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return "\ufeff" + text.getvalue()


def workbook(sheets: Mapping[str, Sequence[Sequence[Cell]]], frozen_columns: int) -> bytes:
    """An xlsx file of sheets by name. The first row of each is its headings."""
    from openpyxl import Workbook  # on first use, since it is slow to import
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book, file = Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = f"{get_column_letter(frozen_columns + 1)}2"
        for number, column in enumerate(zip(*rows[:200], strict=True), 1):
            sheet.column_dimensions[get_column_letter(number)].width = _width(column)
        for number, row in enumerate(rows):
            cells: list[object] = list(row)
            for place, value in enumerate(row):
                if not isinstance(value, str):
                    continue
                text = cells[place] = ILLEGAL_CHARACTERS_RE.sub("", value)
                if number == 0 or text.startswith(("=", "#")):
                    cell = cells[place] = WriteOnlyCell(sheet, text)
                    cell.data_type = "s"  # or "=1+1" would be a formula, and "#N/A" an error
                if number == 0:
                    cell.font = Font(bold=True)
                    cell.alignment = Alignment(wrap_text=True, vertical="top")
            sheet.append(cells)
    book.save(file)
    return file.getvalue()


def _width(column: Sequence[Cell]) -> int:
    def width(cell: Cell) -> int:
        return sum(1 if letter.isascii() else 2 for letter in str(cell or ""))

    least, most = _COLUMN_WIDTHS
    return min(max(least, width(column[0]) // 3, *map(width, column[1:])) + 2, most)


def _as_text(cell: str) -> str:
    plain = fold(cell)
    # Some locales split cells at semicolons, so a formula could also start after one.
    safe = re.sub(r";(?=[\s\"]*[-=+@＝＋－＠])", ";'", cell)
    is_risky = plain.startswith(("=", "+", "-", "@")) or _NUMBER_LIKE.fullmatch(plain)
    return "'" + safe if is_risky else safe
