"""The data classes of a lesson: an outline of parts, each a list of blocks. Prose is Markdown."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ..._i18n import Phrase, say
from ...quiz import Question

Purpose = Literal["prediction", "practice", "exit"]


class Wording(NamedTuple):
    """One version of a question. Its ``id`` stays the same when it is reworded."""

    id: str
    source: str  # in the quiz file format
    question: Question


@dataclass(frozen=True)
class Text:
    """A block of prose."""

    words: Phrase


@dataclass(frozen=True)
class Ask:
    """A block of questions. What follows stays closed until they are answered."""

    id: str
    wordings: tuple[Wording, ...]
    purpose: Purpose
    with_table: bool

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(wording.question for wording in self.wordings)

    @property
    def source(self) -> str:
        return "\n\n".join(wording.source for wording in self.wordings)


@dataclass(frozen=True)
class Show:
    """A block that holds any other activity, by its name in ``ACTIVITIES``."""

    id: str
    activity: str
    options: Mapping[str, Any]


Block = Text | Ask | Show


class HashedBlock(NamedTuple):
    """Questions as they stood when their answers were saved under a hash, with no ids."""

    hash: str
    part: str
    ask: Ask


@dataclass(frozen=True)
class Part:
    name: str  # notebooks that teachers have copied call the part by it
    minutes: int
    short_minutes: int  # 0 if the short version skips it
    heading: Phrase
    intro: Phrase  # shown even while the part is closed, so it must give nothing away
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
    hashed: Mapping[str, HashedBlock]  # by block id

    def full_title(self) -> Phrase:
        return Phrase("lesson.title", number=self.number, title=self.title)

    def opening_markdown(self, lang: str) -> str:
        goal = say("lesson.goal", lang, goal=self.goal)
        return f"# {self.full_title().say(lang)}\n\n{self.opening.say(lang)}\n\n{goal}"

    def intro_markdown(self, part: Part, lang: str) -> str:
        about = {
            "place": self.parts.index(part) + 1,
            "heading": part.heading,
            "minutes": part.minutes,
        }
        return f"## {say('lesson.heading', lang, **about)}\n\n{part.intro.say(lang)}"
