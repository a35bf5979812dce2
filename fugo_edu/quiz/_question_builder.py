"""Builds one question from its lines in a question file."""

import re
import zlib
from bisect import bisect
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from .. import elements, formulas, genso
from .._base import InputError, Pictures, choose, fold, quote
from .._i18n import LANGUAGES, Phrase, Written
from ..elements import Element
from ._choices import Choice, Option, Several
from ._kinds import Order, Tap, read_elements, typed_elements, with_element_feedback
from ._lines import Line, Mistakes
from ._numbers import number_judge, read_key
from ._question import MISCONCEPTIONS, Picture, Question, TeacherText, as_typed, notation
from ._random_source import RandomSource
from ._rank import rule, tap_winners
from ._typed import Explanation, Judge, Typed, formula_judge, read_symbol, symbol_judge, words_judge

MOST_OPTIONS = 10
SETTINGS = ("table", "shuffle")  # before the first question, they hold for all

_NOTES = ("feedback", "misconception", "mistake")  # on the option above
# The keyword that decides the kind of question, and the others that may go with it.
_KINDS = {
    "right": ("wrong", "several", "shuffle", *_NOTES),
    "order": ("shuffle",),
    "type": (),
    "element": (),
    "symbol": (),
    "formula": (),
    "number": (),
    "write": (),
    "tap": ("among",),
    "beats": ("among", "supernova"),
}
_ANYWHERE = ("question", "why", "image", "table")
_REPEATABLE = ("right", "wrong", "order", "type", "element", "symbol", "formula", "number", *_NOTES)
_FLAGS = {"yes": True, "no": False, "はい": True, "いいえ": False, "あり": True, "なし": False}
# A Japanese keyboard's hyphen key gives ー, which after kana is part of a name instead.
_RANGE = re.compile(r"(\w+) ?(?:[-–−~〜]|(?<=[0-9a-z])ー) ?(\w+)")

T = TypeVar("T")


def read_settings(lines: list[Line], mistakes: Mistakes) -> dict[str, bool]:
    """Lines of yes or no, by keyword."""
    settings = {}
    for line in lines:
        try:
            settings[line.key] = _FLAGS[choose(line.word, fold(line.text), _FLAGS)]
        except InputError as error:
            mistakes.append((line.number, error._phrase))
    return settings


