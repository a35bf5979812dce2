"""Reads a lesson's bilingual source. docs/writing-lessons.md describes the format."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ... import quiz
from ..._i18n import Phrase, Written
from ._outline import Ask, Block, Outline, Part, Show, Text

SOURCES = Path(__file__).parent


@cache
def _paths() -> dict[int, Path]:
    return {int(path.stem.partition("_")[0]): path for path in sorted(SOURCES.glob("*.toml"))}


def numbers() -> list[int]:
    return list(_paths())


@cache
def outline(number: int) -> Outline:
    path = _paths()[number]
    source = tomllib.loads(path.read_text("utf-8"))
    return Outline(
        number,
        path.stem,
        title=_both(source["title"]),
        opening=_both(source["opening"]),
        goal=_both(source["goal"]),
        codes=_both(source["codes"]),
        prepare=_both(source["prepare"]),
        listen_for=tuple(map(_both, source["listen_for"])),
        parts=tuple(_part(number, part) for part in source["part"]),
    )


def _both(words: Mapping[str, str]) -> Phrase:
    return Written(**{lang: text.strip() for lang, text in words.items()})


def _part(number: int, part: Mapping[str, Any]) -> Part:
    return Part(
        part["name"],
        part["minutes"],
        part["short_minutes"],
        _both(part["heading"]),
        _both(part["intro"]),
        _both(part["teacher"]),
        tuple(_block(number, part["name"], block) for block in part["block"]),
    )


def _block(number: int, part: str, block: Mapping[str, Any]) -> Block:
    if "text" in block:
        return Text(_both(block["text"]))
    if "show" in block:
        return Show(block["show"], block.get("options", {}))
    name, with_table = f"lesson-{number}-{part}", block.get("table", True)
    if "predict" in block:
        source = block["predict"]
        return Ask(name, source, tuple(quiz.parse(source)), "prediction", with_table)
    source, is_exit = block["check"], part == "exit"
    return Ask(
        name, source, tuple(quiz.parse(source)), "exit" if is_exit else "practice", with_table
    )
