"""Reads the bytes of a CSV, TSV or xlsx file as sheets of numbered rows of cells."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from .._i18n import Phrase
from ._errors import InputError
from ._text import decode_text, is_formatted
from ._workbook_looks import inline_scripts, number_text, picture_rows, with_scripts

MAX_SHEET_BYTES = 2_000_000
MAX_UNZIPPED_BYTES = 10_000_000
MAX_ROWS = 5000
MAX_COLUMNS = 200
_SEPARATORS = "\t;,，|"
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')


class SheetCell(NamedTuple):
    """A cell's text, trimmed. Only an xlsx file has kinds other than ``"text"``.

    A ``"number"`` has a decimal point and no grouping, and ends in % if Excel shows it so.
    A ``"formula"`` is one that was saved without its result. An ``"error"`` is such as #DIV/0!.
    """

    text: str
    kind: Literal["text", "number", "flag", "date", "formula", "error"] = "text"


class SheetRow(NamedTuple):
    """A row that is not blank. ``number`` is the one that a spreadsheet shows beside it."""

    number: int
    cells: tuple[SheetCell, ...]


class Sheet(NamedTuple):
    """Rows of equal length. A CSV file has a ``separator``, and an xlsx sheet a ``name``."""

    rows: tuple[SheetRow, ...]
    name: str = ""
    separator: str = ""
    picture_rows: frozenset[int] = frozenset()
    has_open_quote: bool = False  # which has taken the rest of a CSV file into the last cell


def read_sheets(data: bytes, also: tuple[str, ...] = (), *, as_shown: bool = False) -> list[Sheet]:
    """Every sheet that is neither hidden nor empty. ``also`` is as in ``decode_text``.

    With ``as_shown``, a workbook's numbers have the decimal places that Excel shows.
    """
    if len(data) > MAX_SHEET_BYTES:
        raise InputError(Phrase("sheet.too_large", limit=MAX_SHEET_BYTES // 1_000_000))
    if data.startswith(b"PK\x03\x04"):
        sheets = _xlsx(data, as_shown)
    elif is_formatted(data):
        raise InputError(Phrase("sheet.other_format"))
    else:
        sheets = [read_csv(decode_text(data, also))]
    return [sheet for sheet in sheets if sheet.rows]


def column_letters(index: int) -> str:
    """What a spreadsheet calls a column: A for 0, and AA for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _numbered(lines: Iterable[Iterable[SheetCell]]) -> tuple[SheetRow, ...]:
    rows = []
    for number, line in enumerate(lines, 1):
        cells = list(line)
        while cells and not cells[-1].text:
            cells.pop()
        if cells and (number > MAX_ROWS or len(cells) > MAX_COLUMNS):
            raise InputError(Phrase("sheet.too_long", rows=MAX_ROWS, columns=MAX_COLUMNS))
        if cells:
            rows.append((number, cells))
    width = max((len(cells) for _, cells in rows), default=0)
    return tuple(
        SheetRow(n, (*cells, *[SheetCell("")] * (width - len(cells)))) for n, cells in rows
    )


def read_csv(text: str) -> Sheet:
    """A CSV or TSV file's text, or cells that were pasted from a spreadsheet."""
    # Excel takes this first line as an instruction, and does not show it.
    stated = re.match(r'"?sep=([^\r\n"])"?(?:\r\n?|\n)', text, re.IGNORECASE)
    text = text[stated.end() :] if stated else text
    separator = stated[1] if stated else _separator(text)
    file = io.StringIO(text + "\n\n", newline="")  # so it ends in a blank row, or in a quotation
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True)
    try:
        lines = list(reader)
    except csv.Error:
        raise InputError(Phrase("sheet.bad_line", line=reader.line_num)) from None
    rows = _numbered([SheetCell(cell.strip()) for cell in line] for line in lines)
    return Sheet(rows, separator=separator, has_open_quote=bool(lines[-1]))


