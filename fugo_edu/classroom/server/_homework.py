"""``Inbox``: the files that a teacher has dropped on a class, and what has become of each."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from ..._base import InputError, Json, StaleError, field_of
from ..._i18n import Phrase, say
from ..._lessons import WORK_FILE_BYTES, Student, read_work_file
from ..model import Room, SavedSet, in_list_order, limits, said
from ..model.homework import Doubt, Outcome, Paper, Sorting
from ..model.homework_marking import Source
from ..model.question_files import picture_digest
from ._dropped_files import unzipped
from ._results_views import named

if TYPE_CHECKING:
    from ._teacher_requests import TeacherRequest


class _Settled(NamedTuple):
    name: str
    student: Student | None
    outcome: Outcome


class Inbox:
    """It outlasts a reload but not a restart. Dropping the same files again does no harm."""

    def __init__(self) -> None:
        self._numbers = count(1)  # of drops and papers
        self._lock = asyncio.Lock()  # for a teacher with two tabs
        self._clear()

    def _clear(self) -> None:
        self._waiting: list[Paper] = []
        self._settled: list[_Settled] = []
        self._choices: dict[str, str] = {}
        self._doubts: dict[str, Doubt] = {}

    async def answer(self, asked: "TeacherRequest") -> Json:
        kind, message = asked.message["type"], asked.message
        async with self._lock:
            if kind == "homework_drop":
                files = [asked.viewer.transfers.file(n) for n in field_of(message, "files", list)]
                papers, refused = await asyncio.to_thread(self._read, files)
                fresh = {paper.digest for paper in papers}
                earlier = [paper for paper in self._waiting if paper.digest not in fresh]
                _check_size([*earlier, *papers])
                await self._sort(asked, [*earlier, *papers], self._choices, refused)
            elif kind == "homework_decide":
                await self._sort(asked, self._waiting, self._decided(asked), self._settled)
            elif kind == "homework_retry":
                await self._sort(asked, self._waiting, self._choices, self._settled)
            elif kind == "homework_close":
                self._clear()
            async with asked.live.settled():
                return self._report(asked.room, asked.viewer.lang)

    def _read(self, files: Sequence[tuple[str, bytes]]) -> tuple[list[Paper], list[_Settled]]:
        drop, refused = next(self._numbers), []
        papers: dict[str, Paper] = {}
        for place, (name, data) in enumerate(unzipped(files)):
            if place >= limits.HOMEWORK_FILES:
                raise _too_much()
            try:
                if isinstance(data, Phrase):
                    raise InputError(data)
                paper = Paper(next(self._numbers), drop, name, read_work_file(data), len(data))
            except InputError as error:
                refused.append(_Settled(name, None, Outcome([error._phrase])))
                continue
            if (first := papers.setdefault(paper.digest, paper)) is not paper:
                why = Phrase("homework.same_as", name=first.name)
                refused.append(_Settled(name, paper.file.student, Outcome([why])))
            _check_size(list(papers.values()))
        return list(papers.values()), refused

    def _decided(self, asked: "TeacherRequest") -> dict[str, str]:
        choices = dict(self._choices)
        students = [f"student {guest.id}" for guest in asked.room.current]
        for key, choice in field_of(asked.message, "choices", dict).items():
            doubt = self._doubts.get(key)
            is_student = doubt is not None and doubt.offers_students and choice in students
            if not doubt or not (is_student or choice in list(doubt.options)):
                raise StaleError
            # Replacing leaves whose file it is as it was decided.
            choices[f"replace {doubt.papers[0].id}" if choice == "replace" else key] = choice
        return choices

    async def _sort(
        self,
        asked: "TeacherRequest",
        papers: list[Paper],
        choices: dict[str, str],
        settled: list[_Settled],
    ) -> None:
        """The inbox changes only once the class has been saved."""
        live, library = asked.live, asked.store.library

        def pictures_of(saved: SavedSet) -> dict[str, bytes]:
            return {picture_digest(data): data for _, data in library.pictures_of(saved)}

        async with live.settled():
            asked.require_active()
            sent = {poll.source for poll in live.room.polls.values()}
        papers, refused = await asyncio.to_thread(_prepared, papers, dict(library.sets), sent)
        async with live.change(lambda: live.viewers):
            asked.require_active()
            others = asked.store.other_names(live.room)
            sorting = Sorting(live.room, papers, choices, others, pictures_of)
        done = [paper for paper in papers if paper.id in sorting.outcomes]
        ended = [_Settled(p.name, p.file.student, sorting.outcomes[p.id]) for p in done]
        self._settled = [*settled, *refused, *ended]
        self._waiting = [paper for paper in papers if paper.id not in sorting.outcomes]
        self._choices, self._doubts = sorting.choices, sorting.doubts

    def _report(self, room: Room, lang: str) -> Json:
        counts = Counter(entry.outcome.poll for entry in self._settled)
        students = [guest for guest in in_list_order(room.current) if not guest.is_gone]

        def column(number: int) -> Json:
            poll, work = room.polls[number], room.work_on(number)
            missing = [g for g in students if g.id not in work or not work[g.id].is_begun]
            return {
                "poll": number,
                "title": said(poll.title, lang),
                "date": poll.day and str(poll.day),
                "count": counts[number],
                "missing": [room.label(guest.id, lang) for guest in missing],
            }

        def line(entry: _Settled) -> Json:
            notes = say("language.space", lang).join(n.say(lang) for n in entry.outcome.notes)
            return _file(entry.name, entry.student, lang) | {"text": notes}

        taken = [entry for entry in self._settled if entry.outcome.poll]
        return {
            "columns": [column(n) for n in counts if n is not None and n in room.polls],
            "doubts": [_doubt(doubt, lang) for doubt in self._doubts.values()],
            "students": [named(room, guest, lang) for guest in students],
            "leftOut": [line(entry) for entry in self._settled if not entry.outcome.poll],
            "notes": [line(entry) for entry in taken if entry.outcome.notes],
            "fileLimit": WORK_FILE_BYTES,
            "mostFiles": limits.HOMEWORK_FILES,
        }


def _prepared(
    papers: list[Paper], library: dict[int, SavedSet], sent: set[Source]
) -> tuple[list[Paper], list[_Settled]]:
    """Those that are ready to be sorted, and those that have proved to be damaged."""
    ready, refused = [], []
    for paper in papers:
        try:
            paper.prepare(library, sent)
            ready.append(paper)
        except InputError as error:
            refused.append(_Settled(paper.name, paper.file.student, Outcome([error._phrase])))
    return ready, refused


def _check_size(papers: list[Paper]) -> None:
    if len(papers) > limits.HOMEWORK_FILES or sum(p.size for p in papers) > limits.HOMEWORK_BYTES:
        raise _too_much()


def _too_much() -> InputError:
    megabytes = limits.HOMEWORK_BYTES // 10**6
    return InputError(Phrase("homework.too_much", count=limits.HOMEWORK_FILES, size=megabytes))


def _file(name: str, student: Student | None, lang: str) -> Json:
    return {"name": name, "who": student and student.label.say(lang)}


def _doubt(doubt: Doubt, lang: str) -> Json:
    return {
        "doubt": doubt.key,
        "text": doubt.text.say(lang),
        "files": [_file(paper.name, paper.file.student, lang) for paper in doubt.papers],
        "options": [[value, label.say(lang)] for value, label in doubt.options.items()],
        "offersStudents": doubt.offers_students,
        "likeliest": doubt.likeliest,
        "needs": doubt.needs,
    }
