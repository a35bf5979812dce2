"""A teacher's own questions on their way to a class or into the library."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import PurePath

from msgspec.structs import replace

from ..._base import InputError, Json, cause_of, field_of, fold, quote
from ..._i18n import Phrase
from ...quiz import asked, file_content
from ..model import LessonFile, QuestionFile, SavedSet, limits, read_name
from ..model.lesson_files import outline_of
from ..model.question_files import Draft, read_draft
from ..store import Library
from ._transfers import Transfers


def draft_in(message: Json, library: Library, transfers: Transfers) -> tuple[Draft, str]:
    """The questions that a message holds or names, and what they are called, if anything."""
    saved = library.sets[set_in(message, library)] if "set" in message else None
    kept = saved.file if saved else None
    if isinstance(kept, LessonFile):
        raise InputError(Phrase("room.no_such_set"))
    pictures = library.pictures_of(saved) if saved else []
    pictures += map(transfers.file, field_of({"pictures": []} | message, "pictures", list))
    name = saved.name if saved else ""
    if "file" in message and "text" not in message:
        file_name, data = transfers.file(message["file"])
        content, is_csv = file_content(data, file_name, message.get("encoding"))
        file = (
            QuestionFile(content, b"", is_csv)
            if isinstance(content, str)
            else QuestionFile("", content)
        )
        name = name or " ".join(PurePath(file_name).stem.split())[: limits.LISTED_NAME_LENGTH]
    elif kept and "text" not in message:
        file = kept
    else:
        file = QuestionFile(field_of(message, "text", str), is_csv=bool(kept and kept.is_csv))
    return read_draft(file, pictures), name


def preview(draft: Draft, lang: str) -> Json:
    return {
        "questions": [
            {"question": asked(question, None, lang), "answer": question.answer(lang)}
            for question in draft.questions
        ],
        "notes": [note.say(lang) for note in draft.notes],
        "text": None if draft.file.workbook else draft.file.text,
    }


def save(message: Json, library: Library, transfers: Transfers) -> int:
    name = read_name(field_of(message, "name", str), limits.LISTED_NAME_LENGTH)
    number = set_in(message, library) if "set" in message else library.new_number()
    others = (saved for n, saved in library.question_sets.items() if n != number)
    if any(fold(other.name) == fold(name) for other in others):
        raise InputError(Phrase("room.set_name_taken", name=quote(name)))
    draft, _ = draft_in(message, library, transfers)
    change(library, {number: SavedSet(name, len(draft.questions), draft.file)}, draft.pictures)
    return number


def delete(message: Json, library: Library) -> None:
    change(library, {set_in(message, library): None}, {})


def merge(sets: Sequence[SavedSet], pictures: Mapping[str, bytes], library: Library) -> None:
    """Add the sets of a class's file that the library lacks. None replaces a namesake."""
    known = {saved.file for saved in library.sets.values()}
    names = {fold(saved.name) for saved in library.sets.values()}
    # The library's own copy of a lesson may have been edited since the download.
    ids = {outline_of(file).id for file in library.lessons.values()}
    known |= {
        s.file for s in sets if isinstance(s.file, LessonFile) and outline_of(s.file).id in ids
    }
    added: dict[int, SavedSet] = {}
    for number, saved in enumerate((s for s in sets if s.file not in known), library.new_number()):
        choices = (saved.name if n == 1 else f"{saved.name} ({n})" for n in count(1))
        added[number] = replace(saved, name=next(n for n in choices if fold(n) not in names))
        names.add(fold(added[number].name))
    if added:
        was_needed = library.needs_download
        change(library, added, pictures)
        library.needs_download = was_needed


def change(
    library: Library, sets: Mapping[int, SavedSet | None], pictures: Mapping[str, bytes]
) -> None:
    try:
        library.change(sets, pictures)
    except OSError as error:
        raise InputError(Phrase("room.cannot_save_set", cause=cause_of(error))) from None


def set_in(message: Json, library: Library) -> int:
    if (number := field_of(message, "set", int)) not in library.sets:
        raise InputError(Phrase("room.no_such_set"))
    return number
