"""Finds the elements, their values and the heading in a teacher's CSV or xlsx file."""

import io
import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from pathlib import Path

from .._base import (
    MAX_SHEET_BYTES,
    InputError,
    Sheet,
    SheetCell,
    SheetRow,
    cause_of,
    column_letters,
    fold,
    quote,
    read_sheets,
    suggest,
)
from .._i18n import Phrase
from ._element import Element
from ._lookup import SPELLINGS, find
from ._own_values import LONGEST_TEXT, Entry, OwnValues, own_values, title_and_unit
from ._written_numbers import written_number

_ELEMENT_HEADING = re.compile(r"element|symbol|name|number|元素|記号|名|番号|^(no\.?|z|#)$")
_REMARK_HEADING = re.compile(r"notes?|remarks?|comments?|sources?|備考|めも|注|出典|こめんと")
_UNIT_HEADING = re.compile(r"units?|単位")
_SUMMARY = re.compile(r"(grand )?total|sum|average|mean|median|m(ax|in)(imum)?|[合総小]?計|平均値?")
_FLAGS = {"true": True, "false": False}


def read_values_file(path: Path, content: bytes | None = None) -> OwnValues:
    """Every error begins with the file's name. ``content`` stands in for a file not on disk."""
    try:
        with path.open("rb") if content is None else io.BytesIO(content) as file:
            sheets = read_sheets(file.read(MAX_SHEET_BYTES + 1), also=("cp1252",))
        return _values(_only_sheet(sheets))
    except FileNotFoundError:
        cause = Phrase("own.no_file", folder=path.absolute().parent)
    except OSError as error:
        cause = Phrase("own.unreadable", cause=cause_of(error))
    except InputError as error:
        cause = error.args[0]
    raise InputError(Phrase("own.at", place=path.name, cause=cause))


@lru_cache(maxsize=1024)
def _element(cell: SheetCell) -> Element | None:
    return find(_key(cell))


def _key(cell: SheetCell) -> str:
    """One spelling of the cell's element, where it has several, as in "Lithium (Li)" or "3 Li"."""
    # Programs write an atomic number as 3.0, and an apostrophe to keep text as text.
    text = re.sub(r"^'|(?<=\d)[.,]0+$", "", cell.text)
    parts = re.findall(r"[^\s()（）]+", text)
    found = {find(part) for part in parts} if 1 < len(parts) <= 3 else set()
    return str(found.pop()) if len(found) == 1 and None not in found else text


def _is_number(cell: SheetCell) -> bool:
    return written_number(cell.text) is not None


def _named(cells: Sequence[SheetCell]) -> int:
    """How many different elements the cells give by symbol or name."""
    return len({_element(cell) for cell in cells if not _key(cell).isdecimal()} - {None})


def _element_column(rows: Sequence[SheetRow]) -> int | None:
    """The one with most symbols or names or, failing that, a first column of atomic numbers."""
    columns = list(zip(*(row.cells for row in rows), strict=True))
    named = [_named(column) for column in columns]
    across = max(_named(row.cells) for row in rows)
    if across > max(*named, 2):
        raise InputError(Phrase("own.across"))
    first = next(n for n, column in enumerate(columns) if any(cell.text for cell in column))
    numbered = len({_element(cell) for cell in columns[first] if _key(cell).isdecimal()} - {None})
    # A stray "No" or "s" among the values is not a list of elements.
    if max(named) * 2 > numbered:
        return named.index(max(named))
    return first if numbered else None


def _only_sheet(sheets: Sequence[Sheet]) -> Sheet:
    found = [sheet for sheet in sheets if _element_column(sheet.rows) is not None]
    if len(found) > 1:
        names = ", ".join(quote(sheet.name) for sheet in found[:6])
        raise InputError(Phrase("own.several_sheets", names=names))
    if not found:
        raise InputError(Phrase("own.no_elements"))
    return found[0]


def _values(sheet: Sheet) -> OwnValues:
    key = _element_column(sheet.rows) or 0
    listed = [row for row in sheet.rows if _element(row.cells[key])]
    if len(listed) > 1 and _is_headed_no(listed, key):
        listed.pop(0)
    above = [row for row in sheet.rows if row.number < listed[0].number]
    names = _column_names(above, key, len(listed[0].cells))
    if sheet.separator == ",":
        _refuse_split_numbers(listed, names)
    units = _unit_columns(listed, names)
    column = _value_column(listed, names, key, units)
    samples = [row.cells[column] for row in listed]
    headings = [row for row in above if row.cells[column].text][-2:]
    # Whatever lies between the heading and the last element is meant as data.
    tops = [row.number for row in above if _is_heading(row, key, column)]
    top = tops[-1] if tops else listed[0].number - 1
    entries = []
    for row in sheet.rows:
        name, cell = row.cells[key], row.cells[column]
        is_inside = top < row.number <= listed[-1].number
        if row in above and not name.text and not _is_number(cell):
            continue  # a unit, or a heading with nothing over the elements
        is_like_symbol = row.number > top and re.fullmatch(r"[A-Za-z]{1,2}", name.text)
        is_inside = is_inside or bool(is_like_symbol)
        if (is_inside and _element(name)) or _is_meant_as_data(name, cell, samples, is_inside):
            entries.append(_entry(row.number, name, cell))
    title, unit = title_and_unit(_heading(headings, key, column))
    unit = unit or next(iter(units.values()), "")
    return own_values(entries, title, unit, may_be_european=sheet.separator == ";")


def _is_heading(row: SheetRow, key: int, column: int) -> bool:
    return bool(row.cells[column].text and _ELEMENT_HEADING.search(fold(row.cells[key].text)))


