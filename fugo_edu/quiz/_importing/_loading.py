"""``load`` and ``parse``, which also tell the teacher what could not be carried over."""

import os
import warnings
from pathlib import PurePath

from ..._base import (
    MAX_SHEET_BYTES,
    InputError,
    PictureFolder,
    Pictures,
    cause_of,
    decode_text,
    is_formatted,
    quote,
    read_path,
    read_sheets,
)
from ..._i18n import Phrase, say
from .._question import Question
from .._question_file import check_size
from ._drafts import Imported
from ._formats import read_text, read_workbook


def load(path: str | os.PathLike[str], *, encoding: str | None = None) -> list[Question]:
    """The questions in a text, CSV, JSON or xlsx file. See ``parse`` for the formats.

    Text may be UTF-8, UTF-16, Shift JIS or Windows-1252. If it is misread, name its ``encoding``.
    """
    return _with_warning(_read_file(path, encoding), read_path(path).name)


def parse(text: str) -> list[Question]:
    """Questions as lines of ``keyword: text``, a sheet's cells, Aiken or jupyterquiz's JSON.

    A ``ValueError`` lists the mistakes. A warning lists what could not be carried over.

    >>> parse("question: Which element has one proton? || 陽子が1個の元素は？\\nelement: H")
    [<Question type: Which element has one proton?>]
    """
    if not isinstance(text, str):
        raise InputError(Phrase("quiz_file.not_text", value=quote(text)))
    return _with_warning(read_content(text), "quiz.parse")


def file_content(data: bytes, name: str, encoding: object = None) -> tuple[str | bytes, bool]:
    """A file's text, or a workbook's bytes; and whether its name says that it is CSV."""
    suffix = PurePath(name).suffix.lower()
    if not is_formatted(data):
        check_size(len(data))
        return decode_text(data, ("cp1252",), encoding), suffix in (".csv", ".tsv")
    if suffix not in (".xlsx", ".xlsm", ".xls") and b"xl/workbook" not in data:
        raise InputError(Phrase("quiz_file.not_plain"))
    return data, False


def read_content(
    content: str | bytes,
    pictures: Pictures | None = None,
    *,
    is_csv: bool = False,
    is_stored: bool = False,
) -> Imported:
    """Text or a workbook, for a host that shows the notes itself."""
    if isinstance(content, bytes):
        return read_workbook(read_sheets(content, as_shown=True), pictures)
    check_size(len(content))
    return read_text(content, pictures, is_csv=is_csv, is_stored=is_stored)


def read_stored(text: str, pictures: PictureFolder | None = None) -> list[Question]:
    r"""Questions that were saved with answers. An open ``\ce{`` or a lost picture is forgiven."""
    return read_content(text, pictures, is_stored=True).questions


def _read_file(path: str | os.PathLike[str], encoding: str | None) -> Imported:
    if not isinstance(path, str | os.PathLike):
        raise InputError(Phrase("quiz_file.not_a_path", value=quote(path)))
    if "\n" in str(path):
        raise InputError(Phrase("quiz_file.text_for_path"))
    place = read_path(path).absolute()
    try:
        with place.open("rb") as file:
            data = file.read(MAX_SHEET_BYTES + 1)
    except FileNotFoundError:
        raise InputError(Phrase("quiz_file.not_found", path=place)) from None
    except OSError as error:
        reason = cause_of(error)
        raise InputError(Phrase("quiz_file.unreadable", path=place, reason=reason)) from error
    content, is_csv = file_content(data, place.name, encoding)
    return read_content(content, PictureFolder(place.parent), is_csv=is_csv)


def _with_warning(imported: Imported, source: str) -> list[Question]:
    if imported.notes:
        message = "\n".join([say("quiz_import.notes"), *(note.say() for note in imported.notes)])
        # Unlike warn, this names the teacher's file, quotes no code, and shows every time.
        warnings.warn_explicit(message, UserWarning, source, 0, module="fugo_edu.quiz")
    return imported.questions
