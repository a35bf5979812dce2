"""What the heading of a column means."""

import re
from collections.abc import Sequence

from ..._base import fold

_WORDS = {
    "register": "出席番号|出席no|名簿番号|roll|roll no|roll number|seat|seat no|seat number",
    "number": "番号|番|no|nr|num|number|#|n°|student no|student number|pupil no|pupil number",
    "id": "id|student id|pupil id|学籍番号|生徒番号|児童番号",
    "name": "氏名|名前|なまえ|お名前|姓名|生徒名|生徒氏名|児童名|児童氏名|学生氏名|漢字氏名|"
    "ニックネーム|name|names|full name|student|students|student name|pupil|pupils|pupil name|"
    "nickname|display name",
    "family": "姓|氏|名字|苗字|surname|last|last name|family name|legal surname",
    "given": "名|first|first name|given name|forename|legal forename",
    "reading": "ふりがな|よみがな|読み仮名|よみ|読み|かな|氏名かな|せい|めい|kana|reading",
    "other": "学年|年|組|クラス|学級|性別|班|備考|メール|メールアドレス|class|form|year|grade|"
    "group|gender|sex|email|email address|notes",
}
NAMING = ("name", "family", "given")
NUMBERING = ("register", "number", "id")  # the likeliest first


def _plain(heading: str) -> str:
    return re.sub(r"[\s._:*()-]", "", fold(heading))


_MEANINGS = {_plain(word): kind for kind, words in _WORDS.items() for word in words.split("|")}


def meaning(heading: str) -> str | None:
    """What a heading stands for. A note in brackets counts only if it marks a kana reading."""
    word, _, note = fold(heading).partition("(")
    if _MEANINGS.get(_plain(note)) == "reading":
        return "reading"
    return _MEANINGS.get(_plain(word))


def are_headings(cells: Sequence[str]) -> bool:
    """Whether a row holds headings. "Name: | Ms Sato" is a title, and "3 | Last" a student."""
    filled = [cell for cell in cells if cell]
    kinds = [meaning(cell) for cell in filled if not cell.endswith((":", "："))]
    if any(fold(cell).isdecimal() for cell in filled[:1]):
        return False
    return any(kind in NAMING + NUMBERING for kind in kinds)


def from_words(words: Sequence[str]) -> list[str]:
    """The headings in a line that only spaces divide, keeping "First name" as one."""
    headings: list[str] = []
    for word in words:
        if headings and meaning(f"{headings[-1]} {word}"):
            headings[-1] += f" {word}"
        else:
            headings.append(word)
    return headings
