"""A teacher's file, however an editor saved it, as numbered lines of ``keyword: text``."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from .._base import InputError, fold, quote, suggest
from .._i18n import Phrase
from . import _decoding

MAX_FILE_BYTES = 200_000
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
}
_KEYWORDS = {fold(word): key for key, japanese in _JAPANESE.items() for word in (key, japanese)}
_NUMBERING = re.compile(r"^[0-9]+[.)]? *| *[0-9]+$")  # "1. question" or "question 1"
# Western code pages often decode as cp932 too, but into stray kanji and none of these.
_SURELY_JAPANESE = re.compile("[ぁ-ヶ、。：｜]|" + "|".join(_JAPANESE.values()))

Mistakes = list[tuple[int, Phrase]]


class Line(NamedTuple):
    number: int
    key: str  # empty if the line could not be read
    text: str
    word: str = ""  # the keyword as the teacher knows it, in English or Japanese


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(Phrase("quiz_file.too_large", limit=MAX_FILE_BYTES // 1000))


def decode(data: bytes) -> str:
    check_size(len(data))
    if data.startswith(_decoding.FORMATTED):
        raise InputError(Phrase("quiz_file.not_plain"))
    return _decoding.decode(data, _as_shift_jis)


def _as_shift_jis(data: bytes) -> str | None:
    with suppress(UnicodeDecodeError):
        if _SURELY_JAPANESE.search(text := data.decode("cp932")):
            return text
    return None


def lines(text: str, mistakes: Mistakes) -> Iterator[Line]:
    for number, raw in enumerate(_decoding.BREAK.split(text), 1):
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
