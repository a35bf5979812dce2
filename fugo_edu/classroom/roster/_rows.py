"""A list's text as rows of cells, below any title and headings."""

import csv
import re
from typing import NamedTuple

from ..._base import LINE_BREAK, InputError, fold
from ..._i18n import Phrase
from . import _headings

_SEPARATORS = "\t;,|，、；"  # in a tie the earlier wins, since "Smith, Jo" may be one cell
_MOST_WORDS = 40  # in a line of headings that only spaces part
_NUMBER = re.compile(r"(?:no\.? ?|#|'|\()?([0-9]{1,20})(?:\.0+|[.):番])?")
_NUMBER_FIRST = re.compile(r"(\d+(?:[.．)）:：番]\s*|\s+|(?=[^\x00-\x7f])(?![年組])))(\D.*)")
_TITLE = re.compile(
    r"名簿|名列|年度|[0-9]年|組$|担任|:|\b(class|list|roster|register|year|grade)\b"
)
_TOTAL = re.compile(r"(total|合計|計)(?!\w)|(合計|計) ?[0-9]")
_KANA = re.compile(r"[ぁ-ゖー・ ]+")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def number_in(cell: str) -> int | None:
    found = _NUMBER.fullmatch(fold(cell))
    return int(found[1]) if found else None


def is_kana(cell: str) -> bool:
    return bool(_KANA.fullmatch(fold(cell)))


def refusal(line: int, what: Phrase) -> InputError:
    return InputError(Phrase("quiz_file.line", line=line, what=what))


def read_rows(text: str) -> tuple[list[str | None], list[Row]]:
    """The meaning of each column, if there are headings; and the students' rows."""
    lines = LINE_BREAK.split(text.replace("\ufeff", "").rstrip("\x1a\0"))
    if lines[0].strip('"').lower().startswith("sep="):  # a note to Excel
        lines[0] = ""
    separator = _separator(lines)
    rows = _split(lines, separator) if separator else _unsplit(lines)
    rows = [row for row in rows if any(row.cells) and not _is_total(row)]

    def headings(row: Row) -> list[str]:
        if separator:
            return row.cells if _headings.are_headings(row.cells) else []
        words = _headings.from_words(row.cells[0].split()[:_MOST_WORDS])
        known = sum(_headings.meaning(word) is not None for word in words)
        return words if _headings.are_headings(words) and 2 * known > len(words) else []

    def kinds_in(row: Row) -> list[str | None]:
        return [_headings.meaning(heading) for heading in headings(row)]

    # A title may hold such a word too, so the row with the most of them is taken.
    top = max(rows[:20], key=lambda row: sum(map(bool, kinds_in(row))), default=None)
    if top and (kinds := kinds_in(top)) and not _is_student(top, kinds, rows):
        below = [row for row in rows if row.line > top.line and row.cells != top.cells]
        return kinds, below if separator else [_under(kinds, row) for row in below]
    rows = _without_title(rows)
    return [], [_number_apart(row) if separator else _by_look(row) for row in rows]


def _is_student(row: Row, kinds: list[str | None], rows: list[Row]) -> bool:
    """Whether a row that looks like headings, such as "Sam, Last", is really a student."""
    width = sum(map(bool, row.cells))
    follows = any(r.line == row.line - 1 and sum(map(bool, r.cells)) == width for r in rows)
    return follows and width > 1 and sum(map(bool, kinds)) == 1


def _separator(lines: list[str]) -> str | None:
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines if line.strip()]
    counts = {mark: sum(mark in line for line in bare) for mark in _SEPARATORS}
    best = max(counts, key=lambda mark: counts[mark])
    # Titles may outnumber a short list, but they do not end it.
    is_usual = 2 * counts[best] > len(bare) or (counts[best] > 1 and best in bare[-1])
    return best if is_usual else None


def _split(lines: list[str], separator: str) -> list[Row]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            # An open quotation mark would swallow the students below it.
            if reader.line_num > line and "".join(lines[line - 1 : reader.line_num]).count('"') % 2:
                raise csv.Error
            rows.append(Row(line, [" ".join(cell.split()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        raise refusal(line, Phrase("roster.quote")) from None
    return rows


def _unsplit(lines: list[str]) -> list[Row]:
    unquoted = (re.sub(r'"([^"]*)"', r"\1", line) for line in lines)
    return [Row(number, [" ".join(line.split())]) for number, line in enumerate(unquoted, 1)]


def _is_total(row: Row) -> bool:
    return bool(_TOTAL.match(fold(next(cell for cell in row.cells if cell))))


def _without_title(rows: list[Row]) -> list[Row]:
    """Drop the title of a list with no headings: it has a title's words, or too few columns."""

    def is_title(row: Row) -> bool:
        filled = [cell for cell in row.cells if cell]
        if len(filled) == 1 and not _NUMBER_FIRST.fullmatch(filled[0]):
            is_narrow = row.cells[0] and sum(map(bool, rows[-1].cells)) > 1
            stands_apart = len(rows) > 2 and rows[1].line - row.line > rows[2].line - rows[1].line
            is_worded = _TITLE.search(fold(filled[0])) and not _TITLE.search(
                fold(rows[-1].cells[0])
            )
            return number_in(filled[0]) is None and bool(is_narrow or stands_apart or is_worded)
        is_numbered = any(number_in(cell) is not None for cell in filled)
        return bool(re.search("名簿|名列|年度|:$", fold(filled[0]))) and not is_numbered

    start = 0
    while len(rows) > 1 and start < 20 and is_title(rows[0]):
        rows, start = rows[1:], start + 1
    return rows


def _number_apart(row: Row) -> Row:
    found = _NUMBER_FIRST.fullmatch(row.cells[0])
    is_joined = found and number_in(row.cells[0]) is None
    return Row(row.line, [*found.groups(), *row.cells[1:]]) if found and is_joined else row


def _under(kinds: list[str | None], row: Row) -> Row:
    """Fit a line's words to the headings. Extra words belong to the name and its reading."""
    words = " ".join(_number_apart(row).cells).split()
    wide = [i for i, kind in enumerate(kinds) if kind in ("name", "reading")]
    wide = wide or [i for i, kind in enumerate(kinds) if kind == "family"]
    cells = []
    for column in range(len(kinds)):
        spare = max(0, len(words) - (len(kinds) - column))
        sharing = sum(i >= column for i in wide)
        count = 1 + (-(-spare // sharing) if column in wide else 0)
        cells.append(" ".join(words[:count]))
        words = words[count:]
    return Row(row.line, cells)


def _by_look(row: Row) -> Row:
    """Split a line that has no headings into the name and any numbers."""
    cells: list[str] = []
    name: list[str] = []
    for word in " ".join(_number_apart(row).cells).split():
        if fold(word)[:1].isdecimal() or number_in(word) is not None:
            cells += [] if name and cells else [word]
        elif not re.search(r".@|組$|^[男女]$", word):
            name.append(word)
    half = len(name) // 2
    if half > 1 and all(map(is_kana, name[half:])) and not is_kana(name[0]):
        name = name[:half]  # the rest is its reading
    return Row(row.line, [" ".join(name), *cells])
