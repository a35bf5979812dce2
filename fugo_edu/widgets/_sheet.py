"""A sheet of questions on the page, for a quiz or a lesson."""

from collections.abc import Sequence
from html import escape
from typing import Any, ClassVar

import traitlets

from .. import quiz
from .._base import InputError, Json, StaleError, field_of, whole
from .._i18n import Phrase, say
from .._session import quiz_static_data
from ..quiz import Sheet, as_csv, asked, summary
from ._base import Widget
from ._picture import captioned


class SheetWidget(Widget):
    """In a lesson, ``purpose`` is that of an ``Ask``, and only the exit check has a score."""

    _bundle = "quiz"
    _options: ClassVar[tuple[str, ...]] = ("lang",)
    _page_may_set = ("lang",)

    answers = traitlets.Tuple(read_only=True)
    done = traitlets.Bool(read_only=True)

    def __init__(
        self, sheet: Sheet, purpose: str = "quiz", with_table: bool = True, /, **options: Any
    ) -> None:
        self._sheet, self._purpose, self._with_table = sheet, purpose, with_table
        self._at = self._first_unanswered()
        super().__init__(**options)
        self._publish()

    def start_again(self) -> None:
        """Clear the quiz for the next student. The answers so far stay in their own file."""
        self._sheet.catch_up()
        self._sheet.start_again()
        self._at = 0
        self._publish()

    def _first_unanswered(self) -> int:
        """One past the last question is the summary."""
        places = range(len(self._sheet.questions) + 1)
        return next(index for index in places if index not in self._sheet.marks)

    def _publish(self) -> None:
        self._changed(None)  # first, so that a failing observer cannot leave the page behind
        sheet = self._sheet
        with self.hold_trait_notifications():
            marks = tuple(map(sheet.marks.get, range(len(sheet.questions))))
            # Reading the file again makes new marks, which are no news to an observer.
            if _responses(marks) != _responses(self.answers):
                self.set_trait("answers", marks)
            self.set_trait("done", len(sheet.marks) == len(marks))

    def _answer(self, message: Json) -> Json:
        kind, sheet = message.get("type"), self._sheet
        if kind == "quiz_download":
            return self._download(field_of(message, "everyone", bool))
        if kind == "quiz_go":
            self._at = whole("index", message.get("index"), 0, len(sheet.questions))
            self._changed(None)
            return {}
        if kind not in ("quiz_answer", "quiz_again"):
            return super()._answer(message)
        sheet.catch_up()
        try:
            if field_of(message, "attempt", int) != sheet.attempt:
                self._at = self._first_unanswered()
                raise StaleError
            if kind == "quiz_again":
                self.start_again()
            else:
                index = whole("index", message.get("index"), 0, len(sheet.questions) - 1)
                sheet.answer(index, field_of(message, "response", str))
        finally:
            self._publish()
        return {}

    def _download(self, everyone: bool) -> Json:
        sheet = self._sheet
        # Earlier attempts hold the answers, so they wait until this one is over.
        if everyone and not self.done:
            raise InputError(Phrase("quiz_sheet.finish_first"))
        attempts = sheet.attempts() if everyone else {sheet.attempt: sheet.marks}
        return {"name": "answers.csv", "text": as_csv(sheet.questions, attempts, self.lang)}

    def _draw(self) -> None:
        sheet, lang = self._sheet, self.lang
        questions, marks = sheet.questions, sheet.marks
        self._static_data = quiz_static_data(lang, self._purpose == "prediction")
        if self._purpose in ("prediction", "practice"):
            self._at = min(self._at, len(questions) - 1)
        on_summary = self._at == len(questions)
        self._view_state = {
            "purpose": self._purpose,
            "withTable": self._with_table,
            "attempt": sheet.attempt,
            "at": self._at,
            "progress": [marks[i].correct if i in marks else None for i in range(len(questions))],
            "notice": sheet.notice.say(lang) if sheet.notice else None,
            "question": None
            if on_summary
            else asked(questions[self._at], marks.get(self._at), lang),
            "summary": summary(questions, marks, lang) if on_summary else None,
        }

    def _picture(self) -> str:
        items = "".join(f"<li>{escape(q.prompt(self.lang))}</li>" for q in self._sheet.questions)
        return captioned(f"<b>{say('quiz_sheet.title', self.lang)}</b><ol>{items}</ol>", self.lang)

    def __repr__(self) -> str:
        return f"<Quiz of {len(self._sheet.questions)}>"


def _responses(marks: Sequence[quiz.Mark | None]) -> list[str | None]:
    return [None if mark is None else mark.response for mark in marks]
