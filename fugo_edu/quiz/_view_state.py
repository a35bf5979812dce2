"""A quiz's view state. The right answer is in it only once the question has been marked."""

from collections.abc import Mapping, Sequence
from typing import Any

from .. import elements
from .._i18n import say
from ._choices import Choice
from ._kinds import Tap
from ._question import Mark, Question

Json = dict[str, Any]

# The page's grid knows these letters as the game's marks; a quiz gives them its own words.
_LETTERS = {"hit": "s", "miss": "h", "wrong": "w"}


def asked(question: Question, mark: Mark | None, lang: str) -> Json:
    return {
        "kind": question.kind,
        "prompt": question.prompt(lang),
        "options": list(question.options(lang)),
        "longest": question._longest,
        "marks": "".join(_letter(question, mark, element) for element in elements.ALL),
        "result": None if mark is None else _result(question, mark, lang),
    }


def summary(questions: Sequence[Question], marks: Mapping[int, Mark], lang: str) -> Json:
    right = sum(map(bool, marks.values()))
    left = len(questions) - len(marks)
    return {
        "score": say("quiz_sheet.score", lang, right=right, total=len(questions)),
        "advice": say("quiz_sheet.left" if left else "quiz_sheet.all_done", lang, count=left),
        "prompts": [question.prompt(lang) for question in questions],
    }


def _letter(question: Question, mark: Mark | None, element: elements.Element) -> str:
    if mark is not None and element in mark._cells:
        return _LETTERS[mark._cells[element][0]]
    if element in question._field:
        return "f"
    is_left_out = isinstance(question, Tap) and question._among and element not in question._among
    return "a" if is_left_out else "n"


def _result(question: Question, mark: Mark, lang: str) -> Json:
    return {
        "ok": mark.correct,
        "response": mark.response,
        "given": mark._in_words(lang),
        "answer": question.answer(lang),
        "rightOption": min(question._right) if isinstance(question, Choice) else None,
        "feedback": mark.explain(lang),
        "why": question.explain(lang),
        "cells": [
            {"symbol": element.symbol, "found": found, "why": why.say(lang) if why else ""}
            for element, (found, why) in mark._cells.items()
        ],
    }
