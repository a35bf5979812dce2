"""Questions in jupyterquiz's JSON."""

import json

import pytest

from fugo_edu import quiz

from .files import accepted, jupyterquiz, load

ARGON = {"answer": "Ar", "correct": True}
IRON = {"answer": "Fe", "correct": False, "feedback": "A metal."}


def test_choices_keep_their_feedback_and_are_shuffled():
    [one] = quiz.parse(jupyterquiz("multiple_choice", ARGON, IRON))
    assert (one.kind, accepted(one, 1, 2), one.mark(2).explain()) == ("choice", [1], "A metal.")
    [many] = quiz.parse(jupyterquiz("many_choice", ARGON, IRON))
    assert (many.kind, many._is_shuffled) == ("several", True)


def test_a_number_is_rounded_to_its_precision_and_the_first_answer_that_fits_decides():
    [question] = quiz.parse(
        jupyterquiz(
            "numeric",
            {"type": "value", "value": 35.45, "correct": True},
            {"type": "range", "range": [35, "37"], "correct": False, "feedback": "Near."},
            {"type": "default", "feedback": "Far."},
            precision=3,
        )
    )
    assert accepted(question, "35.5", "35.453", "71/2", "35.4") == ["35.5", "35.453", "71/2"]
    assert [question.mark(text).explain() for text in ("35", "37")] == ["Near.", "Far."]


@pytest.mark.parametrize(("match_case", "right"), [(True, ["Ar"]), (False, ["Ar", "AR"])])
def test_a_string(match_case, right):
    [question] = quiz.parse(jupyterquiz("string", IRON, ARGON | {"match_case": match_case}))
    assert (question.answer(), accepted(question, "Ar", "AR", "Fe")) == ("Ar", right)


def test_what_is_left_out_is_reported(tmp_path):
    entries = [
        *json.loads(jupyterquiz("essay")),
        *json.loads(jupyterquiz("string", ARGON | {"fuzzy_threshold": 0.8}, hint="Gas")),
        *json.loads(jupyterquiz("multiple_choice", ARGON, IRON, code="a\nb")),
    ]
    questions, notes = load(tmp_path, "q.json", json.dumps(entries))
    assert [q.prompt() for q in questions] == ["Which?", "Which? a b"]
    assert [note[:28] for note in notes] == [
        "Question 1: The whole questi",
        "Question 2: Near spellings (",
        "Question 2: Left out: 'hint'",
        "Question 3: The code is show",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"question": "a"\n"type": 1}]', "Line 2, character 1"),
        ('{"cells": []}', "not jupyterquiz's"),
        ('[{"a":' * 20_000, "not jupyterquiz's"),
        ("[]", "no questions"),
        (jupyterquiz("multiple_choice", IRON), 'Question 1: No answer has "correct"'),
        (jupyterquiz("multiple_choice", ARGON, {"answer": "Fe"}), '"correct" is missing'),
        (jupyterquiz("numeric", {"value": float("nan"), "correct": True}), '"value"'),
        (jupyterquiz("numeric", {"value": 1e308, "correct": True}), '"value"'),
        (jupyterquiz("numeric", {"range": [2, 1], "correct": True}), '"range"'),
    ],
    ids=range(9),
)
def test_a_mistake_names_its_cause(text, message):
    with pytest.raises(ValueError, match=message):
        quiz.parse(text)
