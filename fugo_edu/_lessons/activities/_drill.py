"""The drill as an activity: one that a lesson sets, and one that students choose and share."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from ... import elements
from ..._base import InputError, Json, StaleError, choose, entry, field_of
from ..._drill import KINDS, Learner, Screen, answer_to, places, read_among, task, why_wrong
from ..._i18n import Phrase, say, section
from .._activity import Activity, Documents, Row, labels_only
from .._answer_sheet import Section, Sheet, answers_csv
from .._hand_in import HAND_IN_MESSAGES, HandIn, Owner
from .._store import DAMAGE, numbered
from .._work_file import Task, read_student, refusing_damage
from ._drill_view import drill_view

MOST_STUDENTS = 200
ELEMENT_SETS = {
    "first_10": "1-10",
    "first_20": "1-20",
    "first_36": "1-36",
    "groups": "group 1, group 2, group 17, group 18",
    "period_4_metals": "21-30",
    "all": "1-118",
}


class DrillActivity(Activity):
    """Rounds of one ``kind`` of question about the elements ``among``.

    It is ``done`` after a round of them all. Each student is a document, ``drill-<number>.json``.
    """

    component = "drill"

    def __init__(self, kind: str = "symbols", among: object = "1-20") -> None:
        self._opening = Screen(choose("kind", kind, KINDS), read_among(among))
        self._number, self._learner = 1, Learner()
        self._others: dict[int, Json] = {}  # the documents of the other students
        self._taken = {1}  # every number in use, even by a document that cannot be read
        self._unreadable: str | None = None

    @property
    def _screen(self) -> Screen:
        opening = self._opening
        return self._learner.screens.get(opening.name) or Screen(opening.kind, opening.among)

    @property
    def _step(self) -> str:
        return f"{self._number}.{self._screen.step}"

    @property
    def done(self) -> bool:
        return self._opening.name in self._learner.bests

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        kind = field_of(message, "type", str)
        if kind != "drill_today":  # which only brings the date, to a page that has just opened
            if kind not in self._actions():
                return super().handle(message, lang, now)
            if field_of(message, "step", str) != self._step:
                raise StaleError
            self._act(self._actions()[kind], message, now)
        self._learner.today = now.date()
        return {}

    def _act(
        self, action: Callable[[Screen, Json, datetime], None], message: Json, now: datetime
    ) -> None:
        learner, screen = self._learner, self._screen
        action(screen, message, now)
        if learner is self._learner:
            screen.step += 1
            learner.screens[self._opening.name], self._unreadable = screen, None

    def _actions(self) -> dict[str, Callable[[Screen, Json, datetime], None]]:
        return {
            "drill_start": self._start,
            "drill_answer": self._answer,
            "drill_next": self._next,
            "drill_cell": self._cell,
            "drill_stop": self._stop,
        }

    def _start(self, screen: Screen, message: Json, now: datetime) -> None:
        self._learner.start(screen, field_of(message, "whole", bool), now)

    def _answer(self, screen: Screen, message: Json, now: datetime) -> None:
        if not screen.round or not screen.round.waiting or screen.round.wrong is not None:
            raise StaleError
        gives_up = message.get("response", "") is None
        self._learner.answer(screen, None if gives_up else field_of(message, "response", str), now)

    def _next(self, screen: Screen, message: Json, now: datetime) -> None:
        if not screen.round or screen.round.wrong is None:
            raise StaleError
        screen.round.go_on(now)

    def _cell(self, screen: Screen, message: Json, now: datetime) -> None:
        place = field_of(message, "row", int), field_of(message, "column", int)
        cells = places(screen.among).cells
        waiting = screen.round.waiting if screen.round and screen.kind == "table" else []
        element = next((element for element in waiting if cells[element] == place), None)
        if not screen.round or element is None:
            raise StaleError
        if screen.round.wrong is not None:
            screen.round.go_on(now)
        screen.round.turn_to(element)

    def _stop(self, screen: Screen, message: Json, now: datetime) -> None:
        screen.round = None

    def dump(self) -> Documents:
        is_begun = self._learner.screens or self._others
        documents = self._others | ({self._number: self._learner.dump()} if is_begun else {})
        return {f"drill-{number}.json": document for number, document in documents.items()}

    def restore(self, documents: Documents) -> None:
        found, learners = numbered("drill", documents), {}
        if not found:
            return
        for number, document in found.items():
            try:
                learners[number] = Learner.read(document)
            except (*DAMAGE, OverflowError):
                continue
        self._taken, self._unreadable = set(found), None
        self._others = {number: found[number] for number in learners}
        if (latest := list(found)[-1]) in learners:
            self._number = max(learners, key=lambda number: (learners[number].turn, number))
            self._learner = learners[self._number]
            del self._others[self._number]
        else:  # whoever was here last must not be handed another student's work
            self._unreadable, self._number = f"drill-{latest}.json", max(found) + 1
            self._learner = Learner(turn=max((s.turn for s in learners.values()), default=0) + 1)
            self._taken.add(self._number)

    def pack(self) -> Json:
        """For a file that is handed in: no marks, and no round, which lists the answers to come."""
        saved = self._learner.dump()
        for seen in saved["memories"].values():
            for memory in seen.values():
                del memory["is_right"]
        screens = {name: screen | {"round": None} for name, screen in saved["screens"].items()}
        saved.pop("student", None)
        return saved | {"turn": 0, "screens": screens}

    def take_in(self, work: Json) -> None:
        self._learner = unpacked_drill(work)

    def static_data(self, lang: str) -> Json:
        page = section("page", lang)
        shared = ("full_screen", "leave_full_screen", "other_language", "other_language_code")
        return labels_only(
            lang, {name: page[name] for name in shared} | section("drill_page", lang)
        )

    def view(self, lang: str) -> Json:
        notice = self._unreadable and say("lesson.unreadable", lang, file=self._unreadable)
        return drill_view(self._learner, self._screen, lang) | {
            "step": self._step,
            "hasWork": bool(self._learner.memories),
            "isDone": self.done,
            "notice": notice,
            "menus": None,
            "handIn": None,
        }

    def work(self, lang: str) -> list[Row]:
        """The latest first try at everything asked, and the rest of the set that it opened with."""
        rows = []
        for kind in KINDS:
            seen = self._learner.memories.get(kind, {})
            owed = self._opening.among if kind == self._opening.kind else ()
            for element in (e for e in elements.ALL if e in seen or e in owed):
                given, is_right = seen[element][:2] if element in seen else (None, None)
                asked = task(kind, element).say(lang)
                rows.append(Row(asked, given, is_right, answer_to(kind, element, lang)))
        return rows


def unpacked_drill(work: Json) -> Learner:
    """What ``DrillActivity.pack`` gave, marked afresh."""

    def marked(kind: str, symbol: str, memory: Json) -> Json:
        is_right = False
        with suppress(InputError):  # "I don't know" is empty
            is_right = why_wrong(kind, elements.get(symbol), entry(memory, "given", str)) is None
        return memory | {"is_right": is_right}

    memories = {
        kind: {symbol: marked(kind, symbol, memory) for symbol, memory in seen.items()}
        for kind, seen in entry(work, "memories", dict).items()
    }
    return Learner.read(work | {"memories": memories, "student": None})


class SharedDrill(DrillActivity, HandIn):
    """A drill outside a lesson. Students change its kind and set, and take turns on one device."""

    prefix = "drill-"  # of its documents' names

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        if message.get("type") in HAND_IN_MESSAGES:
            return self.hand_in(message, lang, now)
        if message.get("type") == "drill_download":
            return self.csv(lang, now)
        return super().handle(message, lang, now)

    def _actions(self) -> dict[str, Callable[[Screen, Json, datetime], None]]:
        return super()._actions() | {"drill_choose": self._choose, "drill_student": self._student}

    def _answer(self, screen: Screen, message: Json, now: datetime) -> None:
        super()._answer(screen, message, now)
        self._learner.screens[self._answered_name] = Screen(screen.kind, screen.among)

    @property
    def _answered_name(self) -> str:
        return f"{self._opening.name} answered"

    @property
    def _answered(self) -> Screen:
        """What they last answered, which is what they hand in, whatever the menus show now."""
        screens, memories = self._learner.screens, self._learner.memories
        # Work from another page's file, or from an earlier release, has no such entry.
        known = screens.get(self._answered_name), self._screen, self._opening, *screens.values()
        tried = (s for s in known if s and memories.get(s.kind, {}).keys() & set(s.among))
        return next(tried, self._screen)

    def _choose(self, screen: Screen, message: Json, now: datetime) -> None:
        kind, among = choose("kind", message.get("kind", screen.kind), KINDS), screen.among
        if "among" in message:
            among = read_among(field_of(message, "among", str))
        elif "set" in message:
            among = self._sets()[choose("set", message["set"], self._sets())]
        screen.kind, screen.among, screen.round = kind, among, None

    def _sets(self) -> dict[str, tuple[elements.Element, ...]]:
        sets = {name: read_among(text) for name, text in ELEMENT_SETS.items()}
        for name, screen in (("given", self._opening), ("own", self._screen)):
            if screen.among not in sets.values():
                sets[name] = screen.among
        return sets

    def _student(self, screen: Screen, message: Json, now: datetime) -> None:
        if message.get("number", "") is None:
            self.start_again()
        elif (number := field_of(message, "number", int)) in self._others:
            self._hand_to(number, Learner.read(self._others[number]))
        elif number != self._number:
            raise StaleError

    def start_again(self) -> None:
        """Begin a new student, unless this one has answered nothing."""
        if not self._learner.memories:
            return
        # The next in the queue has most likely been set the same task.
        screen = Screen(self._screen.kind, self._screen.among)
        self._hand_to(self._free_number(), Learner(screens={self._opening.name: screen}))

    def _free_number(self) -> int:
        unused = [number for number, saved in self._others.items() if not saved["memories"]]
        if not unused and len(self._others) + 1 >= MOST_STUDENTS:
            raise InputError(Phrase("drill.too_many_students", limit=MOST_STUDENTS))
        return min(unused, default=max(self._taken) + 1)

    def _hand_to(self, number: int, learner: Learner) -> None:
        self._others[self._number], learner.turn = self._learner.dump(), self._learner.turn + 1
        self._number, self._learner, self._unreadable = number, learner, None
        self._others.pop(number, None)
        self._taken.add(number)

    @property
    def owner(self) -> Owner:
        return _owner_in(self._learner.student)

    def set_owner(self, owner: Owner) -> None:
        """Nothing is put aside, since the menu of students leads back to everyone's work."""
        self._learner.student = owner.student and owner.student.dump()

    @property
    def turn(self) -> int:
        return self._number

    @property
    def has_work(self) -> bool:
        return bool(self._learner.memories)

    @property
    def task(self) -> Task:
        screen = self._answered
        kind = Phrase(f"drill_page.drill_title_{screen.kind}")
        return Task("drill", screen.name, Phrase("hand_in.drill", kind=kind))

    @property
    def file_stem(self) -> str:
        return f"drill-{self._answered.kind}"

    def is_for_this(self, task: Task) -> bool:
        """A student's file has all that they have practised, so any drill can go on from it."""
        return task.kind == "drill"

    def take_in(self, work: Json) -> None:
        with refusing_damage():
            learner = unpacked_drill(work)
        if self.has_work:
            self._hand_to(self._free_number(), learner)
        else:
            self._learner, learner.turn = learner, self._learner.turn

    def csv(self, lang: str, now: datetime) -> Json:
        sheet = Sheet(self._number, self.owner.student, [Section("", "drill", self.work(lang))])
        text = answers_csv([sheet], lang, now, by="student")
        name = "drill.csv" if self.owner.student else f"drill-{self._number}.csv"
        return {"name": self.named(name), "text": text}

    def static_data(self, lang: str) -> Json:
        shared = super().static_data(lang)
        return shared | {"labels": shared["labels"] | section("hand_in_page", lang)}

    def view(self, lang: str) -> Json:
        screen, sets = self._screen, self._sets()
        if screen.round and screen.round.waiting:
            return super().view(lang)
        menus = {
            "set": next(name for name, among in sets.items() if among == screen.among),
            # Never by their symbols, which are the answers.
            "sets": [
                [name, say(f"drill.set_{name}", lang, count=len(among))]
                for name, among in sets.items()
            ],
            "student": self._number,
            "students": sorted([*self._others, self._number]),
            "names": self._names(lang),
        }
        handed = self._answered
        is_finished = set(handed.among) <= self._learner.memories.get(handed.kind, {}).keys()
        return super().view(lang) | {"menus": menus, "handIn": self.hand_in_view(lang, is_finished)}

    def _names(self, lang: str) -> dict[str, str]:
        saved = {number: document.get("student") for number, document in self._others.items()}
        owners = {n: _owner_in(s) for n, s in saved.items()} | {self._number: self.owner}
        return {
            str(n): owner.student.label.say(lang) for n, owner in owners.items() if owner.student
        }


def _owner_in(student: Json | None) -> Owner:
    with suppress(*DAMAGE):  # a damaged name costs no work
        return Owner(read_student(student or {}))
    return Owner()
