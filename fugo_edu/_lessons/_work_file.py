"""The file that a student hands in: who they are, which task it is, and their responses.

It is known by its content alone, since students and school systems rename files.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NamedTuple

from .._base import (
    Format,
    InputError,
    Json,
    NewerError,
    choose,
    decode_json,
    encode_document,
    entry,
    fold,
    quote,
    without_surrogates,
)
from .._i18n import LANGUAGES, Phrase, Written, joined

FORMAT = Format("fugo_edu.work", 1)
WORK_FILE_BYTES = 1_000_000
LONGEST_CLASS, LONGEST_NAME, HIGHEST_NUMBER = 20, 40, 9999
_LONGEST_TITLE = 100
_NUMBER = re.compile(r"(?:no\.?|#)?\s*([0-9]{1,9})\s*番?")
_DOT = Written(" · ", ja="・")


class Student(NamedTuple):
    """As they typed it. They have a ``number`` or a ``name``, or both."""

    group: str  # their class
    number: int | None
    name: str

    def dump(self) -> Json:
        return {"class": self.group, "number": self.number, "name": self.name}

    @property
    def label(self) -> Phrase:
        number = Phrase("hand_in.number", number=self.number) if self.number else None
        name = Written(self.name) if self.name else None
        return joined([Written(self.group), number, name], _DOT)

    def file_name(self, ending: str) -> str:
        """A folder of these sorts by class and number."""
        parts = self.group, f"{self.number:02}" if self.number else "", self.name, ending
        return re.sub(r'[\\/:*?"<>|]', "-", "_".join(filter(None, parts))).lstrip(".")


def read_student(given: Mapping[str, Any]) -> Student:
    """From a form, whose number is text, or from a file."""
    group = _one_line(entry(given, "class", str), "class", LONGEST_CLASS)
    name = _one_line(entry(given, "name", str), "name", LONGEST_NAME)
    typed = "" if given.get("number") is None else str(given["number"])[:LONGEST_NAME]
    found = _NUMBER.fullmatch(fold(typed))
    if fold(typed) and not (found and 1 <= int(found[1]) <= HIGHEST_NUMBER):
        raise InputError(Phrase("hand_in.bad_number", value=quote(typed), limit=HIGHEST_NUMBER))
    if not group:
        raise InputError(Phrase("hand_in.no_class"))
    if not (found or name):
        raise InputError(Phrase("hand_in.no_name"))
    return Student(group, int(found[1]) if found else None, name)


def _one_line(typed: str, what: str, limit: int) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    text = "".join(letter for letter in spaced if letter.isprintable() or letter in "\u200c\u200d")
    if len(text) > limit:
        raise InputError(Phrase(f"hand_in.long_{what}", limit=limit))
    return text.strip()


class Task(NamedTuple):
    """What the work is for. Two are the same task if ``kind`` and ``id`` agree."""

    kind: str  # "lesson", "quiz" or "drill"
    id: str
    title: Phrase

    def dump(self) -> Json:
        title = {lang: self.title.say(lang)[:_LONGEST_TITLE] for lang in LANGUAGES}
        return {"kind": self.kind, "id": self.id, "title": title}


def _read_task(saved: Mapping[str, Any]) -> Task:
    titles = entry(saved, "title", dict)
    title = {
        lang: entry(titles, lang, str)[:_LONGEST_TITLE] for lang in LANGUAGES if lang in titles
    }
    kind = choose("kind", saved["kind"], ("lesson", "quiz", "drill"))
    return Task(kind, entry(saved, "id", str), Written(**title))


class WorkFile(NamedTuple):
    """``work`` has a shape for each kind of task, and is checked by whatever takes it in."""

    student: Student
    task: Task
    saved_at: datetime  # by the clock of whatever ran the lesson
    work: Json

    def encode(self) -> bytes:
        saved_at = self.saved_at.replace(tzinfo=None).isoformat(timespec="seconds")
        about = {"student": self.student.dump(), "task": self.task.dump(), "saved_at": saved_at}
        return _within_limit(encode_document(FORMAT.header | about | {"work": self.work}))


def read_work_file(data: bytes) -> WorkFile:
    if not data.strip():
        raise InputError(Phrase("hand_in.empty"))
    # Without the zeros of UTF-16, so that any work file that has been cut short is known for one.
    if FORMAT.name.encode() not in data.replace(b"\0", b""):
        raise InputError(Phrase("hand_in.not_work"))
    _within_limit(data)
    with refusing_damage():
        saved = FORMAT.check(without_surrogates(decode_json(data)))
        return WorkFile(
            read_student(entry(saved, "student", dict)),
            _read_task(entry(saved, "task", dict)),
            datetime.fromisoformat(entry(saved, "saved_at", str)).replace(tzinfo=None),
            entry(saved, "work", dict),
        )


def _within_limit(data: bytes) -> bytes:
    if len(data) > WORK_FILE_BYTES:
        raise InputError(Phrase("hand_in.too_large", limit=WORK_FILE_BYTES // 1_000_000))
    return data


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Around whatever reads a file's entries, any of which may have been changed by hand."""
    try:
        yield
    except NewerError:
        raise InputError(Phrase("hand_in.newer")) from None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise InputError(Phrase("hand_in.damaged")) from None
