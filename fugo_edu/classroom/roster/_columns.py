"""Proposes the columns that hold a student's number and name."""

from itertools import takewhile
from typing import NamedTuple

from ..._base import column_letters, quote
from ..._i18n import Phrase
from ..model import limits
from ._cells import is_kana, look_of, mostly, number_in
from ._doubt import Doubt
from ._grid import Grid, Row
from ._headings import NAMING, NUMBERING, hints_at, is_title, meaning

# Beside a surname, "Name" is the given one.
_NAMES = (("family", "given"), ("family", "name"), ("name",), ("family",), ("given",))
_MOST_GROUPS = 4  # a column with so few values, each repeated, holds classes or houses


class Columns(NamedTuple):
    """With no number, students count from 1. Several numbers mean lists printed side by side."""

    numbers: list[int]
    names: list[int]

    def lists(self) -> list[tuple[int | None, list[int]]]:
        if len(self.numbers) < 2:
            return [(next(iter(self.numbers), None), self.names)]
        starts = [0, *self.numbers[1:]]
        ends = [*starts[1:], max(self.names, default=0) + 1]
        return [
            (number, [name for name in self.names if start <= name < end])
            for number, start, end in zip(self.numbers, starts, ends, strict=True)
        ]


class _Column:
    def __init__(self, index: int, headings: list[Row], body: list[Row]) -> None:
        self.index = index
        over = [row.cells[index] for row in headings if row.cells[index]]
        self.heading = over[-1] if over else ""
        self.kind = meaning(self.heading)
        self.cells = [row.cells[index] for row in body]
        self.filled = [cell for cell in self.cells if cell]
        self.numbers = [n for cell in self.filled if (n := number_in(cell)) is not None]
        self.has_words = mostly(look_of(cell) == "words" for cell in self.filled)
        self.is_sparse = 2 * len(self.filled) < len(self.cells)
        self.repeats = 0 < len(set(self.filled)) <= min(_MOST_GROUPS, len(self.filled) // 3)
        self.is_kana = bool(self.filled) and all(map(is_kana, self.filled))

    @property
    def is_whole_name(self) -> bool:
        """A Japanese name may have no space, but few surnames have more than three kanji."""
        return mostly(
            len(cell.split()) > 1 or (len(cell) > 3 and "一" <= cell[0] <= "鿿")
            for cell in self.filled
        )

    @property
    def can_number(self) -> bool:
        is_filled = 2 * len(self.numbers) >= len(self.cells)
        return is_filled and mostly(n <= limits.HIGHEST_NUMBER for n in self.numbers)

    @property
    def counts_up(self) -> bool:
        return sorted(self.numbers) == list(range(1, len(self.numbers) + 1))

    def doubt(self, key: str) -> Doubt:
        example = quote(" ".join(self.filled[len(self.filled) // 2].split()))
        values = {"column": column_letters(self.index), "example": example}
        words = Phrase(key, high=limits.HIGHEST_NUMBER, **values)
        return Doubt("columns", words, columns=(self.index,))


def first_below_headings(grid: Grid) -> int:
    """The index of the row after the headings, or 0 if there are none."""
    start = next((index for index, row in enumerate(grid.rows) if row.is_heading), len(grid.rows))
    run = len(list(takewhile(lambda row: row.is_heading, grid.rows[start:])))
    return start + run if run else 0


def propose_columns(grid: Grid) -> tuple[Columns, list[Doubt]]:
    start = first_below_headings(grid)
    headings = [] if grid.is_cut else [row for row in grid.rows[:start] if row.is_heading]
    body = [row for row in grid.rows[start:] if not row.is_heading]
    body = [row for row in body if not is_title(row.text())] or body
    columns = [_Column(index, headings, body) for index in range(len(grid.rows[0].cells))]
    if side_by_side := _side_by_side(columns):
        return side_by_side, []
    names, name_doubts = _names_by_heading(columns) or _names_by_look(columns, grid.is_cut)
    rest = [column for column in columns if column not in names]
    number, number_doubts = _number_by_heading(rest) or _number_by_look(rest, names)
    chosen = Columns([number.index] if number else [], [column.index for column in names])
    return chosen, name_doubts + number_doubts


def _side_by_side(columns: list[_Column]) -> Columns | None:
    kind = next((column.kind for column in columns if column.kind in NUMBERING), "")
    numbers = [column.index for column in columns if column.kind == kind]
    found = Columns(numbers, [column.index for column in columns if column.kind in NAMING])
    return found if len(numbers) > 1 and all(names for _, names in found.lists()) else None


def _names_by_heading(columns: list[_Column]) -> tuple[list[_Column], list[Doubt]] | None:
    first = {column.kind: column for column in reversed(columns)}
    kinds = next((kinds for kinds in _NAMES if all(kind in first for kind in kinds)), None)
    if kinds is None:
        return None
    names = [column for column in columns if column.kind in kinds and column is first[column.kind]]
    worded = [c for c in columns if c.has_words and c not in names and not c.is_sparse]
    doubts = [c.doubt("roster.more_names") for c in worded if c.kind in kinds and not c.is_kana]
    if not any(column.has_words for column in names) and worded:
        doubts.append(worded[0].doubt("roster.more_names"))
    if len(names) == 1 and not names[0].is_whole_name:
        for column in worded:
            is_next = column.index == names[0].index + 1
            if is_next and not column.heading and not column.repeats:
                return [*names, column], doubts  # one heading, merged over both
            is_half = is_next and column.kind is None and kinds != ("name",)
            if is_half or column.kind in NAMING or hints_at("name", column.heading):
                both = sorted([*names, column], key=columns.index)
                return both, [column.doubt("roster.name_part")]
    return names, doubts


def _names_by_look(columns: list[_Column], is_cut: bool) -> tuple[list[_Column], list[Doubt]]:
    worded = [c for c in columns if c.has_words and c.kind in (None, "reading")]
    if not worded:
        return _codes_as_names(columns)
    worded = [column for column in worded if not column.is_sparse] or worded[:1]
    if is_cut:
        return _words_as_names(columns, worded)
    varied = [column for column in worded if not column.repeats] or worded
    spelt = [column for column in varied if not column.is_kana] or varied
    is_in_two = not spelt[0].is_whole_name and spelt[1:2] == columns[spelt[0].index + 1 :][:1]
    names = spelt[: 2 if is_in_two else 1]
    is_whole = len(names) > 1 or names[0].is_whole_name
    left = [c for c in worded if c not in names and (c in spelt or not is_whole)]
    return names, [column.doubt("roster.more_names") for column in left[:1]]


def _words_as_names(
    columns: list[_Column], worded: list[_Column]
) -> tuple[list[_Column], list[Doubt]]:
    """Words that were typed together stay together, unless the last are a whole name's reading."""
    spelt = [column for column in worded if not column.is_kana]
    is_whole = len(spelt) > 1 or any(column.is_whole_name for column in spelt)
    kept = spelt if is_whole else worded
    names = columns[kept[0].index : kept[-1].index + 1]
    if len(names) > 2 and len(names[0].cells) == 1:
        return names, [Doubt("columns", Phrase("roster.one_line"))]
    # An initial looks like a class, and a class may be a word.
    initials = [c for c in columns if c not in names and not c.repeats and _are_letters(c)]
    classes = [column for column in names if column.repeats and len(names) > 2]
    doubts = [column.doubt("roster.more_names") for column in initials[:1]]
    return names, doubts + [column.doubt("roster.name_part") for column in classes[:1]]


def _codes_as_names(columns: list[_Column]) -> tuple[list[_Column], list[Doubt]]:
    """Where nothing looks like a name, codes such as "S01" may stand in for names."""
    for column in columns:
        if column.filled and not (column.numbers or column.repeats or column.kind):
            is_plain = mostly(cell[0].isalpha() and "@" not in cell for cell in column.filled)
            return [column], [] if is_plain else [column.doubt("roster.name_part")]
    return [], []


def _are_letters(column: _Column) -> bool:
    is_sex = set(column.filled) <= {"M", "F"}
    return not is_sex and mostly(len(c) == 1 and c.isascii() and c.isalpha() for c in column.filled)


def _number_by_heading(columns: list[_Column]) -> tuple[_Column | None, list[Doubt]] | None:
    headed = [column for kind in NUMBERING for column in columns if column.kind == kind]
    for column in headed:
        if column.can_number:
            return column, []
    # A school's own ID is often too long to pick from a list, and nobody expects to.
    unusable = [column for column in headed if column.kind != "id" and column.filled]
    return (None, [unusable[0].doubt("roster.not_numbers")]) if unusable else None


def _number_by_look(
    columns: list[_Column], names: list[_Column]
) -> tuple[_Column | None, list[Doubt]]:
    """A number stands before the name or counts from 1. Marks do neither, and a class repeats."""

    def is_before(column: _Column) -> bool:
        return not names or column.index < names[0].index

    def is_likely(column: _Column) -> bool:
        return is_before(column) or column.counts_up

    fitting = [column for column in columns if column.kind is None and column.can_number]
    distinct = [c for c in fitting if len(set(c.numbers)) == len(c.numbers)]
    if likely := [column for column in distinct if is_likely(column)]:
        best = min(likely, key=lambda c: (not is_before(c), not c.counts_up, -c.index))
        is_alone = sum(map(is_before, likely)) < 2 and not best.heading
        return best, [] if best.counts_up or is_alone else [best.doubt("roster.are_numbers")]
    if before := [column for column in fitting if is_before(column) and not column.heading]:
        return max(before, key=lambda column: len(set(column.numbers))), []  # a fault will follow
    possible = [c for c in distinct if not c.heading]
    possible += [c for c in fitting if hints_at("number", c.heading)]
    return None, [column.doubt("roster.maybe_numbers") for column in possible[:1]]