class QuestionBuilder:
    def __init__(
        self,
        lines: list[Line],
        mistakes: Mistakes,
        pictures: Pictures | None = None,
        is_stored: bool = False,
    ) -> None:
        self._lines, self._mistakes = lines, mistakes
        self._pictures, self._is_stored = pictures, is_stored
        self._prompt = self._text(lines[0])
        self._why = next(map(self._text, self._all("why")), None)
        self._flags = read_settings(self._all(*SETTINGS, "several", "supernova"), mistakes)

    def question(self, defaults: Mapping[str, bool] = {}) -> Question | None:
        """Build it. If this adds to the mistakes, the result must not be used."""
        deciding = next((line for line in self._lines if line.key in _KINDS), None)
        if deciding is None:
            self._incomplete("no_answer")
            return None
        self._check_keywords(deciding)
        build: dict[str, Callable[[Line], Question | None]] = {
            "right": self._choice,
            "order": self._order,
            "type": self._words,
            "element": self._elements,
            "symbol": lambda line: self._typed(line, read_symbol, symbol_judge),
            "formula": self._formula,
            "number": lambda line: self._typed(line, read_key, number_judge),
            "write": lambda line: Explanation(self._prompt, self._why, self._text(line)),
            "tap": self._tap,
            "beats": self._beats,
        }
        question, picture = build[deciding.key](deciding), self._picture()
        if isinstance(question, Tap) and self._flags.get("table") is False:
            self._note(self._all("table")[0], "table_needed", kind=deciding.word)
        # The table would show a symbol question its answer.
        usual = {"table": False} if deciding.key == "symbol" else {}
        flags = {**usual, **defaults, **self._flags}
        return question and replace(
            question,
            _picture=picture,
            _with_table=isinstance(question, Tap) or flags.get("table"),
            _is_shuffled=flags.get("shuffle", False) and isinstance(question, Choice | Order),
        )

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
        if line.is_literal:
            return Written(line.text)
        if not self._is_stored:
            self._read(line, formulas.check_braces, None)
        parts = self._parts(line)
        return TeacherText(parts[0].text, parts[-1].text)

    def _parts(self, line: Line) -> list[Line]:
        """The line once for each of its languages."""
        parts = [line.text] if line.is_literal else re.split("[|｜]{2}", line.text)
        if len(parts) > 2 or not all(map(str.strip, parts)):
            self._note(line, "two_languages")
            parts = [max(parts, key=len)]
        return [line._replace(text=part.strip()) for part in parts]

    def _picture(self) -> Picture | None:
        for line in self._all("image")[:1]:
            name, *rest = (part.strip() for part in re.split("[|｜]", line.text, maxsplit=1))
            if not name or not any(rest) or rest[0][0] in "|｜":
                self._note(line, "no_description", word=line.word)
                return None
            description = self._text(line._replace(text=rest[0]))
            try:
                if self._pictures is None:
                    raise InputError(Phrase("quiz_file.no_folder"))
                return Picture(name, self._pictures.read(name), description)
            except InputError as error:
                if not self._is_stored:
                    self._mistakes.append((line.number, error._phrase))
                return Picture(name, "", description)
        return None

    def _check_keywords(self, deciding: Line) -> None:
        seen = set()
        for line in self._lines:
            if not line.key:
                return  # it may have been the start of the next question
            if line.key not in (*_ANYWHERE, deciding.key, *_KINDS[deciding.key]):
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
        typed = list(map(as_typed, texts[:MOST_OPTIONS]))
        for index, text in enumerate(typed):
            if any(text.say(lang) == t.say(lang) for t in typed[:index] for lang in LANGUAGES):
                self._note(lines[index], "same_option")
        return texts

    def _choice(self, _: Line) -> Question:
        listed = self._all("right", "wrong")
        numbers = [line.number for line in listed]
        options = [Option(text) for text in self._options("right", "wrong")]
        for line in self._all(*_NOTES):
            above = bisect(numbers, line.number) - 1
            if above < 0 or (line.key != "feedback" and listed[above].key == "right"):
                self._note(line, "after_wrong", word=line.word)
            else:
                options[above] = self._with_note(options[above], line)
        right = [place for place, line in enumerate(listed) if line.key == "right"]
        if len(right) > 1 and not self._all("several"):
            self._note(listed[right[1]], "two_right", word=listed[right[1]].word)
        elif len(right) > 1 and self._flags.get("several") is False:
            self._note(listed[right[1]], "twice", word=listed[right[1]].word)
        kind = Several if self._flags.get("several") else Choice
        return kind(self._prompt, self._why, tuple(options), frozenset(right))

    def _with_note(self, option: Option, line: Line) -> Option:
        if getattr(option, line.key):
            self._note(line, "twice", word=line.word)
        elif line.key == "feedback":
            return option._replace(feedback=self._text(line))
        elif option.label:
            self._note(line, "two_labels")
        elif line.key == "mistake":
            return option._replace(mistake=self._text(line))
        else:
            return option._replace(misconception=self._read(line, _misconception, None))
        return option

    def _order(self, _: Line) -> Question | None:
        items = self._options("order")
        if not 2 <= len(items) <= MOST_OPTIONS:
            return None
        seed = zlib.crc32(as_typed(self._prompt).say("en").encode())
        shown = RandomSource(seed).scrambled(len(items))
        right = tuple(map(shown.index, range(len(items))))
        return Order(self._prompt, self._why, tuple(items[position] for position in shown), right)

    def _words(self, _: Line) -> Question:
        texts = [self._text(line) for line in self._all("type")]
        keys = [text.say(lang) for text in (*texts, *map(as_typed, texts)) for lang in LANGUAGES]
        question = Typed(self._prompt, self._why, texts[0], words_judge(keys))
        return with_element_feedback(question, texts)

    def _typed(
        self, first: Line, read: Callable[[str], T], judge: Callable[[list[T]], Judge]
    ) -> Typed:
        """Every line with this keyword is accepted, in each of its languages."""
        parts = [part for line in self._all(first.key) for part in self._parts(line)]
        keys = [self._read(part, lambda text: read(formulas.typeset(text)), None) for part in parts]
        accepted = [key for key in keys if key is not None]
        example = self._text(first) if len(accepted) == len(keys) else Written("")
        return Typed(self._prompt, self._why, example, judge(accepted), _keyboard=first.key)

    def _formula(self, first: Line) -> Question:
        question = self._typed(first, formulas.parse, formula_judge)
        typed = question.answer("en")  # empty after a mistake
        return replace(question, _example=Written(typed and formulas.parse(typed)))

    def _elements(self, _: Line) -> Question:
        parts = [part for line in self._all("element") for part in self._parts(line)]
        return typed_elements(self._prompt, self._why, list(map(self._members, parts)))

    def _members(self, line: Line) -> frozenset[Element]:
        return self._read(line, _with_ranges, frozenset())

    def _among(self) -> frozenset[Element]:
        return next(map(self._members, self._all("among")), frozenset())

    def _tap(self, line: Line) -> Question:
        right, among = self._members(line), self._among()
        if among and right - among:
            self._note(line, "not_among", value=notation(right - among))
        return Tap(self._prompt, self._why, right, among, _is_single=len(right) == 1)

    def _beats(self, line: Line) -> Question | None:
        nova = self._flags.get("supernova", False)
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
