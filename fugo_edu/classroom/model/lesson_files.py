"""A lesson as a room keeps it: its text, with the pictures and data that it names."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ... import quiz
from ..._base import InputError, check_picture_total, picture_type, quote
from ..._i18n import Phrase
from ..._lessons import is_lesson_file, lesson_text, read_loose_lesson, sources
from ._records import LessonFile
from .question_files import NamedPictures, file_key, picture_digest


class Upload(NamedTuple):
    """A lesson that has been read without a mistake. ``pictures`` are by digest."""

    file: LessonFile
    pictures: dict[str, bytes]


class _Files:
    """The files that came with a lesson. It notes those that the lesson asks for."""

    def __init__(self, files: Sequence[tuple[str, bytes]]) -> None:
        self._by_key = {file_key(name): data for name, data in files}
        self._paths: dict[str, str] = {}
        self.pictures: dict[str, bytes] = {}
        self.data: dict[str, bytes] = {}

    def read(self, name: str) -> str:
        content = self.pictures[file_key(name)] = self._content(name)
        picture_type(name, content)
        check_picture_total(sum(map(len, self.pictures.values())))
        return "picture/"

    def read_data(self, name: str) -> bytes:
        return self.data.setdefault(file_key(name), self._content(name))

    def _content(self, name: str) -> bytes:
        key, path = file_key(name), Path(name.replace("\\", "/")).as_posix().casefold()
        if key not in self._by_key:
            raise InputError(Phrase("room.lesson_needs", value=quote(name)))
        if self._paths.setdefault(key, path) != path:  # a browser does not tell a file's folder
            raise InputError(Phrase("room.lesson_namesakes", value=quote(key)))
        return self._by_key[key]


def read_upload(files: Sequence[tuple[str, bytes]]) -> Upload:
    """One lesson's file among others, of which only those that it names are kept."""
    found = [(name, data) for name, data in files if is_lesson_file(Path(name))]
    if len(found) != 1:
        raise InputError(Phrase("room.many_lesson_files" if found else "room.no_lesson_file"))
    name, others = found[0][0], _Files(files)
    text = lesson_text(*found[0])
    read_loose_lesson(name, text, others, others.read_data)
    digests = {key: picture_digest(data) for key, data in others.pictures.items()}
    file = LessonFile(text, 0, tuple(digests.items()), tuple(others.data.items()))
    return Upload(file, {digests[key]: data for key, data in others.pictures.items()})


def ours(number: int) -> LessonFile:
    return LessonFile(sources.source(number), number)


@lru_cache(maxsize=64)
def outline_of(file: LessonFile) -> sources.Outline:
    if file.number:
        return sources.outline_from(file.number, file.text)
    pictures, data = NamedPictures(dict(file.pictures)), dict(file.data)
    return read_loose_lesson("lesson.toml", file.text, pictures, lambda name: data[file_key(name)])


def exit_questions(file: LessonFile) -> list[quiz.Question]:
    asks = (ask for part in outline_of(file).parts for ask in part.asks)
    return [question for ask in asks if ask.purpose == "exit" for question in ask.questions]
