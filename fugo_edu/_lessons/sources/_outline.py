"""What a lesson is made of. All prose is Markdown."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..._i18n import Phrase
from ...quiz import Question


@dataclass(frozen=True)
class Text:
    words: Phrase


@dataclass(frozen=True)
class Ask:
    """Whatever follows stays hidden until these questions are answered."""

    name: str  # saved answers are filed under it
    source: str
    questions: tuple[Question, ...]
    purpose: Literal["prediction", "practice", "exit"]
    with_table: bool


@dataclass(frozen=True)
class Show:
    activity: str
    options: Mapping[str, Any]


Block = Text | Ask | Show


@dataclass(frozen=True)
class Part:
    name: str  # notebooks that teachers have copied call the part by it
    minutes: int
    short_minutes: int  # 0 if the short version skips it
    heading: Phrase
    intro: Phrase  # stands in the notebook, so it must give nothing away
    teacher: Phrase
    blocks: tuple[Block, ...]

    @property
    def asks(self) -> list[Ask]:
        return [block for block in self.blocks if isinstance(block, Ask)]


@dataclass(frozen=True)
class Outline:
    number: int
    stem: str  # the file name of its notebooks and guides
    title: Phrase
    opening: Phrase
    goal: Phrase
    codes: Phrase
    prepare: Phrase
    listen_for: tuple[Phrase, ...]
    parts: tuple[Part, ...]
