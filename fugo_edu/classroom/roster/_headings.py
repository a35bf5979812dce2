"""The words of a list's headings, titles and totals."""

import re
from collections.abc import Sequence

from ..._base import fold
from ._cells import look_of, mostly

_WORDS = {
    "register": "出席番号|出席no|名簿番号|roll|roll no|roll number|seat|seat no|seat number",
    "number": "番号|番|no|nr|num|number|#|n°|student no|student number|pupil no|pupil number",
    "id": "id|student id|pupil id|学籍番号|生徒番号|児童番号",
    "name": "氏名|名前|なまえ|お名前|姓名|生徒名|生徒氏名|児童名|児童氏名|学生氏名|漢字氏名|"
    "ニックネーム|name|full name|student|student name|pupil|pupil name|nickname|display name",
    "family": "姓|氏|名字|苗字|surname|last|last name|family name|legal surname",
    "given": "名|first|first name|given name|forename|legal forename",
    "reading": "ふりがな|よみがな|読み仮名|よみ|読み|かな|氏名かな|せい|めい|kana|reading",
    "other": "学年|年|組|クラス|学級|性別|班|備考|メール|メールアドレス|class|form|year|grade|"
    "group|gender|sex|email|email address|note",
}
NAMING = ("name", "family", "given")
NUMBERING = ("register", "number", "id")  # the likeliest first
_HINTS = {"name": "name|氏名|名前|生徒", "number": r"番号|number|\bno\b"}
_TITLE = re.compile(
    r"名簿|名列|年度|担任|化学|[0-9] ?年|[0-9a-z] ?組|:$|^(total|合計|計)[ :]*([0-9]|$)"
    r"|\b(chemistry|class|roster|teacher)\b|\b(year|grade|form|period) ?[0-9]"
)


def _plain(heading: str) -> str:
    return re.sub(r"[\s._:*()\[\]-]", "", fold(heading)).removesuffix("s")


_MEANINGS = {_plain(word): kind for kind, words in _WORDS.items() for word in words.split("|")}


def meaning(heading: str) -> str | None:
    """What a heading stands for. A note in brackets counts if it says which part of a name."""
    word, *notes = re.split(r"[(\[]", fold(heading))
    for note in notes:
        if (part := _MEANINGS.get(_plain(note))) in ("reading", "family", "given"):
            return part
    return _MEANINGS.get(_plain(word))


def hints_at(kind: str, heading: str) -> bool:
    """Whether an unknown heading may mean "name" or "number". That is a reason to ask."""
    return meaning(heading) is None and bool(re.search(_HINTS[kind], fold(heading)))


def are_headings(cells: Sequence[str]) -> bool:
    """Whether a row holds headings. "Name: | Ms Sato" is a title, and "Sam | Last" a student."""
    filled = [cell for cell in cells if cell]
    if not filled or look_of(filled[0]) == "number":
        return False
    kinds = [None if fold(cell).endswith(":") else meaning(cell) for cell in filled]
    if any(kind in ("name", *NUMBERING) for kind in kinds):
        return True
    known = [kind for kind in kinds if kind]
    return any(kind in NAMING for kind in known) and (len(known) > 1 or len(kinds) == 1)


def is_heading_line(line: str) -> bool:
    """The same of a line that only spaces divide. "Student 01" is a student."""
    words = line.split()
    return are_headings([line]) if meaning(line) else mostly(map(meaning, words)) and len(words) > 1


def is_title(text: str) -> bool:
    """Whether it has the words of a title or a total, which are in nobody's name."""
    return bool(_TITLE.search(fold(text)))
