"""Finds what each column of a sheet of questions holds, by its heading or else by its place."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..._base import InputError, Sheet, SheetRow, fold
from ..._i18n import Phrase

_LOWEST_HEADINGS = 30  # rows that are not blank
_ROLES = {
    "question": r"questions?|question text|prompt|q|問題文?|質問|設問|問い?",
    "option": r"(answer|option|choice|選択肢|回答|解答|答え) ?([0-9]{1,2}|[a-j])|[b-j]",
    "answer": r"((correct|right|model) )?answers?|correct( option)?|right|(answer )?key|a"
    r"|正[解答](番号)?|答え?|[解回]答|模範解答",
    "wrong": r"((wrong|incorrect)( answers?)?|distractor|誤答|不正解) ?[0-9]{0,2}",
    "why": r"why|explanation|解説",
    "time": r"time( limit)?|制限時間",
    "count": r"(question )?(no\.?|number|#)|id|(問題)?番号",
}
# Headings that say nothing of which side is asked, as on flash cards.
_SIDE = re.compile(
    r"((element|chemical|atomic) )?(name|symbol|formula|number|mass)s?|elements?|compounds?|ions?"
    r"|substance|term|definition|front|back|元素(名|記号)?|記号|名[前称]|原子(番号|量)|物質名?"
    r"|(化学|分子|組成|いおん)式|用語|意味|表|裏"
)
_COUNT = re.compile(r"(?:q|問)?([0-9]{1,4})(?:\.0|[.)])?")


class Columns(NamedTuple):
    """``roles`` has one of ``_ROLES`` for each column, "other" under any other heading, or ""."""

    roles: list[str]
    headings: SheetRow | None

    def holding(self, role: str) -> list[int]:
        columns = [column for column, own in enumerate(self.roles) if own == role]
        if role == "option" and self.headings:
            # A key of 2 means Answer 2, wherever that column stands.
            cells = self.headings.cells
            columns.sort(key=lambda column: _option_label(cells[column].text))
        return columns


def filled(row: SheetRow) -> list[str]:
    return [cell.text for cell in row.cells if cell.text]


def is_count(text: str) -> bool:
    return bool(_COUNT.fullmatch(fold(text[:20])))


def _bare(heading: str) -> str:
    """Without such as Kahoot's " - max 120 characters" and "(s)"."""
    spaced = " ".join(fold(heading[:100]).replace("_", " ").split())
    return re.split(r" [-–] | max | ?[(:*]", spaced.lstrip("*"))[0]


def _option_label(heading: str) -> str:
    label: str = re.findall("[0-9]+$|.$", _bare(heading))[0]
    return label.zfill(2)


def _role(heading: str) -> str:
    bare = _bare(heading)
    # "Question: Which is it?" is one of our own lines.
    is_line = re.search(r"[:：] ?\S", heading[:100])
    found = (role for role, pattern in _ROLES.items() if re.fullmatch(pattern, bare))
    return "other" if is_line else next(found, "other")


def find_headings(sheet: Sheet) -> Columns | None:
    for row in sheet.rows[:_LOWEST_HEADINGS]:
        roles = [_role(cell.text) if cell.text else "" for cell in row.cells]
        bare = [_bare(cell.text) for cell in row.cells]
        if "a" in bare and "b" in bare:
            roles[bare.index("a")] = "option"
        if "question" in roles and ("answer" in roles or roles.count("option") > 1):
            return Columns(_once_each(roles), row)
    return None


def _once_each(roles: list[str]) -> list[str]:
    for role in ("question", "answer"):
        if roles.count(role) > 1:
            raise InputError(Phrase(f"quiz_import.two_{role}_columns"))
    if "answer" not in roles:
        raise InputError(Phrase("quiz_import.no_key_column"))
    return roles


def columns_by_place(rows: Sequence[SheetRow]) -> Columns:
    """Questions and then answers, unless question marks say otherwise, after any numbering."""
    wide = [row for row in rows if len(filled(row)) > 1]
    columns = list(zip(*(row.cells for row in wide), strict=True))
    heights = [sum(bool(cell.text) for cell in column) for column in columns]
    used = [column for column, height in enumerate(heights) if height]
    roles = [""] * len(columns)
    first = [cell.text for cell in columns[used[0]]]
    if len(used) > 2 and all(map(is_count, first[1:] or first)):
        roles[used.pop(0)] = "count"
    if any(heights[column] * 2 > len(wide) > 1 for column in used[2:]):
        raise InputError(Phrase("quiz_import.many_columns"))
    left, right = (sum(cell.text.endswith(("?", "？")) for cell in columns[n]) for n in used[:2])
    is_reversed = not left and right * 2 > len(wide)
    roles[used[is_reversed]], roles[used[not is_reversed]] = "question", "answer"
    top = [wide[0].cells[column].text for column in used[:2]]
    is_heading = all(
        _SIDE.fullmatch(_bare(text)) or (len(text) > 1 and _role(text) != "other") for text in top
    )
    return Columns(roles, wide[0] if is_heading else None)
