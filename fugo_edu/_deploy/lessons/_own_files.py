"""Reads a teacher's files for the commands, and writes beside them but never over them."""

import json
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ... import quiz
from ..._base import InputError, cause_of, write_whole
from ..._i18n import LANGUAGES, Phrase
from ..._lessons import OwnLesson, read_own_lesson
from ._guide import OWN_MARK, guide
from ._notebook import own_notebook

_EXAMPLES = Path(__file__).parent / "examples"
_MOST_NEIGHBOURS = 50


def write_example(path: Path, lang: str) -> None:
    """Its id has a random end, so that two teachers' ``my_lesson`` can share a class."""
    example = _EXAMPLES / f"{lang}.toml"
    text = (example if example.exists() else _EXAMPLES / "en.toml").read_text("utf-8")
    words = re.findall(r"[a-z0-9]+", path.stem.lower()) or ["lesson"]
    lesson_id = f"{'-'.join(words)[:30]}-{secrets.token_hex(2)}"
    text = text.replace('id = "example"', f'id = "{lesson_id}"', 1)
    _write(path, text, replace=False)


def build_own(lesson: OwnLesson, default_lang: str, overwrite: bool) -> list[Path]:
    """Write a notebook and a guide for each of its languages, and return their paths."""
    outline, path = lesson.outline, lesson.path
    languages = outline.languages or (default_lang,)
    files = {}
    for lang in languages:
        stem = f"{path.stem}-{lang}" if len(languages) > 1 else path.stem
        notebook = own_notebook(path.name, outline.title.say(lang), lang)
        opening = Phrase("lesson.guide_open_own", notebook=f"{stem}.ipynb", file=path.name)
        files[path.with_name(f"{stem}.ipynb")] = notebook
        files[path.with_name(f"{stem}-guide.html")] = guide(outline, lang, opening)
    for target in files:
        if not overwrite and os.path.lexists(target) and not _is_as_built(target, path.name):
            raise InputError(Phrase("lesson_command.in_the_way", path=target))
    for target, text in files.items():
        _write(target, text, replace=True)
    return list(files)


def read_own_questions(path: Path) -> list[quiz.Question]:
    """A command takes several files, so a refusal names this one."""
    try:
        return quiz.load(path)
    except InputError as error:
        raise InputError(Phrase("command.in_file", file=path.name, why=error._phrase)) from None


def namesakes(lesson: OwnLesson) -> Iterator[Path]:
    """The other lessons in its folder that have its id, as a copy of its file does."""
    for path in sorted(lesson.path.parent.glob("*.toml"))[:_MOST_NEIGHBOURS]:
        with suppress(InputError, OSError):
            is_other = path.is_file() and not path.samefile(lesson.path)
            if is_other and read_own_lesson(path).outline.id == lesson.outline.id:
                yield path


def _is_as_built(target: Path, lesson_file: str) -> bool:
    """Running a notebook adds outputs and an empty cell, which are no loss."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        text = target.read_text("utf-8")
        if target.suffix == ".html":
            return OWN_MARK in text
        built = (own_notebook(lesson_file, "", lang) for lang in LANGUAGES)
        return _sources(text) in map(_sources, built)
    return False


def _sources(notebook: str) -> list[str]:
    sources = ("".join(cell["source"]).strip() for cell in json.loads(notebook)["cells"])
    return list(filter(None, sources))


def _write(path: Path, text: str, *, replace: bool) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.encode(errors="replace"), replace=replace)
    except OSError as error:
        if isinstance(error, FileExistsError) and os.path.lexists(path):
            raise InputError(Phrase("lesson_command.exists", path=path)) from None
        why = Phrase("lesson_command.unwritable", path=path, reason=cause_of(error))
        raise InputError(why) from error
