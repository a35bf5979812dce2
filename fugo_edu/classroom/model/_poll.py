"""Questions sent to every device, and the answers that came back."""

from collections import Counter
from contextlib import suppress

from ... import elements, quiz
from ..._base import InputError, Json
from ..._i18n import Phrase
from ...quiz import asked, read_elements, read_stored
from . import limits

_SYMBOLS = {element.symbol for element in elements.ALL}


class Poll:
    """One set of questions. They are kept as text, so editing a lesson cannot alter them."""

    def __init__(
        self, title: Phrase, source: str, is_prediction: bool, with_table: bool = True
    ) -> None:
        if len(source) > limits.QUESTION_CHARACTERS:
            raise InputError(Phrase("room.long_questions", limit=limits.QUESTION_CHARACTERS))
        self.questions = read_stored(source)
        if len(self.questions) > limits.QUESTIONS:
            raise InputError(Phrase("room.many_questions", limit=limits.QUESTIONS))
        self.title, self.source, self.is_prediction = title, source, is_prediction
        self.with_table = with_table
        self.is_open = True
        self.is_revealed = False
        self.marks: dict[int, dict[int, quiz.Mark]] = {}  # by guest, then by question

    def answer(self, guest: int, index: int, response: str) -> None:
        if index in self.marks.get(guest, {}):
            raise InputError(Phrase("quiz_sheet.answered"))
        mark = self.questions[index].mark(response)
        self.marks.setdefault(guest, {})[index] = mark

    def for_student(self, guest: int, lang: str) -> list[Json]:
        """The questions as one student sees them. Marks are left out until they are revealed."""
        listed = []
        for index, question in enumerate(self.questions):
            mark = self.marks.get(guest, {}).get(index)
            missed = self.is_revealed and mark is None
            listed.append(
                asked(question, mark if self.is_revealed else None, lang)
                | {"given": None if mark is None else mark._in_words(lang)}
                | {"key": self._key(question, lang) if missed else None}
            )
        return listed

    def tally(self, index: int, lang: str, *, with_key: bool) -> Json:
        question = self.questions[index]
        marks = [own[index] for own in self.marks.values() if index in own]
        heat: Counter[str] = Counter()
        for mark in marks if _asks_for_elements(question) else ():
            with suppress(InputError):  # words that name no element have no place on the table
                heat.update(e.symbol for e in read_elements(mark.response))
        given = Counter(mark._in_words(lang) for mark in marks)
        # Typed words are a student's own, and wait until the teacher has seen them.
        listed = question.kind == "order" or (question.kind == "type" and with_key)
        responses = given.most_common(8) if listed else []
        if question.kind == "choice":
            responses = [(option, given[option]) for option in question.options(lang)]
        return {
            "question": asked(question, None, lang),
            "answered": len(marks),
            "heat": dict(heat),
            "responses": [list(response) for response in responses],
            "key": self._key(question, lang) | _mistakes(marks, lang) if with_key else None,
        }

    def _key(self, question: quiz.Question, lang: str) -> Json:
        return {"answer": question.answer(lang), "why": question.explain(lang)}


def _asks_for_elements(question: quiz.Question) -> bool:
    """Whether responses name elements. Elsewhere, a typed 8 must not count as oxygen."""
    return question.kind in ("tap", "type") and set(question.answer("en").split()) <= _SYMBOLS


def mistake_in(mark: quiz.Mark, lang: str) -> str:
    ours = Phrase(f"misconception.{mark.misconception or 'other'}")
    return (mark._mistake or ours).say(lang)


def _mistakes(marks: list[quiz.Mark], lang: str) -> Json:
    named = Counter(mistake_in(mark, lang) for mark in marks if not mark.correct)
    return {
        "right": sum(map(bool, marks)),
        "misconceptions": [list(counted) for counted in named.most_common()],
    }
