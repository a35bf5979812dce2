"""Sorts handed-in files into a class's columns. Whatever is in doubt waits for the teacher."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import median_low
from typing import NamedTuple

from msgspec.structs import replace

from ..._base import InputError, encode_json
from ..._i18n import Phrase, Written, in_every_language
from ..._lessons import WorkFile
from . import limits, starters
from ._records import Answer, DrillTask, Guest, Handed, LessonFile, Poll, SavedSet, Topic, Work
from ._room import Room
from .homework_marking import Copy, Marked, Source, copy_for, is_for, mark
from .homework_students import Register, Unsure, class_key

_SAME_HOMEWORK = timedelta(days=4)  # a weekend late, but not the next week's
_LONG_AGO = timedelta(days=180)  # a device's clock that says more than this is wrong


@dataclass(eq=False)
class Paper:
    """One file. ``drop`` counts the times that the teacher has dropped some."""

    id: int
    drop: int
    name: str
    file: WorkFile
    size: int
    copy: Copy | None = None
    sources: set[Source] = field(default_factory=set)  # of the class's polls, that it answers
    marked: dict[Source, Marked | Phrase] = field(default_factory=dict)

    def __post_init__(self) -> None:
        student, task, saved_at, work = self.file
        content = [student, task.kind, task.id, saved_at.isoformat(), work]
        self.digest = hashlib.sha256(encode_json(content)).hexdigest()[:32]
        self.task = f"{task.kind} {task.id}"

    def prepare(self, library: Mapping[int, SavedSet], sent: Collection[Source]) -> None:
        """The slow part, for a thread: mark it against every copy that it could be put under."""
        self.sources = {source for source in sent if is_for(self.file, source)}
        self.copy = copy_for(self.file, library)
        for source in {*self.sources, *([self.copy.source] if self.copy else [])} - {*self.marked}:
            try:
                self.marked[source] = mark(self.file, source)
            except InputError as error:
                self.marked[source] = error._phrase


class Outcome(NamedTuple):
    """``poll`` is the column that a file went into. Without one, ``notes`` say why it did not."""

    notes: Sequence[Phrase]
    poll: int | None = None
    guest: int | None = None


class Doubt(NamedTuple):
    """A question for the teacher. ``key`` is where its answer goes in the choices."""

    key: str
    text: Phrase
    papers: list[Paper]
    options: dict[str, Phrase]
    offers_students: bool = False  # each as "student <id>"
    likeliest: str | None = None
    needs: str | None = None  # the kind of task that the library lacks


_SKIP = {"skip": Phrase("homework.option_skip")}


class Sorting:
    """Puts what it can of ``papers`` into the room, as far as the teacher's ``choices`` go."""

    def __init__(
        self,
        room: Room,
        papers: Sequence[Paper],
        choices: Mapping[str, str],
        other_classes: Collection[str],
        pictures_of: Callable[[SavedSet], dict[str, bytes]],
    ) -> None:
        self.choices = dict(choices)
        self.outcomes: dict[int, Outcome] = {}  # by paper
        self.doubts: dict[str, Doubt] = {}
        self._room, self._pictures_of = room, pictures_of
        settled = -1
        while settled < len(self.outcomes):  # each file that goes in may settle another's class
            settled, self.doubts = len(self.outcomes), {}
            self._register = Register(room, other_classes)
            groups: dict[str, list[Paper]] = defaultdict(list)
            for paper in sorted(papers, key=lambda paper: (paper.file.saved_at, paper.id)):
                if paper.id not in self.outcomes:
                    groups[f"{paper.drop} {paper.task}"].append(paper)
            for key, group in groups.items():
                self._sort(key, group)

    def _leave_out(self, paper: Paper, why: Phrase) -> None:
        self.outcomes[paper.id] = Outcome([why])

    def _ask(self, doubt: Doubt) -> None:
        """About its papers, unless the teacher has said to leave them out."""
        if self.choices.get(doubt.key) == "skip":
            for paper in doubt.papers:
                self._leave_out(paper, Phrase("homework.skipped"))
        elif doubt.key in self.doubts:
            self.doubts[doubt.key].papers.extend(doubt.papers)
        else:
            self.doubts[doubt.key] = doubt._replace(options=doubt.options | _SKIP)

    def _sort(self, key: str, papers: list[Paper]) -> None:
        """The files of one drop that are for one task."""
        room, task = self._room, papers[0].task
        sources = {source for paper in papers for source in paper.marked}
        columns = [
            number
            for number, poll in room.polls.items()
            if poll.source in sources and poll.homework in ("", task) and not poll.is_prediction
        ]
        # What was sent to the class and never answered is no column.
        columns = [n for n in columns if room.polls[n].homework or _is_begun(room, n)]
        works = ((n, work) for n in columns for work in room.work_on(n).values())
        known = {work.handed.digest: n for n, work in works if work.handed}
        ready: dict[Paper, Guest | None] = {}
        for paper in papers:
            if paper.digest in known:
                self._leave_out(
                    paper, Phrase("homework.already_in", **self._about(known[paper.digest]))
                )
            elif self._is_of_this_class(paper) and self._can_be_marked(key, paper):
                found = self._student(paper)
                if not isinstance(found, Unsure):
                    ready[paper] = found
        if ready and (number := self._column(key, ready, columns)):
            for paper, guest in ready.items():
                self._put(paper, number, guest)

    def _about(self, number: int) -> dict[str, object]:
        poll = self._room.polls[number]
        count = sum(work.is_begun for work in self._room.work_on(number).values())
        return {"title": Written(**poll.title), "date": poll.day or "", "count": count}

    def _is_of_this_class(self, paper: Paper) -> bool:
        student = paper.file.student
        key = f"class {paper.drop}{class_key(student.group)}"
        if self.choices.get(key) == "this" or self._register.is_of_this_class(student):
            return True
        other = self._register.other_class(student)
        text = Phrase(
            f"homework.{'other' if other else 'unknown'}_class", typed=student.group, name=other
        )
        options = {"this": Phrase("homework.option_this_class")}
        self._ask(Doubt(key, text, [paper], options, likeliest="skip" if other else None))
        return False

    def _can_be_marked(self, key: str, paper: Paper) -> bool:
        results = list(paper.marked.values())
        if not results:
            task = paper.file.task
            text = Phrase(f"homework.missing_{task.kind}", title=task.title)
            self._ask(Doubt(f"task {key}", text, [paper], {}, needs=task.kind))
        elif isinstance(results[0], Phrase) and not any(isinstance(r, Marked) for r in results):
            self._leave_out(paper, results[0])
        return any(isinstance(result, Marked) for result in results)

    def _student(self, paper: Paper) -> Guest | Unsure | None:
        key, room = f"student {paper.id}", self._room
        chosen = {f"student {guest.id}": guest for guest in room.current}.get(
            self.choices.get(key, "")
        )
        if chosen:
            return chosen
        found = self._register.find(paper.file.student)
        is_free = all(
            guest.number != paper.file.student.number for guest in room.current if guest.number
        )
        if isinstance(found, Unsure):
            if is_free and self.choices.get(key) == "new":
                return None
            options = {"new": Phrase("homework.option_new_student")} if is_free else {}
            likeliest = f"student {found.likeliest.id}" if found.likeliest else None
            self._ask(Doubt(key, found.why, [paper], options, True, likeliest))
        return found

    def _day(self, paper: Paper) -> date:
        today, saved = self._room.today, paper.file.saved_at.date()
        return saved if today - _LONG_AGO <= saved <= today else today

    def _column(
        self, key: str, ready: Mapping[Paper, Guest | None], columns: list[int]
    ) -> int | None:
        key, papers = f"column {key}", list(ready)
        chosen = self.choices.get(key) or self._obvious_column(ready, columns)
        if number := next((n for n in columns if str(n) == chosen), None):
            self.choices[key] = str(number)
            return number
        if chosen == "new":
            return self._new_column(key, papers)
        options = {"new": Phrase("homework.option_new_column")}
        options |= {
            str(n): Phrase("homework.option_column", **self._about(n)) for n in columns[::-1]
        }
        text = Phrase("homework.which_column", **self._about(columns[-1]))
        self._ask(Doubt(key, text, papers, options))
        return None

    def _obvious_column(
        self, ready: Mapping[Paper, Guest | None], columns: list[int]
    ) -> str | None:
        """Latecomers join a column. A task set again, or done in class, is the teacher's call."""
        if not columns:
            return "new"
        room, day = self._room, median_low(map(self._day, ready))

        def is_near(number: int) -> bool:
            days = [w.day for w in room.work_on(number).values() if w.handed and w.day]
            usual = median_low(days) if days else room.polls[number].day
            is_homework = days or room.polls[number].homework
            return bool(is_homework and usual and abs(day - usual) <= _SAME_HOMEWORK)

        def is_second_go(paper: Paper, number: int) -> bool:
            guest, poll = ready[paper], room.polls[number]
            old, new = (
                room.work.get((number, guest.id if guest else 0)),
                paper.marked.get(poll.source),
            )
            return bool(
                old and isinstance(new, Marked) and 0 < len(old.answers) == len(new.answers)
            )

        near = list(filter(is_near, columns))
        if len(near) != 1 or sum(is_second_go(paper, near[0]) for paper in ready) * 2 > len(ready):
            return None
        return str(near[0])

    def _new_column(self, key: str, papers: list[Paper]) -> int | None:
        room, paper, day = self._room, papers[0], min(map(self._day, papers))
        if len(room.polls) >= limits.POLLS:
            for paper in papers:
                self._leave_out(paper, Phrase("room.many_polls", limit=limits.POLLS))
            return None
        if paper.copy:
            poll = _poll(paper.file, paper.copy, day)
            room.new_pictures |= self._pictures_of(paper.copy.saved) if paper.copy.saved else {}
        else:  # the class has had these questions, though the library has not
            source = [p for p in room.polls.values() if p.source in paper.sources][-1].source
            poll = _poll(paper.file, Copy(source), day)
        number = len(room.polls) + 1
        room.polls[number] = replace(poll, is_open=False, homework=paper.task)
        self.choices[key] = str(number)
        return number

    def _put(self, paper: Paper, number: int, guest: Guest | None) -> None:
        room, student = self._room, paper.file.student
        marked = paper.marked.get(room.polls[number].source, Phrase("hand_in.damaged"))
        if isinstance(marked, Phrase):
            return self._leave_out(paper, marked)
        notes = list(marked.notes)
        found = guest or self._student(paper)  # an earlier file of this drop may have added them
        if isinstance(found, Unsure):
            return None
        if found is None:
            if sum(not known.is_gone for known in room.guests.values()) >= limits.GUESTS:
                return self._leave_out(paper, Phrase("room.full", limit=limits.GUESTS))
            found = room.add_guest(student.name, student.number)
            if room.roster:  # on the teacher's word
                notes.append(Phrase("homework.added_student"))
        old = room.work.get((number, found.id))
        if old and old.is_begun:
            if not self._may_replace(paper, marked, old, found):
                return None
            notes.append(Phrase("homework.replaced"))
        # An answer that is already there keeps its mark, which the teacher may have changed.
        kept = {
            n: a
            for n, a in (old.answers if old else {}).items()
            if _has(marked.answers, n, a.response)
        }
        handed = Handed(
            paper.digest, paper.file.saved_at, (student.group, student.number, student.name)
        )
        room.work[number, found.id] = Work(
            self._day(paper),
            marked.answers | kept,
            room.now.timestamp(),
            None,
            marked.lesson,
            handed,
        )
        self.outcomes[paper.id] = Outcome(notes, number, found.id)
        return None

    def _may_replace(self, paper: Paper, new: Marked, old: Work, guest: Guest) -> bool:
        """Only a later file that goes on from the same answers does so unasked."""
        key = f"student {paper.id}"
        if self.choices.get(f"replace {paper.id}"):
            return True
        if old.handed and paper.file.saved_at >= old.handed.saved_at:
            if all(_has(new.answers, n, answer.response) for n, answer in old.answers.items()):
                return True
        elif old.handed and all(_has(old.answers, n, a.response) for n, a in new.answers.items()):
            self._leave_out(paper, Phrase("homework.superseded"))
            return False
        text = Phrase(
            f"homework.{'second_file' if old.handed else 'done_in_class'}",
            name=in_every_language(lambda lang: self._room.label(guest.id, lang)),
            old=old.right,
            new=sum(answer.correct is True for answer in new.answers.values()),
            saved=f"{paper.file.saved_at:%Y-%m-%d %H:%M}",
        )
        self._ask(Doubt(key, text, [paper], {"replace": Phrase("homework.option_replace")}, True))
        return False


def _is_begun(room: Room, poll: int) -> bool:
    return any(work.is_begun for work in room.work_on(poll).values())


def _has(answers: Mapping[int, Answer], index: int, response: str) -> bool:
    return index in answers and answers[index].response == response


def _poll(file: WorkFile, copy: Copy, day: date) -> Poll:
    source = copy.source
    if isinstance(source, LessonFile):
        return starters.lesson_poll(source, day)
    if isinstance(source, DrillTask):
        return starters.drill_poll(source.kind, source.among, day)
    title, is_named = file.task.title, " " in file.task.id
    if copy.saved and not is_named:
        title = Written(copy.saved.name)
    elif isinstance(source, Topic) and not source.picks and not is_named:
        title = Phrase(f"room.topic_{source.topic}")
    return starters.new_poll(title, day, source)
