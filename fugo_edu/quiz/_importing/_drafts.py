"""Questions from another format on their way in, with their mistakes and what they lose."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ... import formulas
from ..._base import InputError
from ..._i18n import COMMA, Phrase, Written, joined
from .._lines import LONGEST_LINE, Line, Mistakes, one_line
from .._question import Question
from .._question_builder import QuestionBuilder
from .._question_file import MOST_QUESTIONS, listed_mistakes

_MARKUP = re.compile(
    r"</?(?:a|b|br|code|div|em|font|i|img|p|script|span|strong|sub|sup|svg|table|u)\b[^<>]*+>"
    r"|&[a-z]{2,8};|\$[^$ ][^$]*+(?<! )\$(?![0-9])|\\[a-z]{2,}\{|\\\(|!\[[^\[\]]*+\]\("
    r"|\*\*[^\W\d][^*]*+\*\*",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"(?:q|question ?|問題? ?)?(\d{1,3})(?:[.):] |[．）：] ?)(?=\D)", re.I)


class Imported(NamedTuple):
    """``notes`` say what could not be carried over. They never give away an answer."""

    questions: list[Question]
    notes: tuple[Phrase, ...] = ()


class Draft:
    """One question, as the lines that it would have in our own format."""

    def __init__(self, number: int, unit: str, position: int) -> None:
        self.number = number
        self.place = Phrase(f"quiz_import.question_{unit}", number=number, position=position)
        self.lines: list[Line] = []
        self.mistakes: list[Phrase] = []
        self.notes: list[Phrase] = []
        self.is_left_out = False

    def refuse(self, key: str, **values: object) -> None:
        self.mistakes.append(Phrase(f"quiz_import.{key}", **values))

    def note(self, key: str, **values: object) -> None:
        self.notes.append(Phrase(f"quiz_import.{key}", **values))

    def text(self, raw: str) -> str:
        r"""On one line, with each ``\ce{…}`` typeset. Nothing else in it has a meaning."""
        if len(raw) > LONGEST_LINE:
            self.refuse("long_text", limit=LONGEST_LINE)
            return "…"
        try:
            formulas.check_braces(text := one_line(raw))
        except InputError as error:
            self.mistakes.append(error._phrase)
        if _MARKUP.search(text := formulas.typeset(text)):
            self.note("markup")
        return text

    def add(self, key: str, raw: str) -> None:
        if text := self.text(raw):
            self.lines.append(Line(len(self.lines), key, text, key, is_literal=True))
        elif key in ("question", "right", "wrong"):
            self.refuse("no_question" if key == "question" else "empty_option")

    def add_options(self, options: Sequence[str], right: Collection[int]) -> None:
        for place, option in enumerate(options):
            self.add("right" if place in right else "wrong", option)
        if len(right) > 1:
            self.add("several", "yes")

    def question(self) -> Question | None:
        found: Mistakes = []
        built = QuestionBuilder(self.lines, found).question()
        self.mistakes += [mistake for _, mistake in found]
        return built


class Drafts(list[Draft]):
    """A file's questions. ``unit`` is what places them in it: a row, a line or only their order."""

    def __init__(self, unit: str) -> None:
        self._unit = unit
        self.left_out: list[int] = []  # rows or lines that are no question
        self.notes: list[Phrase] = []  # on the whole file

    def begin(self, position: int = 0, kind: type[Draft] = Draft) -> Draft:
        if len(self) == MOST_QUESTIONS:
            raise InputError(Phrase("quiz_file.too_many", limit=MOST_QUESTIONS))
        self.append(kind(len(self) + 1, self._unit, position))
        return self[-1]

    def finish(self) -> Imported:
        """Raises ``InputError`` with every mistake, by question."""
        kept = [draft for draft in self if not draft.is_left_out]
        if not any(draft.mistakes for draft in kept):
            _drop_numbering(kept)
        built = [draft.question() for draft in kept if not draft.mistakes]
        mistakes = [_at(d.place, m) for d in kept for m in _distinct(d.mistakes)]
        if mistakes or not built:
            nothing = [Phrase("quiz_import.nothing"), *self._notes()]
            raise InputError(listed_mistakes(mistakes or nothing))
        return Imported([question for question in built if question], self._notes())

    def _notes(self) -> tuple[Phrase, ...]:
        alike: dict[str, tuple[Phrase, list[Draft]]] = {}
        for draft in self:
            for note in _distinct(draft.notes):
                alike.setdefault(note.say("en"), (note, []))[1].append(draft)
        notes = [_at(_place(drafts), note) for note, drafts in alike.values()]
        if self.left_out:
            values = {"count": len(self.left_out), "numbers": ranges(self.left_out)}
            notes.append(Phrase(f"quiz_import.left_out_{self._unit}", **values))
        return (*notes, *self.notes)


def _drop_numbering(drafts: Sequence[Draft]) -> None:
    """Screens and worksheets number the questions themselves."""
    found = [_NUMBERING.match(draft.lines[0].text) for draft in drafts]
    if all(number and int(number[1]) == place for place, number in enumerate(found, 1)):
        for draft in drafts:
            draft.lines[0] = draft.lines[0]._replace(
                text=_NUMBERING.sub("", draft.lines[0].text, count=1)
            )


def _distinct(phrases: Iterable[Phrase]) -> Iterable[Phrase]:
    return {phrase.say("en"): phrase for phrase in phrases}.values()


def _at(place: Phrase, what: Phrase) -> Phrase:
    return Phrase("quiz_import.at", place=place, what=what)


def _place(drafts: Sequence[Draft]) -> Phrase:
    numbers = ranges([draft.number for draft in drafts])
    return Phrase("quiz_import.questions", numbers=numbers) if drafts[1:] else drafts[0].place


def ranges(numbers: Iterable[int]) -> Phrase:
    """Such as 1–3, 7."""
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return joined((Written(f"{s[0]}–{s[-1]}" if s[1:] else s[0]) for s in spans), COMMA)
