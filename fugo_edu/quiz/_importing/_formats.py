"""Tells which format a text or a workbook is in, and passes it to that format's reader."""

import re
from collections.abc import Sequence

from ..._base import LINE_BREAK, InputError, Pictures, Sheet, quote, read_csv
from ..._i18n import Phrase
from .._lines import Numbered, is_note, keyword_of, numbered_lines
from .._question_file import QuestionsError, check_size, read_lines
from ._aiken import is_aiken, read_aiken
from ._columns import filled, find_headings
from ._drafts import Imported
from ._jupyterquiz import read_jupyterquiz
from ._sheet import read_sheet, spoiled

_JSON = re.compile(r'\s*+(?:\[\s*+(?:[{"]|\]\s*+$)|\{\s*+["}])')
_QUOTED_CELL = re.compile(r'(?<![^\t,;\r\n])"(?:[^"]|"")*+"(?![^\t,;\r\n])')
_FENCED = re.compile(r"(\s*+)```\w*+(.*)```", re.S)
_PADDED = re.compile(r"^[^:：]*+[:：][,;]|[,;]$")


def read_text(
    text: str,
    pictures: Pictures | None = None,
    *,
    is_csv: bool = False,
    is_stored: bool = False,
) -> Imported:
    """``is_csv`` says that the file's name ends so, and thus that its commas separate cells."""
    if _JSON.match(text := _unfenced(text.removeprefix("\ufeff"))):
        return read_jupyterquiz(text)
    lines = numbered_lines(text)
    # A line break inside a cell begins nothing new.
    unbroken = _QUOTED_CELL.sub(lambda cell: LINE_BREAK.sub(" ", cell[0]), text)
    rows = numbered_lines(unbroken)
    padded = sum(bool(_PADDED.search(row)) for row in LINE_BREAK.split(unbroken))
    if not (is_csv and padded * 2 > len(rows)):
        if is_aiken(rows):
            return read_aiken(lines)
        if _has_keywords(rows) or ("" not in _keywords(lines) and _has_keywords(lines)):
            return Imported(read_lines(lines, pictures, is_stored))
    sheet = read_csv(text)
    if is_csv or _is_table(sheet):
        return _read_cells(sheet, pictures)
    return Imported(read_lines(lines, pictures, is_stored))  # which says what is wrong


def read_workbook(sheets: Sequence[Sheet], pictures: Pictures | None) -> Imported:
    """The first sheet that plainly holds questions, or else the first with two columns."""
    if not sheets:
        raise InputError(Phrase("quiz_file.empty"))
    chosen = max(sheets, key=lambda sheet: (_is_labelled(sheet), _has_columns(sheet)))
    questions, notes = _read_cells(chosen, pictures)
    if others := [quote(sheet.name) for sheet in sheets if sheet is not chosen]:
        names = {"name": quote(chosen.name), "others": ", ".join(others)}
        notes = (*notes, Phrase("quiz_import.other_sheets", **names))
    return Imported(questions, notes)


def _unfenced(text: str) -> str:
    """Without the marks around code that was copied from a chat. Lines keep their numbers."""
    found = _FENCED.fullmatch(text.rstrip())
    return found[1] + found[2] if found else text


def _keywords(lines: Numbered) -> list[str]:
    written = (line for _, line in lines if not is_note(line))
    return [keyword_of(parts[0]) if parts[1:] else "" for parts in map(_at_colon, written)]


def _at_colon(line: str) -> list[str]:
    return re.split("[:：]", line[:100], maxsplit=1)


def _has_keywords(lines: Numbered) -> bool:
    found = set(_keywords(lines)) - {""}
    return "question" in found and len(found) > 1


def _has_columns(sheet: Sheet) -> bool:
    return any(len(filled(row)) > 1 for row in sheet.rows)


def _is_labelled(sheet: Sheet) -> bool:
    lines = _first_cells(sheet)
    return bool(find_headings(sheet)) or is_aiken(lines) or _is_ours(sheet)


def _is_table(sheet: Sheet) -> bool:
    """Whether text with no telling name is cells, and not prose with commas in it."""
    if find_headings(sheet) or _is_ours(sheet):
        return True
    if sheet.separator == "\t":
        return _has_columns(sheet)
    pairs = [cells for row in sheet.rows if len(cells := filled(row)) > 1]
    is_enough = len(pairs) > 1 or any(cells[0].endswith(("?", "？")) for cells in pairs)
    is_plain = not any(_keywords(_first_cells(sheet)))
    return is_enough and is_plain and len(pairs) * 2 > len(sheet.rows)


def _first_cells(sheet: Sheet) -> Numbered:
    return [(row.number, filled(row)[0]) for row in sheet.rows]


def _is_ours(sheet: Sheet) -> bool:
    """Whether most rows begin with a keyword, in a cell of its own or before a colon."""
    lines = [(number, f"{cell[:100]}:") for number, cell in _first_cells(sheet)]
    keywords = _keywords(lines)
    return _has_keywords(lines) and keywords.count("") * 2 < len(keywords)


def _read_cells(sheet: Sheet, pictures: Pictures | None) -> Imported:
    check_size(sum(len(cell.text) for row in sheet.rows for cell in row.cells))
    if sheet.has_open_quote and sheet.rows:
        raise InputError(Phrase("quiz_import.open_quote", row=sheet.rows[-1].number))
    if find_headings(sheet):
        return read_sheet(sheet)
    if _is_ours(sheet):
        return Imported(read_lines(_keyword_lines(sheet), pictures))
    if _has_columns(sheet):
        return read_sheet(sheet)
    if is_aiken(lines := _first_cells(sheet)):
        return read_aiken(lines)
    if _JSON.match(text := "\n".join(line for _, line in lines)):
        return read_jupyterquiz(text)
    if lines and not any(_keywords(lines)):
        raise InputError(Phrase("quiz_import.one_column"))
    return Imported(read_lines(lines, pictures))


def _keyword_lines(sheet: Sheet) -> Numbered:
    lines, mistakes = [], []
    for row in sheet.rows:
        first, *rest = filled(row)
        if is_note(first):
            continue
        if rest and not _at_colon(first.rstrip(":："))[1:]:
            first = f"{first.rstrip(':：')}: {rest.pop(0)}"
        if rest:
            mistakes.append((row.number, Phrase("quiz_import.stray_cell", value=quote(rest[0]))))
        mistakes += [(row.number, why) for cell in row.cells if (why := spoiled(cell))]
        lines.append((row.number, first))
    if mistakes:
        raise QuestionsError(mistakes)
    return lines
