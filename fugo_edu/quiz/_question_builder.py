"""Builds one question from its lines in a question file."""

import re
import zlib
from collections.abc import Callable
from typing import TypeVar

from .. import elements, genso
from .._base import InputError, choose, fold, quote
from .._i18n import LANGUAGES, Phrase, Written
from ..elements import Element
from ._kinds import Choice, Option, Order, Tap, Typed, read_elements
from ._lines import Line, Mistakes
from ._question import MISCONCEPTIONS, Mark, Question, notation
from ._random_source import RandomSource
from ._rank import rule, tap_winners

MOST_OPTIONS = 10

# The keyword that decides the kind of question, and the others that may go with it.
_KINDS = {
    "right": ("wrong", "feedback", "misconception"),
    "order": (),
    "type": (),
    "element": (),
    "tap": ("among",),
    "beats": ("among", "supernova"),
}
_REPEATABLE = ("wrong", "feedback", "misconception", "order", "type", "element")
_FLAGS = {"yes": True, "no": False, "はい": True, "いいえ": False}
# A Japanese keyboard's hyphen key gives ー, which after kana is part of a name instead.
_RANGE = re.compile(r"(\w+) ?(?:[-–−~〜]|(?<=[0-9a-z])ー) ?(\w+)")

T = TypeVar("T")


