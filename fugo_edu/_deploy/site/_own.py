"""A teacher's own lessons and question files, each a page of the site."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from ..._base import InputError, fold, quote
from ..._i18n import LANGUAGES, Phrase, Written
from ..._lessons import is_lesson_file, read_own_lesson
from ..lessons import read_own_questions


class OwnPage(NamedTuple):
    name: str  # in its address, so it stays the same when the file is edited
    kind: Literal["own_lesson", "own_quiz"]
    title: Phrase
    languages: tuple[str, ...]
    path: Path
    files: Mapping[str, bytes]  # that file and those that it names, and no other

    def notebook(self, lang: str) -> str:
        """The ``path`` in its address."""
        return f"own/{lang}/{self.name}.ipynb"


def read_own_pages(paths: Iterable[Path]) -> list[OwnPage]:
    pages: dict[str, OwnPage] = {}
    for path in dict.fromkeys(paths):
        page = _lesson(path) if is_lesson_file(path) else _questions(path)
        if first := pages.get(page.name):
            key = "site.same_id" if is_lesson_file(path) else "site.same_name"
            raise InputError(Phrase(key, first=first.path, second=path))
        pages[page.name] = page
    return list(pages.values())


def _lesson(path: Path) -> OwnPage:
    outline, path, needs, _ = read_own_lesson(path)
    name, languages = f"lesson-{outline.id}", outline.languages or LANGUAGES
    return OwnPage(name, "own_lesson", outline.title, languages, path, _files(path, needs))


def _questions(path: Path) -> OwnPage:
    needs = [question._picture.name for question in read_own_questions(path) if question._picture]
    name = "-".join(["quiz", *re.findall(r"\w+", fold(path.stem))])
    title = Written(path.stem.replace("_", " "))
    return OwnPage(name, "own_quiz", title, LANGUAGES, path, _files(path, needs))


def _files(path: Path, needs: list[str]) -> dict[str, bytes]:
    files = {}
    for typed in (path.name, *needs):
        name = PurePosixPath(typed.replace("\\", "/"))
        # Such a name finds its file only on this computer.
        if name.is_absolute() or ".." in name.parts or re.match("~.*/|[A-Za-z]:/", str(name)):
            raise InputError(Phrase("site.not_relative", file=path.name, value=quote(typed)))
        files[str(name)] = (path.parent / name).read_bytes()
    return files
