"""The ``Quiz`` widget: questions to answer in a notebook."""

import os
from collections.abc import Sequence
from html import escape
from pathlib import PurePath
from typing import Any

import traitlets

from .. import quiz
from .._base import InputError, quote
from .._i18n import Phrase, say
from .._lessons.activities import QuizActivity
from ..quiz import MOST_QUESTIONS
from ._picture import captioned
from ._saved_activity import SavedActivityWidget


def _read_questions(value: object) -> list[quiz.Question]:
    if isinstance(value, str | os.PathLike):
        return quiz.load(value)
    listed: list[Any] = list(value) if isinstance(value, list | tuple) else [value]
    if not listed or not all(isinstance(question, quiz.Question) for question in listed):
        raise InputError(Phrase("quiz_sheet.not_questions", value=quote(value)))
    if len(listed) > MOST_QUESTIONS:
        raise InputError(Phrase("quiz_file.too_many", limit=MOST_QUESTIONS))
    return listed


class Quiz(SavedActivityWidget):
    """Asks ``questions``, from ``fugo_edu.quiz`` or the path of a file, once each.

    Answers are saved in ``save_dir``, or nowhere if that is ``None``, and come back whenever the
    same questions are asked under the same ``name``. The traits ``answers`` (a ``Mark`` or ``None``
    for each question) and ``done`` can be read and observed; ``lang`` can also be set.
    """

    _bundle = "quiz"
    _options = ("name", "save_dir", "lang")

    answers = traitlets.Tuple(read_only=True)

    def __init__(
        self,
        questions: Sequence[quiz.Question] | quiz.Question | str | os.PathLike[str],
        *,
        name: str = "",
        save_dir: str | os.PathLike[str] | None = "fugo_edu_answers",
        **options: Any,
    ) -> None:
        if not isinstance(name, str):
            raise InputError(Phrase("quiz_sheet.bad_name", value=quote(name)))
        listed = _read_questions(questions)
        title = PurePath(questions).stem if isinstance(questions, str | os.PathLike) else ""
        self._questions = QuizActivity(listed, name, title)
        super().__init__(self._questions, self._questions.prefix, save_dir, options)

    def start_again(self) -> None:
        """Clear the quiz for the next student. The answers so far stay in their own file."""
        with self._block.changing():
            self._questions.start_again()
        self._publish()

    def _update_traits(self) -> None:
        questions, given, _ = self._questions.attempt
        marks = tuple(map(given.get, range(len(questions))))
        # Reading the file again makes new marks, which are no news to an observer.
        if _responses(marks) != _responses(self.answers):
            self.set_trait("answers", marks)
        super()._update_traits()

    def _picture(self) -> str:
        prompts = (question.prompt(self.lang) for question in self._questions.attempt.questions)
        items = "".join(f"<li>{escape(prompt)}</li>" for prompt in prompts)
        return captioned(f"<b>{say('quiz_sheet.title', self.lang)}</b><ol>{items}</ol>", self.lang)

    def __repr__(self) -> str:
        return f"<Quiz of {len(self.answers)}>"


def _responses(marks: Sequence[quiz.Mark | None]) -> list[str | None]:
    return [None if mark is None else mark.response for mark in marks]
