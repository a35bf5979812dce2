"""The answers given to one quiz, kept in one file for each attempt."""

from collections.abc import Sequence
from pathlib import Path

from .._base import InputError
from .._climbing import write_record
from .._i18n import Phrase
from ._question import Mark, Question, fingerprint
from ._saved import NewerError, read_marks, record


class Sheet:
    """``marks`` belongs to the attempt in progress. ``notice`` says what is wrong with saving."""

    def __init__(self, questions: Sequence[Question], name: str, folder: Path | None) -> None:
        self.questions = tuple(questions)
        self.attempt = 1
        self.notice: Phrase | None = None
        self._id = fingerprint(name, self.questions)
        self._folder = folder
        self._held: dict[int, dict[int, Mark]] = {}
        self.catch_up()

    @property
    def marks(self) -> dict[int, Mark]:
        return self._held.setdefault(self.attempt, {})

    def catch_up(self) -> None:
        """Take in what was saved before a restart, or by another copy of this quiz."""
        files = self._files()
        latest = max(files, default=0)
        if latest < self.attempt:
            return
        self.attempt = latest
        try:
            self.marks.update(read_marks(files[latest], self._id, self.questions))
        except (OSError, ValueError) as error:
            self.attempt += 1  # and that file is never written over
            key = "newer_file" if isinstance(error, NewerError) else "unreadable_file"
            self.notice = Phrase(f"quiz_sheet.{key}", file=files[latest].name)

    def answer(self, index: int, response: str) -> None:
        if index in self.marks:
            raise InputError(Phrase("quiz_sheet.answered"))
        self.marks[index] = self.questions[index].mark(response)
        self._save()

    def start_again(self) -> None:
        if self.marks:
            self._save()  # in case the folder could not be written before
            self.attempt += 1
            self._save()

    def attempts(self) -> dict[int, dict[int, Mark]]:
        """Every attempt that holds an answer and can still be read, from the first."""
        found = {number: marks for number, marks in self._held.items() if marks}
        for number, path in self._files().items():
            try:
                saved = read_marks(path, self._id, self.questions)
            except (OSError, ValueError):
                continue
            found[number] = found.get(number, {}) | saved
        return {number: found[number] for number in sorted(found) if found[number]}

    def _files(self) -> dict[int, Path]:
        try:
            paths = list(self._folder.glob(f"{self._id}-*.json")) if self._folder else []
        except OSError:
            return {}
        numbered = ((path.stem.partition("-")[2], path) for path in paths)
        return {int(n): path for n, path in numbered if n.isdecimal() and n == str(int(n))}

    def _save(self) -> None:
        if self._folder is None:
            return
        saved = record(self._id, self.questions, self.marks)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_record(self._folder / f"{self._id}-{self.attempt}.json", saved)
        except OSError:
            self.notice = Phrase("quiz_sheet.not_saved", folder=self._folder)
        else:
            self.notice = None
