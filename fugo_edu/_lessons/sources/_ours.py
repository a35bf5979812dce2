"""The lessons that come with fugo_edu, by number."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ._mistakes import Mistakes
from ._outline import Ask, HashedBlock, Outline
from ._questions import split_questions, stored_wording
from ._reader import LessonReader, purpose_of

SOURCES = Path(__file__).parent


@cache
def _paths() -> dict[int, Path]:
    return {int(path.stem.partition("_")[0]): path for path in sorted(SOURCES.glob("*.toml"))}


def numbers() -> list[int]:
    return list(_paths())


@cache
def source(number: int) -> str:
    return _paths()[number].read_text("utf-8")


def outline(number: int) -> Outline:
    return outline_from(number, source(number))


@lru_cache(maxsize=32)
def outline_from(number: int, text: str) -> Outline:
    """``text`` is the lesson's source, in this release or an earlier one."""
    return LessonReader(_paths()[number]).outline(text, number, _hashed(number))


def _hashed(number: int) -> dict[str, HashedBlock]:
    path = SOURCES / "hashed" / f"{number}.toml"
    blocks = tomllib.loads(path.read_text("utf-8"))["block"] if path.exists() else []
    return {b["id"]: HashedBlock(b["hash"], b["part"], _hashed_ask(b)) for b in blocks}


def _hashed_ask(block: dict[str, Any]) -> Ask:
    kind = "predict" if "predict" in block else "check"
    lines = [0] * len(block[kind].split("\n"))
    wordings = tuple(
        stored_wording(named.id, named.source, None)
        for named in split_questions(block[kind], lines, Mistakes(""))
    )
    return Ask(block["id"], wordings, purpose_of(block["part"], kind), block.get("table", True))
