"""``Library``: the teacher's sets of questions and lessons, which a folder's classes share."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.json import decode, encode

from ..._base import Format, InputError
from ..._i18n import Phrase
from ..model import LessonFile, QuestionFile, SavedSet, limits
from ._database import PICTURE, Database, create, reading

_FORMAT = Format("fugo_edu.library", 2)


class Library:
    """Its file is made by the first save. ``sets`` are by a number that means nothing else."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sets: dict[int, SavedSet] = {}
        self.needs_download = False
        self._highest = 0
        self._database: Database | None = None

    def open(self) -> None:
        if self._database or not self.path.exists():
            return
        database = Database(self.path, _FORMAT)
        try:
            entries = database.read()
            with reading():
                self.sets = {int(n): decode(v, type=SavedSet) for (_, n), v in entries.items()}
        except (InputError, OSError):
            database.close()
            raise
        self._database = database

    @property
    def question_sets(self) -> dict[int, SavedSet]:
        return {n: saved for n, saved in self.sets.items() if isinstance(saved.file, QuestionFile)}

    @property
    def lessons(self) -> dict[int, LessonFile]:
        return {n: s.file for n, s in self.sets.items() if isinstance(s.file, LessonFile)}

    def pictures(self) -> dict[str, bytes]:
        """All of them, by digest."""
        return {key: data for key in _digests(self.sets) if (data := self._picture(key))}

    def _picture(self, digest: str) -> bytes | None:
        return self._database.get(PICTURE, digest) if self._database else None

    def pictures_of(self, saved: SavedSet) -> list[tuple[str, bytes]]:
        """Each with its file name."""
        return [(name, data) for name, key in saved.file.pictures if (data := self._picture(key))]

    def new_number(self) -> int:
        """Not a deleted set's, which another tab may still be editing."""
        return max([self._highest, *self.sets]) + 1

    def change(self, sets: Mapping[int, SavedSet | None], pictures: Mapping[str, bytes]) -> None:
        """Save these sets, and delete those that are ``None`` and any picture left unused."""
        after = {number: saved for number, saved in {**self.sets, **sets}.items() if saved}
        if len(after) > limits.SAVED_SETS:
            raise InputError(Phrase("room.many_sets", limit=limits.SAVED_SETS))
        if not self.path.exists():
            create(self.path, _FORMAT, {})
        try:
            self.open()
        except InputError as error:
            raise InputError(unreadable(self.path, error._phrase)) from None
        assert self._database
        used, wanted = _digests(self.sets), _digests(after)
        self._database.write(
            {
                ("set", str(number)): encode(saved) if saved else None
                for number, saved in sets.items()
            }
            | {(PICTURE, key): pictures.get(key) for key in wanted - used}
            | {(PICTURE, key): None for key in used - wanted}
        )
        self._highest = max([self._highest, *self.sets])
        self.sets, self.needs_download = after, True

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None


def unreadable(path: Path, cause: Phrase | str) -> Phrase:
    return Phrase("room.unreadable", file=path.name, cause=cause)


def _digests(sets: Mapping[int, SavedSet]) -> set[str]:
    return {digest for saved in sets.values() for _, digest in saved.file.pictures}