def _is_headed_no(listed: Sequence[SheetRow], key: int) -> bool:
    """Whether the first row's "No" heads a column of numbers, and is not nobelium."""
    first, second = (row.cells[key] for row in listed[:2])
    return fold(first.text) == "no" and _is_number(second)


def _column_names(above: Sequence[SheetRow], key: int, width: int) -> list[str]:
    rows = [row for row in above if row.cells[key].text] or above
    return [cell.text for cell in rows[-1].cells] if rows else [""] * width


def _refuse_split_numbers(listed: Sequence[SheetRow], names: Sequence[str]) -> None:
    """A comma in a number that is not in quotes pushes its end beyond the last heading."""
    last = max((n for n, name in enumerate(names) if name), default=0)
    for row in listed if last else ():
        value = ",".join(cell.text for cell in row.cells[last : last + 2])
        if re.fullmatch(r"[-−]?\d+,\d+(\.\d+)?", value) and last + 1 < len(names):
            entry = Entry(Phrase("own.row", row=row.number), None, value)
            raise entry.refuse(Phrase("own.split_number", value=quote(value)))


def _unit_columns(listed: Sequence[SheetRow], names: Sequence[str]) -> dict[int, str]:
    """Each column that is headed "Unit" and holds only one, with that unit."""
    headed = [n for n, name in enumerate(names) if _UNIT_HEADING.fullmatch(fold(name))]
    found = {n: {row.cells[n].text for row in listed} - {""} for n in headed}
    return {n: units.pop()[:LONGEST_TEXT] for n, units in found.items() if len(units) == 1}


def _value_column(
    listed: Sequence[SheetRow], headings: Sequence[str], key: int, units: Collection[int]
) -> int:
    others, repeats = {}, []
    for column, heading in enumerate(headings):
        cells = [row.cells[column] for row in listed]
        if column == key or column in units or not any(cell.text for cell in cells):
            continue
        if column < key and _counts_rows(cells):
            continue
        if _repeats_elements(listed, key, column, heading):
            repeats += [column] * all(map(_is_number, cells))
        else:
            others[column] = heading
    if len(others) > 1:
        kept = {n: text for n, text in others.items() if not _REMARK_HEADING.fullmatch(fold(text))}
        others = kept or others
    if len(others) > 1:
        names = [f"{column_letters(n)} {quote(t) if t else ''}".strip() for n, t in others.items()]
        raise InputError(Phrase("own.several_columns", names=", ".join(names[:8])))
    # With nothing else after the symbols, the atomic numbers are the values: protons, say.
    found = [*others, *(column for column in repeats if column > key)]
    if not found:
        raise InputError(Phrase("own.no_column"))
    return found[0]


def _counts_rows(cells: Sequence[SheetCell]) -> bool:
    """Whether a column only numbers the rows, from 0 or 1."""
    texts = [fold(cell.text) for cell in cells]
    return any(texts == [str(n + start) for n in range(len(texts))] for start in (0, 1))


def _repeats_elements(listed: Sequence[SheetRow], key: int, column: int, heading: str) -> bool:
    """Whether a column gives the same elements in another spelling. It must not contradict them."""
    pairs = [(row, _element(row.cells[column])) for row in listed if row.cells[column].text]
    differing = [row for row, element in pairs if element is not _element(row.cells[key])]
    if len(differing) * 2 > len(pairs):
        return False
    is_numbers = all(_is_number(row.cells[column]) for row, _ in pairs)
    # Neutrons equal protons in many light elements.
    if differing and is_numbers and column > key and not re.search("atomic n|番号", fold(heading)):
        return False
    for row in differing:
        if _element(row.cells[column]):
            names = {"one": quote(row.cells[key].text), "other": quote(row.cells[column].text)}
            raise _entry(row.number, row.cells[key], SheetCell("")).refuse(
                Phrase("own.two_elements", **names)
            )
    return True


def _is_meant_as_data(
    name: SheetCell, cell: SheetCell, samples: Sequence[SheetCell], is_inside: bool
) -> bool:
    """Whether a row with no element is a mistake, and not a title, a heading, a total or a note."""
    word = fold(name.text)
    if not cell.text or _ELEMENT_HEADING.search(word) or _SUMMARY.fullmatch(word):
        return False
    if is_inside or suggest(name.text, SPELLINGS):
        return True
    is_note = re.search(r"[:※]|^[*#]", word)
    return not is_note and (_is_number(cell) or cell in samples)


def _entry(number: int, name: SheetCell, cell: SheetCell) -> Entry:
    entry = Entry(Phrase("own.row", row=number), _key(name), cell.text)
    if cell.kind in ("date", "formula") or (cell.text.startswith("#") and cell.text[-1] in "!?"):
        cause = "error" if cell.text.startswith("#") else cell.kind
        raise entry.refuse(Phrase(f"own.cell_{cause}", value=quote(cell.text)))
    if not name.text:
        raise entry.refuse(Phrase("own.no_element", value=quote(cell.text)))
    if cell.kind == "number" and not cell.text.endswith("%"):
        return entry._replace(value=float(cell.text))
    return entry._replace(value=_FLAGS.get(fold(cell.text), cell.text))


def _heading(rows: Sequence[SheetRow], key: int, column: int) -> str:
    """The value column's heading, with its unit if that has the next row to itself."""
    if len(rows) == 2 and rows[0].cells[key].text and not rows[1].cells[key].text:
        title, unit = (row.cells[column].text for row in rows)
        unit = unit.strip("()（）[]-–—")
        return f"{title} ({unit})" if unit and not title_and_unit(title)[1] else title
    return rows[-1].cells[column].text if rows else ""
