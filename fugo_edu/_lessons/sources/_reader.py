"""Reads a lesson from its TOML source. docs/writing-lessons.md describes the format."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ... import quiz
from ..._base import InputError, quote
from ..._i18n import Phrase, Written
from ._outline import Ask, Block, HashedBlock, Outline, Part, Purpose, Show, Text, Wording

SOURCES = Path(__file__).parent
_ID_LINE = re.compile(r"^id: *(\S+) *$", re.MULTILINE)


@cache
def _paths() -> dict[int, Path]:
    return {int(path.stem.partition("_")[0]): path for path in sorted(SOURCES.glob("*.toml"))}


def numbers() -> list[int]:
    return list(_paths())


@cache
def outline(number: int) -> Outline:
    path = _paths()[number]
    return read_outline(number, path.stem, tomllib.loads(path.read_text("utf-8")))


def read_outline(number: int, stem: str, source: Mapping[str, Any]) -> Outline:
    parts = tuple(map(_part, source["part"]))
    ids = [block.id for part in parts for block in part.blocks if not isinstance(block, Text)]
    ids += [wording.id for part in parts for ask in part.asks for wording in ask.wordings]
    if repeated := [name for name, count in Counter(ids).items() if count > 1]:
        raise InputError(Phrase("lesson.id_twice", id=quote(repeated[0])))
    return Outline(
        number,
        stem,
        title=_words(source["title"]),
        opening=_words(source["opening"]),
        goal=_words(source["goal"]),
        codes=_words(source["codes"]),
        prepare=_words(source["prepare"]),
        listen_for=tuple(map(_words, source["listen_for"])),
        parts=parts,
        hashed=_hashed(number),
    )


@lru_cache(maxsize=1000)
def read_wording(question_id: str, source: str) -> Wording:
    question, *others = quiz.parse(source)
    if others:
        raise InputError(Phrase("lesson.no_id", question=quote(others[0].prompt())))
    return Wording(question_id, source, question)


def _hashed(number: int) -> dict[str, HashedBlock]:
    path = SOURCES / "hashed" / f"{number}.toml"
    blocks = tomllib.loads(path.read_text("utf-8"))["block"] if path.exists() else []
    return {b["id"]: HashedBlock(b["hash"], b["part"], _ask(b["part"], b)) for b in blocks}


def _words(by_language: Mapping[str, str]) -> Phrase:
    return Written(**{lang: text.strip() for lang, text in by_language.items()})


def _part(part: Mapping[str, Any]) -> Part:
    return Part(
        part["name"],
        part["minutes"],
        part["short_minutes"],
        _words(part["heading"]),
        _words(part["intro"]),
        _words(part["teacher"]),
        tuple(_block(part["name"], block) for block in part["block"]),
    )


def _block(part: str, block: Mapping[str, Any]) -> Block:
    if "text" in block:
        return Text(_words(block["text"]))
    if "show" in block:
        return Show(block["id"], block["show"], block.get("options", {}))
    return _ask(part, block)


def _ask(part: str, block: Mapping[str, Any]) -> Ask:
    is_prediction = "predict" in block
    purpose: Purpose = "prediction" if is_prediction else "exit" if part == "exit" else "practice"
    text = block["predict" if is_prediction else "check"]
    unnamed, *pieces = map(str.strip, _ID_LINE.split(text))
    if unnamed:
        raise InputError(Phrase("lesson.no_id", question=quote(unnamed)))
    wordings = tuple(map(read_wording, pieces[::2], pieces[1::2]))
    return Ask(block["id"], wordings, purpose, block.get("table", True))
