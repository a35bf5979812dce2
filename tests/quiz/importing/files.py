"""Writes questions as other programs do, and reads them back."""

import csv
import io
import json
import warnings

from fugo_edu import quiz

KAHOOT_HEADINGS = [
    "Question - max 120 characters",
    *(f"Answer {n} - max 75 characters" for n in range(1, 5)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]


def kahoot(questions):
    """The template's rows, with each question as its text, its options and its key."""
    title = [[], ["", "Quiz template"], ["", "Add questions, and at least two answers."]]
    rows = [
        [n, text, *options, *[""] * (4 - len(options)), 20, key]
        for n, (text, options, key) in enumerate(questions, 1)
    ]
    return [*title, *[[]] * 4, ["", *KAHOOT_HEADINGS], *rows, [len(rows) + 1], [len(rows) + 2]]


def as_csv(rows, separator=","):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def jupyterquiz(kind, *answers, **fields):
    return json.dumps([{"question": "Which?", "type": kind, "answers": answers, **fields}])


def load(folder, name, content, **options):
    """The questions, and the lines of the warning after its first."""
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        questions = quiz.load(folder / name, **options)
    return questions, [line for w in caught for line in str(w.message).splitlines()[1:]]


def seen(questions):
    return [(q.prompt("en"), q.options("en"), q.answer("en")) for q in questions]


def accepted(question, *responses):
    return [response for response in responses if question.mark(response)]