def _separator(text: str) -> str:
    """The one on most lines. ``csv.Sniffer`` is misled by title rows and by decimal commas."""
    lines = re.sub(r'"[^"]*"|(?<=\d),(?=\d)', "", text).splitlines()[:MAX_ROWS]
    counts = {mark: sum(mark in line for line in lines) for mark in _SEPARATORS}
    most = max(counts.values())
    # A mark that is in no more than a title or a note leaves the commas between digits.
    return max(counts, key=counts.__getitem__) if most * 3 > sum(map(bool, lines)) else ","


def _xlsx(data: bytes, as_shown: bool) -> list[Sheet]:
    import zipfile

    import openpyxl  # on first use, since the engines need only the standard library

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED_BYTES:
                limit = MAX_UNZIPPED_BYTES // 1_000_000
                raise InputError(Phrase("sheet.too_large_unzipped", limit=limit))
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            # One reading gives the results of formulas, and the other tells which have none.
            results, formulas = (
                openpyxl.load_workbook(
                    io.BytesIO(data), read_only=True, data_only=only, rich_text=only
                )
                for only in (True, False)
            )
            sheets: list[Any] = list(zip(results.worksheets, formulas.worksheets, strict=True))
            for shown, _ in sheets[:1]:  # all sheets share this list
                shown._shared_strings[:] = map(with_scripts, shown._shared_strings)
            return [
                _sheet(shown, typed, archive, as_shown)
                for shown, typed in sheets
                if shown.sheet_state == "visible"
            ]
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever zipfile and the XML parser raise
        raise InputError(Phrase("sheet.damaged")) from None


def _sheet(shown: Any, typed: Any, archive: Any, as_shown: bool) -> Sheet:
    xml = archive.read(shown._worksheet_path)  # a read-only sheet does not list its merged cells
    # Some programs write a wrong size, and openpyxl would cut the sheet to it.
    shown.reset_dimensions()
    typed.reset_dimensions()
    rich, lines = inline_scripts(xml), zip(shown.iter_rows(), typed.iter_rows(), strict=True)
    rows = _numbered(_cells(*line, rich, as_shown) for line in lines)
    pictures = picture_rows(archive, shown._worksheet_path)
    return Sheet(_fill_merged(rows, xml), name=shown.title, picture_rows=pictures)


def _cells(
    shown: Iterable[Any], typed: Iterable[Any], rich: Mapping[str, str], as_shown: bool
) -> Iterator[SheetCell]:
    for cell, source in zip(shown, typed, strict=True):
        value = cell.value
        if value is None:
            # A formula whose result is empty text has the type "str".
            is_unsaved = source.data_type == "f" and cell.data_type == "n"
            formula = str(getattr(source.value, "text", source.value))
            yield SheetCell(formula, "formula") if is_unsaved else SheetCell("")
        elif isinstance(value, str):
            text = rich.get(cell.coordinate, value) if rich else value
            yield SheetCell(text.strip(), "error" if cell.data_type == "e" else "text")
        elif isinstance(value, bool):
            yield SheetCell(str(value).upper(), "flag")
        elif isinstance(value, int | float):
            yield SheetCell(number_text(value, cell.number_format, as_shown=as_shown), "number")
        else:
            yield SheetCell(str(value).removesuffix(" 00:00:00"), "date")


def _fill_merged(rows: tuple[SheetRow, ...], xml: bytes) -> tuple[SheetRow, ...]:
    """A cell that is merged down several rows belongs to each of them."""
    cells = {row.number: list(row.cells) for row in rows}
    columns = {column_letters(n).encode(): n for n in range(len(rows[0].cells) if rows else 0)}
    for letters, top, bottom in _MERGED.findall(xml)[:MAX_ROWS]:
        if letters in columns and int(top) in cells:
            for number in range(int(top) + 1, min(int(bottom), rows[-1].number) + 1):
                if number in cells:
                    cells[number][columns[letters]] = cells[int(top)][columns[letters]]
    return tuple(SheetRow(number, tuple(line)) for number, line in cells.items())
