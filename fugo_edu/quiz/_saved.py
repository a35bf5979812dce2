"""One attempt as a versioned JSON file. Only the responses are read back, and marked afresh."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .._base import entry
from ._question import Mark, Question

FORMAT = "fugo_edu.answers"
VERSION = 1
_MAX_BYTES = 5_000_000


class NewerError(ValueError):
    """Saved by a later version of the package."""


def record(quiz: str, questions: Sequence[Question], marks: Mapping[int, Mark]) -> dict[str, Any]:
    """The prompts are there for a person who opens the file after the quiz has changed."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "quiz": quiz,
        "prompts": [question.prompt() for question in questions],
        "responses": [marks[i].response if i in marks else None for i in range(len(questions))],
    }


def read_marks(path: Path, quiz: str, questions: Sequence[Question]) -> dict[int, Mark]:
    with path.open("rb") as file:
        try:
            saved = json.loads(file.read(_MAX_BYTES))
        except RecursionError:
            raise ValueError(path) from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise ValueError(path)
    if entry(saved, "version", int) > VERSION:
        raise NewerError(path)
    if entry(saved, "quiz", str) != quiz:
        raise ValueError(path)
    given = enumerate(zip(questions, entry(saved, "responses", list), strict=True))
    return {i: question.mark(response) for i, (question, response) in given if response is not None}
