"""The reply to "room_list". frontend/teacher/ListReader.protocol.ts has its types."""

from ..._base import InputError, Json, as_int, choose, field_of
from ..._i18n import Phrase
from ._columns import Columns
from ._doubt import Doubt
from ._grid import LAYOUTS, Grid, grid_of, open_sheets
from ._reading import Reading, read_grid
from ._roster import pick_sheet

_LONGEST_CELL = 80
_MOST_CHARACTERS = 100_000  # in the whole grid, so that a mark book fits in one message


def preview_roster(content: bytes | str, message: Json, lang: str) -> Json:
    """A list that cannot be read is no error here, since another encoding or sheet may mend it."""
    layout = message.get("layout")
    layout = None if layout is None else choose("layout", layout, LAYOUTS)
    names: list[str] = []
    sheet = None
    try:
        sheets = open_sheets(content, message.get("encoding"))
        names = [sheet.name for sheet in sheets if sheet.name]
        sheet, doubts = pick_sheet(sheets, message.get("sheet"))
        grid = grid_of(sheet, layout)
    except InputError as error:
        grid, doubts = Grid([], layout or LAYOUTS[0]), []
        reading = Reading(Columns([], []), [], {}, [Doubt("fault", error.args[0])])
    else:
        reading = read_grid(grid, _columns(message, grid), _decided(message, grid))
    cells = sum(bool(cell) for row in grid.rows for cell in row.cells)
    longest = min(_LONGEST_CELL, _MOST_CHARACTERS // (cells + 1) + 1)
    return {
        "sheets": names,
        "sheet": sheet.name if sheet else "",
        "layout": grid.layout,
        "rows": [
            {"line": row.line, "cells": [_short(c, longest) for c in row.cells], "isStudent": is_in}
            for row, is_in in zip(grid.rows, reading.is_student, strict=True)
        ],
        "columns": reading.columns._asdict(),
        "students": [list(student) for student in reading.students.items()],
        "doubts": [
            {"about": about, "words": words.say(lang), "rows": [*rows], "columns": [*columns]}
            for about, words, rows, columns in doubts + reading.doubts
        ],
    }


def _short(cell: str, longest: int) -> str:
    return cell if len(cell) <= longest else cell[:longest] + "…"


def _indexes(holder: Json, name: str, count: int) -> list[int]:
    indexes = field_of(holder, name, list) if name in holder else []
    if not all(as_int(index) in range(count) for index in indexes):
        raise InputError(Phrase("session.malformed", name=name))
    return list(dict.fromkeys(indexes))


def _columns(message: Json, grid: Grid) -> Columns | None:
    if message.get("columns") is None:
        return None
    chosen, width = field_of(message, "columns", dict), len(grid.rows[0].cells)
    return Columns(sorted(_indexes(chosen, "numbers", width)), _indexes(chosen, "names", width))


def _decided(message: Json, grid: Grid) -> dict[int, bool]:
    taken, left = (_indexes(message, name, len(grid.rows)) for name in ("take", "leave"))
    return dict.fromkeys(taken, True) | dict.fromkeys(left, False)
