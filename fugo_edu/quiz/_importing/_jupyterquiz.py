"""Reads jupyterquiz's JSON: multiple_choice, many_choice, numeric and string questions."""

import json
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from ..._base import InputError, Json, quote
from ..._i18n import Phrase, Written
from ...formulas import flatten
from .._numbers import read_key
from .._question import Mark, Question
from .._typed import Typed, words_judge
from ._drafts import Draft, Drafts, Imported

_QUESTION_FIELDS = {"question", "type", "answers", "code", "precision"}
_LAYOUT_FIELDS = {"answer_cols", "input_width"}
_ANSWER_FIELDS = {"answer", "code", "correct", "feedback", "type", "value", "range", "match_case"}
_MOST_ANSWERS = 50
_LARGEST_POWER = 300
_QUOTED_NUMBER = re.compile(r"-?[0-9]++(\.[0-9]++)?([eE][-+]?[0-9]{1,3})?")


class _Pattern(NamedTuple):
    """One of a typed question's answers. The first that fits decides."""

    fits: Callable[[str], bool]
    shown: str
    is_right: bool = False
    feedback: str = ""


class _TypedDraft(Draft):
    """Our own format has no feedback on typed answers, so this builds its question itself."""

    patterns: tuple[_Pattern, ...] = ()
    keyboard = "words"
    otherwise = ""  # the feedback where nothing fits

    def question(self) -> Question:
        example = next(pattern.shown for pattern in self.patterns if pattern.is_right)
        prompt = Written(self.lines[0].text)
        return Typed(prompt, None, Written(example), self._judge, _keyboard=self.keyboard)

    def _judge(self, text: str) -> Mark:
        found = next((pattern for pattern in self.patterns if pattern.fits(text)), None)
        is_right, feedback = (found.is_right, found.feedback) if found else (False, self.otherwise)
        return Mark(is_right, text, None, Written(feedback) if feedback else None)


def read_jupyterquiz(text: str) -> Imported:
    try:
        entries = json.loads(text, parse_float=Decimal, parse_int=Decimal, strict=False)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise InputError(Phrase("quiz_import.not_json", **place)) from None
    except (RecursionError, ArithmeticError):
        entries = None
    if not isinstance(entries, list):
        raise InputError(Phrase("quiz_import.not_a_list"))
    drafts = Drafts("entry")
    for entry in entries:
        is_typed = isinstance(entry, dict) and entry.get("type") in ("numeric", "string")
        draft = drafts.begin(kind=_TypedDraft if is_typed else Draft)
        try:
            _read_entry(draft, entry)
        except InputError as error:
            draft.mistakes.append(error._phrase)
    return drafts.finish()


def _bad(name: str) -> InputError:
    return InputError(Phrase("quiz_import.bad_field", name=name))


def _field(entry: object, name: str, kind: Any, default: Any = None) -> Any:
    value = entry.get(name) if isinstance(entry, dict) else None
    if not isinstance(value := default if value is None else value, kind):
        raise _bad(name)
    return value


def _flag(answer: Json, name: str, default: bool | None = None) -> bool:
    if (value := str(_field(answer, name, bool | str, default)).lower()) not in ("true", "false"):
        raise _bad(name)
    return value == "true"


def _words(draft: Draft, entry: Json, name: str) -> str:
    """A question's or an option's text, followed by its code."""
    text, code = str(_field(entry, name, str | Decimal, "")), _field(entry, "code", str, "")
    if "\n" in code.strip():
        draft.note("code_lines")
    return f"{text} {code}".strip()


def _read_entry(draft: Draft, entry: Any) -> None:
    kind = _field(entry, "type", str)
    if kind not in ("multiple_choice", "many_choice", "numeric", "string"):
        draft.note("unknown_type", value=quote(kind))
        draft.is_left_out = True
        return
    answers = _field(entry, "answers", list)
    if len(answers) > _MOST_ANSWERS:
        raise InputError(Phrase("quiz_import.many_answers", limit=_MOST_ANSWERS))
    if not all(isinstance(answer, dict) for answer in answers):
        raise _bad("answers")
    draft.add("question", _words(draft, entry, "question"))
    if not any(_flag(answer, "correct") for answer in answers if answer.get("type") != "default"):
        draft.refuse("none_correct")
    elif isinstance(draft, _TypedDraft):
        _read_typed(draft, entry, answers)
    else:
        _read_choice(draft, kind, answers)
    unknown = set(entry) - _QUESTION_FIELDS - _LAYOUT_FIELDS
    unknown |= {name for answer in answers for name in answer} - _ANSWER_FIELDS
    if "fuzzy_threshold" in unknown:
        draft.note("fuzzy")
    if names := sorted(unknown - {"fuzzy_threshold"}):
        draft.note("unused_fields", names=", ".join(map(quote, names)))


def _read_choice(draft: Draft, kind: str, answers: list[Json]) -> None:
    for answer in answers:
        draft.add("right" if _flag(answer, "correct") else "wrong", _words(draft, answer, "answer"))
        draft.add("feedback", _field(answer, "feedback", str, ""))
    has_several = sum(_flag(answer, "correct") for answer in answers) > 1
    if has_several or kind == "many_choice":
        draft.add("several", "yes")
    if has_several and kind != "many_choice":
        draft.note("all_that_apply")
    draft.add("shuffle", "yes")  # as jupyterquiz does, so its authors often put the right one first


def _read_typed(draft: _TypedDraft, entry: Json, answers: list[Json]) -> None:
    is_numeric = entry["type"] == "numeric"
    draft.keyboard = "number" if is_numeric else "words"
    for answer in answers:
        feedback = draft.text(_field(answer, "feedback", str, ""))
        if answer.get("type") == "default":
            draft.otherwise = feedback
            continue
        pattern = _numeric(answer, entry) if is_numeric else _string(draft, answer)
        draft.patterns += (pattern._replace(is_right=_flag(answer, "correct"), feedback=feedback),)


def _string(draft: Draft, answer: Json) -> _Pattern:
    if not (key := draft.text(str(_field(answer, "answer", str | Decimal)))):
        raise _bad("answer")
    if _flag(answer, "match_case", False):
        return _Pattern(lambda text: flatten(text) == flatten(key), key)
    judge = words_judge([key])
    return _Pattern(lambda text: bool(judge(text)), key)


def _number(value: object, name: str) -> Decimal:
    if isinstance(value, str) and _QUOTED_NUMBER.fullmatch(value):
        value = Decimal(value)
    if not isinstance(value, Decimal) or len(str(value)) > 50:
        raise _bad(name)
    if abs(value.adjusted()) > _LARGEST_POWER:
        raise _bad(name)
    return value


def _numeric(answer: Json, entry: Json) -> _Pattern:
    """``precision`` counts significant figures, and a range leaves out its upper end."""
    figures = _field(entry, "precision", Decimal, Decimal(0))
    if figures not in range(101):
        raise _bad("precision")
    context = Context(prec=int(figures) or 1000, rounding=ROUND_HALF_UP)

    def rounded(value: Fraction) -> Decimal:
        return context.divide(value.numerator, value.denominator)

    if "range" not in answer:
        key = rounded(Fraction(value := _number(answer.get("value"), "value")))
        return _Pattern(lambda text: rounded(read_key(text).value) == key, f"{value:g}")
    ends = [_number(end, "range") for end in _field(answer, "range", list)]
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise _bad("range")
    low, high = ends
    return _Pattern(lambda text: low <= rounded(read_key(text).value) < high, f"{low:g} – {high:g}")
