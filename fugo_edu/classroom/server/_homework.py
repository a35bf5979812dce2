"""Answers a teacher's messages about homework files."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from ..._base import InputError, Json, StaleError, field_of
from ..._i18n import Phrase, say
from ..._lessons import WORK_FILE_BYTES, Student, read_work_file
from ..model import Room, SavedSet, in_list_order, limits, said
from ..model.homework import Doubt, Outcome, Sorting
from ..model.homework_marking import Paper, Source
from ..model.question_files import picture_digest
from ._dropped_files import unzipped
from ._inbox import Settled
from ._live_room import LiveRoom
from ._results_views import named
from ._room_store import RoomStore
from ._viewer import Viewer


class HomeworkRequest:
    """Every message is answered with the whole report."""

    def __init__(self, store: RoomStore, live: LiveRoom, viewer: Viewer) -> None:
        self._store, self._live, self._viewer, self._inbox = store, live, viewer, live.inbox

    async def answer(self, message: Json) -> Json:
        kind = message["type"]
        async with self._inbox.lock:
            if kind == "homework_drop":
                files = [self._viewer.transfers.file(n) for n in field_of(message, "files", list)]
                papers, refused = await asyncio.to_thread(self._read, files)
                fresh = {paper.digest for paper in papers}
                earlier = [paper for paper in self._inbox.waiting if paper.digest not in fresh]
                _check_size([*earlier, *papers])
                await self._sort([*earlier, *papers], self._inbox.choices, refused)
            elif kind == "homework_decide":
                await self._sort(self._inbox.waiting, self._decided(message), self._inbox.settled)
            elif kind == "homework_retry":
                await self._sort(self._inbox.waiting, self._inbox.choices, self._inbox.settled)
            elif kind == "homework_close":
                self._inbox.clear()
            async with self._live.settled():
                return self._report(self._live.room, self._viewer.lang)

    def _read(self, files: Sequence[tuple[str, bytes]]) -> tuple[list[Paper], list[Settled]]:
        drop, refused = next(self._inbox.numbers), []
        papers: dict[str, Paper] = {}
        for place, (name, data) in enumerate(unzipped(files)):
            if place >= limits.HOMEWORK_FILES:
                raise _too_much()
            try:
                if isinstance(data, Phrase):
                    raise InputError(data)
                paper = Paper(
                    next(self._inbox.numbers), drop, name, read_work_file(data), len(data)
                )
            except InputError as error:
                refused.append(Settled(name, None, Outcome([error._phrase])))
                continue
            if (first := papers.setdefault(paper.digest, paper)) is not paper:
                why = Phrase("homework.same_as", name=first.name)
                refused.append(Settled(name, paper.file.student, Outcome([why])))
            _check_size(list(papers.values()))
        return list(papers.values()), refused

    def _decided(self, message: Json) -> dict[str, str]:
        choices = dict(self._inbox.choices)
        students = [f"student {guest.id}" for guest in self._live.room.current]
        for key, choice in field_of(message, "choices", dict).items():
            doubt = self._inbox.doubts.get(key)
            is_student = doubt is not None and doubt.offers_students and choice in students
            if not doubt or not (is_student or choice in list(doubt.options)):
                raise StaleError
            # Replacing leaves whose file it is as it was decided.
            choices[f"replace {doubt.papers[0].id}" if choice == "replace" else key] = choice
        return choices

    async def _sort(
        self,
        papers: list[Paper],
        choices: dict[str, str],
        settled: list[Settled],
    ) -> None:
        """The inbox changes only once the class has been saved."""
        live, library = self._live, self._store.library

        def pictures_of(saved: SavedSet) -> dict[str, bytes]:
            return {picture_digest(data): data for _, data in library.pictures_of(saved)}

        async with live.settled():
            live.require_active()
            sent = {poll.source for poll in live.room.polls.values()}
        papers, refused = await asyncio.to_thread(_prepared, papers, dict(library.sets), sent)
        async with live.change(lambda: live.viewers):
            live.require_active()
            others = self._store.other_names(live.room)
            sorting = Sorting(live.room, papers, choices, others, pictures_of)
        done = [paper for paper in papers if paper.id in sorting.outcomes]
        ended = [Settled(p.name, p.file.student, sorting.outcomes[p.id]) for p in done]
        self._inbox.settled = [*settled, *refused, *ended]
        self._inbox.waiting = [paper for paper in papers if paper.id not in sorting.outcomes]
        self._inbox.choices, self._inbox.doubts = sorting.choices, sorting.doubts

    def _report(self, room: Room, lang: str) -> Json:
        counts = Counter(entry.outcome.poll for entry in self._inbox.settled)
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

        def line(entry: Settled) -> Json:
            notes = say("language.space", lang).join(n.say(lang) for n in entry.outcome.notes)
            return _file(entry.name, entry.student, lang) | {"text": notes}

        taken = [entry for entry in self._inbox.settled if entry.outcome.poll]
        return {
            "columns": [column(n) for n in counts if n is not None and n in room.polls],
            "doubts": [_doubt(doubt, lang) for doubt in self._inbox.doubts.values()],
            "students": [named(room, guest, lang) for guest in students],
            "leftOut": [line(entry) for entry in self._inbox.settled if not entry.outcome.poll],
            "notes": [line(entry) for entry in taken if entry.outcome.notes],
            "fileLimit": WORK_FILE_BYTES,
            "mostFiles": limits.HOMEWORK_FILES,
        }


def _prepared(
    papers: list[Paper], library: dict[int, SavedSet], sent: set[Source]
) -> tuple[list[Paper], list[Settled]]:
    """Those that are ready to be sorted, and those that have proved to be damaged."""
    ready, refused = [], []
    for paper in papers:
        try:
            paper.prepare(library, sent)
            ready.append(paper)
        except InputError as error:
            refused.append(Settled(paper.name, paper.file.student, Outcome([error._phrase])))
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
