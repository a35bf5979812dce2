"""Splits a question file into numbered lines of ``keyword: text``."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from .._base import LINE_BREAK, InputError, fold, quote, suggest
from .._i18n import Phrase

LONGEST_LINE = 1000

_JAPANESE = {
    "question": "問題",
    "right": "正解",
    "wrong": "誤答",
    "feedback": "コメント",
    "misconception": "誤概念",
    "order": "順序",
    "type": "入力",
    "element": "元素",
    "tap": "タップ",
    "beats": "場札",
    "among": "範囲",
    "supernova": "超新星爆発",
    "why": "解説",
    "symbol": "元素記号",
    "formula": "化学式",
    "number": "数値",
    "several": "複数選択",
    "write": "記述",
    "image": "画像",
    "mistake": "つまずき",
    "table": "周期表",
    "shuffle": "シャッフル",
}
# What teachers write without having read the manual. An "answer" is right among options, and
# otherwise typed.
_OTHER_WORDS = {
    "question": ("q", "問"),
    "wrong": ("incorrect", "不正解"),
    "why": ("explanation",),
    "answer": ("answer", "a", "答え", "答", "解答"),
}
_KEYWORDS = {
    **{fold(word): key for key, japanese in _JAPANESE.items() for word in (key, japanese)},
    **{word: key for key, words in _OTHER_WORDS.items() for word in words},
}
_NUMBERING = re.compile(r"^[0-9]++[.)]? *|(?<![ 0-9]) *+[0-9]++$")  # "1. question" or "question 1"
# A spreadsheet puts a line in quotation marks if it has a comma.
_LINE = re.compile(rf'(?:"((?:[^"]|"")*+)"[,;\t]*+|([^\r\n\u2028]*+))(?:{LINE_BREAK.pattern}|\Z)')

Numbered = list[tuple[int, str]]
Mistakes = list[tuple[int, Phrase]]


class Line(NamedTuple):
    number: int
    key: str  # empty if the line could not be read
    text: str
    word: str = ""  # the keyword as the teacher knows it, in English or Japanese
    is_literal: bool = False  # from another program's file, where || means nothing


def numbered_lines(text: str) -> Numbered:
    """The lines that are not blank."""
    found, number = [], 1
    for quoted, plain in _LINE.findall(text):
        found.append((number, plain or quoted.replace('""', '"')))
        number += len(LINE_BREAK.split(quoted))
    return [(number, line) for number, line in found if fold(line)]


def is_note(line: str) -> bool:
    return fold(line).startswith("#")


def keyword_of(word: str) -> str:
    """The keyword that stands before a colon, or nothing."""
    return _KEYWORDS.get(_NUMBERING.sub("", fold(word)), "")


def one_line(text: str) -> str:
    spaced = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(letter for letter in spaced if letter.isprintable()).strip()


def lines(numbered: Numbered, mistakes: Mistakes) -> Iterator[Line]:
    for number, raw in numbered:
        if is_note(raw):
            continue
        try:
            yield Line(number, *_split(raw))
        except InputError as error:
            mistakes.append((number, error._phrase))
            yield Line(number, "", "")


def starts_question(raw: str) -> bool:
    return any(line.key == "question" for line in lines(numbered_lines(raw), []))


def _split(raw: str) -> tuple[str, str, str]:
    if len(raw) > LONGEST_LINE:
        raise InputError(Phrase("quiz_file.long_line", limit=LONGEST_LINE))
    word, *rest = re.split("[:：]", raw, maxsplit=1)
    if not rest:
        raise InputError(Phrase("quiz_file.no_colon", value=quote(raw.strip())))
    if not (key := keyword_of(word)):
        # 非正解 is nearest to 正解, and means the opposite.
        near = "誤答" if re.search("[不非誤]", word) and "正" in word else word
        hint = suggest(near, [*_JAPANESE, *_JAPANESE.values()])
        raise InputError(Phrase("quiz_file.unknown_keyword", value=quote(word.strip()), hint=hint))
    if not (text := one_line(rest[0])):
        raise InputError(Phrase("quiz_file.nothing_after", word=word.strip()))
    return key, text, _NUMBERING.sub("", unicodedata.normalize("NFKC", one_line(word))).lower()