class QuestionBuilder:
    def __init__(self, lines: list[Line], mistakes: Mistakes) -> None:
        self._lines = lines
        self._mistakes = mistakes
        self._prompt = self._text(lines[0])
        self._why = next(map(self._text, self._all("why")), None)

    def question(self) -> Question | None:
        """Build it. If this adds to the mistakes, the result must not be used."""
        deciding = next((line for line in self._lines if line.key in _KINDS), None)
        if deciding is None:
            self._incomplete("no_answer")
            return None
        self._check_keywords(deciding)
        build = {
            "right": self._choice,
            "order": self._order,
            "type": self._words,
            "element": self._elements,
            "tap": self._tap,
            "beats": self._beats,
        }
        return build[deciding.key](deciding)

    def _all(self, *keys: str) -> list[Line]:
        return [line for line in self._lines if line.key in keys]

    def _note(self, line: Line, key: str, **values: object) -> None:
        self._mistakes.append((line.number, Phrase(f"quiz_file.{key}", **values)))

    def _incomplete(self, key: str) -> None:
        if not self._all(""):  # or else what is lacking may be the line that could not be read
            self._note(self._lines[0], key)

    def _read(self, line: Line, read: Callable[[str], T], otherwise: T) -> T:
        try:
            return read(line.text)
        except InputError as error:
            self._mistakes.append((line.number, error._phrase))
            return otherwise

    def _text(self, line: Line) -> Phrase:
        """``A || B`` is English, then Japanese. Any other language reads ``A``."""
        parts = [part.strip() for part in re.split("[|｜]{2}", line.text)]
        if len(parts) > 2 or not all(parts):
            self._note(line, "two_languages")
        return Written(parts[0], ja=parts[-1])

    def _check_keywords(self, deciding: Line) -> None:
        seen = set()
        for line in self._lines:
            if not line.key:
                return  # it may have been the start of the next question
            if line.key not in ("question", "why", deciding.key, *_KINDS[deciding.key]):
                self._note(line, "does_not_fit", word=line.word, kind=deciding.word)
            elif line.key in seen and line.key not in _REPEATABLE:
                self._note(line, "twice", word=line.word)
            seen.add(line.key)

    def _options(self, *keys: str) -> list[Phrase]:
        lines = self._all(*keys)
        texts = [self._text(line) for line in lines]
        if len(lines) < 2:
            self._incomplete("one_option")
        if len(lines) > MOST_OPTIONS:
            self._note(lines[MOST_OPTIONS], "many_options", limit=MOST_OPTIONS)
        for index, text in enumerate(texts[:MOST_OPTIONS]):
            if any(text.say(lang) == t.say(lang) for t in texts[:index] for lang in LANGUAGES):
                self._note(lines[index], "same_option")
        return texts

    def _choice(self, right: Line) -> Question:
        listed = self._all("right", "wrong")
        options = [Option(text) for text in self._options("right", "wrong")]
        for line in self._all("feedback", "misconception"):
            above = sum(option.number < line.number for option in listed) - 1
            if above < 0 or (line.key == "misconception" and listed[above] is right):
                self._note(line, "after_wrong", word=line.word)
            elif getattr(options[above], line.key):
                self._note(line, "twice", word=line.word)
            elif line.key == "feedback":
                options[above] = options[above]._replace(feedback=self._text(line))
            else:
                code = self._read(line, _misconception, None)
                options[above] = options[above]._replace(misconception=code)
        return Choice(self._prompt, self._why, tuple(options), listed.index(right))

    def _order(self, _: Line) -> Question | None:
        items = self._options("order")
        if not 2 <= len(items) <= MOST_OPTIONS:
            return None
        shown = RandomSource(zlib.crc32(self._prompt.say("en").encode())).scrambled(len(items))
        right = tuple(map(shown.index, range(len(items))))
        return Order(self._prompt, self._why, tuple(items[position] for position in shown), right)

    def _words(self, _: Line) -> Question:
        texts = [self._text(line) for line in self._all("type")]
        accepted = [_words(text.say(lang)) for text in texts for lang in LANGUAGES]
        return Typed(self._prompt, self._why, texts[0], lambda t: Mark(_words(t) in accepted, t))

    def _elements(self, _: Line) -> Question:
        accepted = [self._members(line) for line in self._all("element")]
        example = Written(notation(accepted[0]))
        return Typed(
            self._prompt, self._why, example, lambda t: Mark(read_elements(t) in accepted, t)
        )

    def _members(self, line: Line) -> frozenset[Element]:
        return self._read(line, _with_ranges, frozenset())

    def _among(self) -> frozenset[Element]:
        return next(map(self._members, self._all("among")), frozenset())

    def _tap(self, line: Line) -> Question:
        right, among = self._members(line), self._among()
        if among and right - among:
            self._note(line, "not_among", value=notation(right - among))
        return Tap(self._prompt, self._why, right, among)

    def _beats(self, line: Line) -> Question | None:
        nova = any(self._read(flag, _flag, False) for flag in self._all("supernova"))
        among = self._among() or elements.ALL
        field = self._read(line, _card, None)
        if field is None:
            return None
        cards = [element for element in among if genso.beats(element, None)]
        question = tap_winners(self._prompt, self._why or rule(nova), field, cards, nova)
        if not question._right:
            self._note(line, "nothing_beats", field=field)
        return question


def _misconception(text: str) -> str:
    return choose("misconception", fold(text), MISCONCEPTIONS)


def _flag(text: str) -> bool:
    return _FLAGS[choose("supernova", fold(text), _FLAGS)]


def _card(text: str) -> Element:
    element = elements.get(text)
    if not (verdict := genso.beats(element, None)):
        raise InputError(verdict._phrase)
    return element


def _with_ranges(text: str) -> frozenset[Element]:
    def spelled_out(found: re.Match[str]) -> str:
        first, last = (elements.get(end).number for end in found.groups())
        if first > last:
            raise InputError(Phrase("quiz_file.backward_range", value=quote(found[0])))
        return notation(elements.ALL[first - 1 : last])

    return read_elements(_RANGE.sub(spelled_out, fold(text)))


def _words(text: str) -> str:
    """A typed answer with width, case, kana, separators and a closing full stop evened out."""
    plain = fold(text).replace("−", "-").replace("’", "'").rstrip(".。")
    # Between digits a separator counts, or else 2,8,1 would equal 28,1.
    marked = re.sub(r"[\s,;、・]+", ",", plain)
    return re.sub(r"(?<![0-9]),|,(?![0-9])", "", marked)
