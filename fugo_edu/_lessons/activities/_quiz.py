"""A quiz outside a lesson, which students take in turn and hand in."""

from collections.abc import Sequence
from datetime import datetime

from ..._base import Json, entry, field_of
from ..._i18n import Phrase, Written, section
from ...quiz import Question, fingerprint
from .._answer_sheet import Section, Sheet, answers_csv
from .._hand_in import HAND_IN_MESSAGES, HandIn, Owner
from .._work_file import Task, refusing_damage
from ._question_set import QuestionSet


class QuizActivity(QuestionSet, HandIn):
    """Its documents' names begin with ``prefix``, which depends on ``name`` and the questions.

    ``title`` is what students and teachers know it by, if it has no ``name``.
    """

    def __init__(self, questions: Sequence[Question], name: str = "", title: str = "") -> None:
        stem = fingerprint(name, questions)
        super().__init__(questions, stem)
        self.prefix, self._name, self._title = f"{stem}-", name, name or title

    @property
    def owner(self) -> Owner:
        return self.attempt.owner

    def set_owner(self, owner: Owner) -> None:
        self._attempts[self.attempt_number] = self.attempt._replace(owner=owner)

    @property
    def turn(self) -> int:
        return self.attempt_number

    @property
    def has_work(self) -> bool:
        return bool(self.attempt.marks)

    @property
    def task(self) -> Task:
        untitled = Phrase("hand_in.untitled_quiz", first=self._blank[0]._prompt)
        title = Written(self._title) if self._title else untitled
        # The hash comes first, since a teacher's copy of the questions is found by it alone.
        return Task("quiz", f"{fingerprint('', self._blank)} {self._name}".strip(), title)

    @property
    def file_stem(self) -> str:
        return "-".join(["quiz", *self._title[:20].split()])

    def pack(self) -> Json:
        origins = [question._origin and list(question._origin) for question in self._blank]
        return {"responses": self.attempt.responses} | (
            {"origins": origins} if all(origins) else {}
        )

    def take_in(self, work: Json) -> None:
        with refusing_damage():
            self.begin_with(list(zip(self._blank, entry(work, "responses", list), strict=True)))

    def csv(self, lang: str, now: datetime) -> Json:
        sections = [Section(self._title, "quiz", self.work(lang))]
        text = answers_csv([Sheet(self.turn, self.owner.student, sections)], lang, now)
        return {"name": self.named("answers.csv"), "text": text}

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        if message.get("type") in HAND_IN_MESSAGES:
            return self.hand_in(message, lang, now)
        if message.get("type") != "quiz_download":
            return super().handle(message, lang, now)
        if field_of(message, "everyone", bool):
            return self.everyone_csv(self._title, {}, lang, now)
        return self.csv(lang, now)

    def static_data(self, lang: str) -> Json:
        shared = super().static_data(lang)
        return shared | {"labels": shared["labels"] | section("hand_in_page", lang)}

    def view(self, lang: str) -> Json:
        return super().view(lang) | {"handIn": self.hand_in_view(lang, self.done)}
