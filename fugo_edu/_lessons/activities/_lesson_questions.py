"""A lesson's block of questions, whose saved answers outlast rewording."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..._base import InputError, Json, entry
from ..._i18n import Phrase
from ...quiz import Question, fingerprint
from ..sources import Ask, Wording, stored_wording
from ._question_set import Answered, QuestionSet


class LessonQuestions(QuestionSet):
    """A question set that belongs to a lesson.

    Each answer is saved with its question's id and source.

    A student who answered a question that was later reworded or withdrawn goes on seeing the one
    that they answered. ``hashed`` has the questions of documents that were saved with no ids,
    and ``folder`` has their pictures.
    """

    def __init__(self, ask: Ask, stem: str, hashed: Ask | None, folder: Path | None = None) -> None:
        super().__init__(ask.questions, stem, ask.purpose, ask.with_table)
        self.ask, self._hashed, self._folder = ask, hashed, folder
        self._wordings = {wording.question: wording for wording in ask.wordings}
        self._by_source = {(wording.id, wording.source): wording for wording in ask.wordings}

    def _more_to_dump(self) -> Json:
        wordings = [self._wordings[question] for question in self.attempt.questions]
        return {
            "ids": [wording.id for wording in wordings],
            # A source holds the key, so it is left out until the question is answered.
            "sources": [
                w.source if i in self.attempt.marks else None for i, w in enumerate(wordings)
            ],
        }

    def pack(self) -> list[Json]:
        """The answers given, for a file that is handed in."""
        wordings = [self._wordings[question] for question in self.attempt.questions]
        return [
            {"id": wording.id, "response": response, "source": wording.source}
            for wording, response in zip(wordings, self.attempt.responses, strict=True)
            if response is not None
        ]

    def take_in(self, packed: list[Any]) -> None:
        asked = [(entry(one, "id", str), entry(one, "source", str)) for one in packed]
        self.begin_with(self._matched(asked, [entry(one, "response", str) for one in packed]))

    def _answered(self, saved: Mapping[str, Any], responses: list[Any]) -> Answered:
        if "ids" not in saved and self._hashed:
            asked = [(wording.id, wording.source) for wording in self._hashed.wordings]
        else:
            asked = list(zip(entry(saved, "ids", list), entry(saved, "sources", list), strict=True))
        return self._matched(asked, responses)

    def _matched(self, asked: list[tuple[str, str]], responses: list[Any]) -> Answered:
        """In today's order, and then the withdrawn ones. ``asked`` has ids and sources."""
        found: dict[str, tuple[Question, Any]] = {
            w.id: (w.question, None) for w in self.ask.wordings
        }
        for (question_id, source), response in zip(asked, responses, strict=True):
            if response is not None:
                old = self._wording(question_id, source)
                today = found.get(question_id, (old.question,))[0]
                found[question_id] = (
                    today if _fits(today, old, response) else old.question,
                    response,
                )
        return list(found.values())

    def _wording(self, question_id: str, source: str) -> Wording:
        if (question_id, source) not in self._by_source:
            old = stored_wording(question_id, source, self._folder)
            self._by_source[question_id, source] = self._wordings[old.question] = old
        return self._by_source[question_id, source]

    def _notice(self) -> Phrase | None:
        is_changed = not set(self.attempt.questions) <= set(self.ask.questions)
        return Phrase("lesson.questions_changed") if is_changed else super()._notice()


def _fits(today: Question, old: Wording, response: str) -> bool:
    """Whether the response means the same today, so that a corrected key can mark it afresh."""
    if today is old.question:
        return True
    try:
        today.mark(response)
    except InputError:
        return False
    return fingerprint("", [today]) == fingerprint("", [old.question])
