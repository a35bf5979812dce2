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
_KEYWORDS = {fold(word): key for key, japanese in _JAPANESE.items() for word in (key, japanese)}
_NUMBERING = re.compile(r"^[0-9]+[.)]? *| *[0-9]+$")  # "1. question" or "question 1"

Mistakes = list[tuple[int, Phrase]]


class Line(NamedTuple):
    number: int
    key: str  # empty if the line could not be read
    text: str
    word: str = ""  # the keyword as the teacher knows it, in English or Japanese
    is_literal: bool = False  # from another program's file, where || and \ce mean nothing


def lines(text: str, mistakes: Mistakes) -> Iterator[Line]:
    for number, raw in enumerate(LINE_BREAK.split(text), 1):
        if not fold(raw) or fold(raw).startswith("#"):
            continue
        try:
            yield Line(number, *_split(raw))
        except InputError as error:
            mistakes.append((number, error._phrase))
            yield Line(number, "", "")


def _split(raw: str) -> tuple[str, str, str]:
    if len(raw) > LONGEST_LINE:
        raise InputError(Phrase("quiz_file.long_line", limit=LONGEST_LINE))
    word, *rest = re.split("[:：]", raw, maxsplit=1)
    if not rest:
        raise InputError(Phrase("quiz_file.no_colon", value=quote(raw.strip())))
    keyword = _NUMBERING.sub("", fold(word))
    if keyword not in _KEYWORDS:
        hint = suggest(word, [*_JAPANESE, *_JAPANESE.values()])
        raise InputError(Phrase("quiz_file.unknown_keyword", value=quote(word.strip()), hint=hint))
    spaced = unicodedata.normalize("NFC", " ".join(rest[0].split()))
    text = "".join(letter for letter in spaced if letter.isprintable()).strip()
    if not text:
        raise InputError(Phrase("quiz_file.nothing_after", word=word.strip()))
    key = _KEYWORDS[keyword]
    return key, text, key if keyword == key else _JAPANESE[key]
