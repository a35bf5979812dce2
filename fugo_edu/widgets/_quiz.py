"""Questions to answer in a notebook."""

import os
from collections.abc import Sequence
from typing import Any

from .. import quiz
from .._base import InputError, quote
from .._i18n import Phrase
from ..quiz import MOST_QUESTIONS, Sheet
from ._folders import read_save_dir
from ._sheet import SheetWidget


def _read_questions(value: object) -> list[quiz.Question]:
    if isinstance(value, str | os.PathLike):
        return quiz.load(value)
    listed: list[Any] = list(value) if isinstance(value, list | tuple) else [value]
    if not listed or not all(isinstance(question, quiz.Question) for question in listed):
        raise InputError(Phrase("quiz_sheet.not_questions", value=quote(value)))
    if len(listed) > MOST_QUESTIONS:
        raise InputError(Phrase("quiz_file.too_many", limit=MOST_QUESTIONS))
    return listed


class Quiz(SheetWidget):
    """Asks ``questions``, from ``fugo_edu.quiz`` or the path of a text file, once each.

    Answers are saved in ``save_dir``, or nowhere if that is ``None``, and come back whenever the
    same questions are asked under the same ``name``. The traits ``answers`` (a ``Mark`` or ``None``
    for each question) and ``done`` can be read and observed; ``lang`` can also be set.
    """

    _options = ("name", "save_dir", "lang")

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
        folder = read_save_dir(save_dir)
        super().__init__(Sheet(_read_questions(questions), name, folder), **options)
