"""``HandIn``: saving a student's work as one file, and opening such a file on another device."""

import base64
import hashlib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from .._base import InputError, Json, StaleError, encode_json, entry, field_of
from .._i18n import Phrase, say
from ._work_file import (
    WORK_FILE_BYTES,
    Student,
    Task,
    WorkFile,
    read_student,
    read_work_file,
    refusing_damage,
)

HAND_IN_MESSAGES = ("work_save", "work_csv", "work_open", "work_back")


class Owner(NamedTuple):
    """Whose the work on screen is. It is saved with that work, so the next student has none.

    ``aside`` is the ``student`` and ``work`` that were on screen when a file was opened. It
    may list ``more`` that were put aside before, and have a digest of the work as it was
    ``opened``.
    """

    student: Student | None = None
    aside: Json | None = None

    def dump(self) -> Json:
        entries = {"student": self.student and self.student.dump(), "aside": self.aside}
        return {name: value for name, value in entries.items() if value}


def read_owner(saved: Mapping[str, Any]) -> Owner:
    return Owner(
        read_student(entry(saved, "student", dict)) if "student" in saved else None,
        entry(saved, "aside", dict) if "aside" in saved else None,
    )


class HandIn(ABC):
    """What a lesson, a quiz and a drill share. ``<HandIn>`` draws ``hand_in_view``."""

    @property
    @abstractmethod
    def owner(self) -> Owner: ...

    @abstractmethod
    def set_owner(self, owner: Owner) -> None: ...

    @property
    @abstractmethod
    def turn(self) -> int:
        """Which student on this device it is."""

    @property
    @abstractmethod
    def has_work(self) -> bool: ...

    @property
    @abstractmethod
    def task(self) -> Task: ...

    @property
    @abstractmethod
    def file_stem(self) -> str:
        """Follows the student's name in the file's."""

    @abstractmethod
    def pack(self) -> Json:
        """A file's ``work``: responses, and no marks."""

    @abstractmethod
    def take_in(self, work: Json) -> None:
        """Give packed work to a new student on this device, or refuse it and change nothing."""

    @abstractmethod
    def csv(self, lang: str, now: datetime) -> Json:
        """The ``name`` and ``text`` of this student's answers as a spreadsheet."""

    def is_for_this(self, task: Task) -> bool:
        return (task.kind, task.id) == (self.task.kind, self.task.id)

    def named(self, ending: str) -> str:
        student = self.owner.student
        return student.file_name(ending) if student else ending

    def hand_in_view(self, lang: str, is_finished: bool) -> Json:
        student, aside = self.owner
        return {
            "turn": self.turn,
            "student": student and student.dump() | {"label": student.label.say(lang)},
            "hasWork": self.has_work,
            "hasAside": aside is not None,
            "unfinished": None if is_finished else say("hand_in.unfinished", lang),
            "limit": WORK_FILE_BYTES,
        }

    def hand_in(self, message: Json, lang: str, now: datetime) -> Json:
        """Act on one of ``HAND_IN_MESSAGES``."""
        if field_of(message, "turn", int) != self.turn:
            raise StaleError
        if message["type"] == "work_open":
            self._open_file(field_of(message, "data", str))
            return {}
        if message["type"] == "work_back":
            self._go_back()
            return {}
        if not self.has_work:
            raise InputError(Phrase("hand_in.nothing_yet"))
        typed = {name: field_of(message, name, str) for name in ("class", "number", "name")}
        if message["type"] == "work_csv":
            if any(map(str.strip, typed.values())):
                self.set_owner(self.owner._replace(student=read_student(typed)))
            return self.csv(lang, now)
        student = read_student(typed)
        data = WorkFile(student, self.task, now, self.pack()).encode()
        self.set_owner(self.owner._replace(student=student))
        return {"name": self.named(f"{self.file_stem}.json"), "text": data.decode()}

    def _open_file(self, encoded: str) -> None:
        with refusing_damage():
            data = base64.b64decode(encoded, validate=True)
        file = read_work_file(data)
        if not self.is_for_this(file.task):
            raise InputError(
                Phrase("hand_in.other_task", theirs=file.task.title, ours=self.task.title)
            )
        opened, (_, aside) = Owner(file.student).dump() | {"work": file.work}, self.owner
        shown, waiting = self._shown(), self._put_aside()
        if shown == [opened]:
            return
        if aside and aside.get("opened") == self._digest():  # its own file still has all of it
            shown = []
        self._switch_to(opened, [*shown, *waiting])
        if aside := self.owner.aside:
            self.set_owner(Owner(file.student, aside | {"opened": self._digest()}))

    def _go_back(self) -> None:
        """What was on screen goes to the end, so that going back again comes round to it."""
        if not (waiting := self._put_aside()):
            raise StaleError
        self._switch_to(waiting[0], [*waiting[1:], *self._shown()])

    def _shown(self) -> list[Json]:
        return [Owner(self.owner.student).dump() | {"work": self.pack()}] if self.has_work else []

    def _digest(self) -> str:
        return hashlib.sha256(encode_json(self.pack())).hexdigest()[:32]

    def _put_aside(self) -> list[Json]:
        """Each one's ``student`` and ``work``, from the next to go back to."""
        if not (aside := self.owner.aside):
            return []
        with refusing_damage():
            first = {name: aside[name] for name in ("student", "work") if name in aside}
            return [first, *map(dict, aside.get("more", ()))]

    def _switch_to(self, chosen: Json, others: list[Json]) -> None:
        with refusing_damage():
            student, work = read_owner(chosen).student, entry(chosen, "work", dict)
        self.take_in(work)
        others = [other for other in others if other != chosen]
        self.set_owner(Owner(student, others[0] | {"more": others[1:]} if others else None))
