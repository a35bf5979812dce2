"""``LessonRun``: one student's activities for one lesson, and which of them are open."""

from datetime import datetime
from functools import partial
from itertools import pairwise

from .._base import Json, StaleError, choose, encode_document, field_of
from ._activity import Documents, Row
from ._block import ActivityBlock, block_view
from ._controls import Bar, ClosedPart
from ._part import PartRun, has_answers, questions_of
from ._progress import Answered, Progress, latest_progress
from ._store import Store
from .activities import ACTIVITIES, FormActivity, LessonQuestions, answers_csv
from .sources import Ask, Outline, Show, Text

_BAR = "bar"


class LessonRun:
    """One student's way through one lesson.

    A host passes it each message with the language and the time, and sends on its views.

    A view is a list of blocks. A message quotes the ``block`` and the ``student`` of the one that
    it comes from. What is closed is in no view, and takes no message.
    """

    def __init__(self, lesson: Outline, store: Store) -> None:
        self.lesson, self._store = lesson, store
        self._open()

    def _open(self) -> None:
        """Make every activity afresh from the store."""
        asks = [ask for part in self.lesson.parts for ask in part.asks]
        questions = {ask.id: self._question_block(ask) for ask in asks}
        progress = latest_progress(self.lesson, self._store)
        for name, answered in progress.answered.items():
            if name not in questions:
                questions[name] = self._question_block(Ask(name, (), answered.purpose, True))
        found = [_is_still_there(questions[name], a) for name, a in progress.answered.items()]
        # If all their answers have been taken away, whoever comes next is a new student.
        self._begin(progress if any(found) or not found else progress.next(), questions)

    def _begin(self, progress: Progress, questions: dict[str, ActivityBlock]) -> None:
        def make(block: Text | Ask | Show) -> Text | ActivityBlock:
            if isinstance(block, Show):
                activity = ACTIVITIES[choose("show", block.activity, ACTIVITIES)](**block.options)
                return ActivityBlock(
                    block.id, activity, self._store, f"{progress.folder}{block.id}/"
                )
            return questions[block.id] if isinstance(block, Ask) else block

        self._progress = progress
        self._bar = Bar(self._steps, self._download, self.start_again, bool(self._store.place))
        self._parts = {p.name: PartRun(list(map(make, p.blocks))) for p in self.lesson.parts}
        current = {found.ask.id for _, found in self._question_sets()}
        first = self._parts[self.lesson.parts[0].name]
        for name, answered in progress.answered.items():
            if name not in current and has_answers(questions[name]):
                self._parts.get(answered.part, first).withdrawn.append(questions[name])

    def _question_block(self, ask: Ask) -> ActivityBlock:
        hashed = self.lesson.hashed.get(ask.id)
        key = hashed.hash if hashed else f"{self.lesson.save_prefix}{ask.id}-answers"
        stem = key.rpartition("/")[2]
        questions = LessonQuestions(ask, stem, hashed.ask if hashed else None, self.lesson.folder)
        # A withdrawn block's id may since have gone to an activity.
        shown = (b.id for part in self.lesson.parts for b in part.blocks if isinstance(b, Show))
        address = f"withdrawn:{ask.id}" if ask.id in shown else ask.id
        return ActivityBlock(address, questions, self._store, f"{key}-")

    def activities(self) -> dict[str, ActivityBlock]:
        return {block.id: block for part in self._parts.values() for block in part.activities}

    def _question_sets(self) -> list[tuple[ActivityBlock, LessonQuestions]]:
        return [(b, found) for b in self.activities().values() if (found := questions_of(b))]

    @property
    def done(self) -> bool:
        """Whether the last part, the exit check, is finished."""
        return self.states()[self.lesson.parts[-1].name] == "done"

    def states(self) -> dict[str, str]:
        """Whether each part is ``"closed"``, ``"open"`` or ``"done"``."""
        states, follows_a_done_part = {}, True
        for name, part in self._parts.items():
            if name in self._progress.finished:
                states[name] = "done"
            elif follows_a_done_part or part.is_begun or name in self._progress.skipped_to:
                states[name] = "done" if part.waiting_at() is None else "open"
            else:
                states[name] = "closed"
            follows_a_done_part = states[name] == "done"
        return states

    def skip_to(self, part: str) -> None:
        """Open a part, though the one before it is unfinished."""
        self._progress.skipped_to.add(part)
        self._save_progress()

    def shown(self, part: str) -> list[Text | ActivityBlock]:
        return self._parts[part].shown(is_finished=part in self._progress.finished)

    def _controls(self) -> dict[str, FormActivity]:
        controls: dict[str, FormActivity] = {_BAR: self._bar}
        states = self.states()
        for before, part in pairwise(self.lesson.parts):
            if states[part.name] == "closed":
                skip = partial(self.skip_to, part.name)
                controls[f"closed:{part.name}"] = ClosedPart(before.heading, skip)
        return controls

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        """Act on a message and reply. Views may change even if it raises ``InputError``."""
        address = field_of(message, "block", str)
        self._follow_progress()
        opened = [name for name, state in self.states().items() if state != "closed"]
        shown = [b for name in opened for b in self.shown(name) if isinstance(b, ActivityBlock)]
        target = (self._controls() | {block.id: block for block in shown}).get(address)
        if target is None or field_of(message, "student", int) != self._progress.number:
            raise StaleError
        reply = target.handle(message, lang, now)
        if address != _BAR:
            self._save_progress()
        return reply

    def catch_up(self) -> None:
        """Take in every change to the store, and keep whatever could not be saved to it."""
        savers = [self._progress.saver, *(block.saver for block in self.activities().values())]
        if any(saver.has_lost_documents() for saver in savers):
            self._open()
        self._follow_progress()
        self._load_all()

    def _follow_progress(self) -> None:
        """Notice when another tab or kernel has moved on, or has started again."""
        if self._progress.is_replaced:
            self._open()
        elif self._progress.saver.load():
            self._load_all()

    def _load_all(self) -> None:
        for block in self.activities().values():
            block.load()

    def _save_progress(self) -> None:
        progress = self._progress
        progress.finished |= {name for name, state in self.states().items() if state == "done"}
        for name, part in self._parts.items():
            for block in part.activities:
                if (found := questions_of(block)) and found.attempt.marks:
                    progress.answered[found.ask.id] = Answered(
                        name, found.ask.purpose, found.attempt_number
                    )
        progress.saver.save()

    def start_again(self) -> None:
        """Clear the lesson for the next student. The last one's work stays in the store."""
        self._follow_progress()
        for block, questions in self._question_sets():
            with block.changing():
                questions.start_again()
        # The questions are kept, or a store that cannot be written would bring the answers back.
        kept = {questions.ask.id: block for block, questions in self._question_sets()}
        self._begin(self._progress.next(), kept)
        self._progress.saver.save()

    def view(self, lang: str) -> list[Json]:
        """The whole lesson, with the words that a notebook has in its own cells."""
        opening, *rest = (b for part in self.lesson.parts for b in self.page_view(part.name, lang))
        return [opening, *self.bar_view(lang), *rest]

    def bar_view(self, lang: str) -> list[Json]:
        return [self._signed(block_view(_BAR, self._bar, lang, self._progress.saver.notice))]

    def page_view(self, name: str, lang: str) -> list[Json]:
        """One part with its heading, for a host that shows a part at a time."""
        lesson = self.lesson
        part = next(part for part in lesson.parts if part.name == name)
        opening = self._prose("opening", lesson.opening_markdown(lang))
        intro = self._prose(f"intro:{name}", lesson.intro_markdown(part, lang))
        return [*([opening] if part is lesson.parts[0] else []), intro, *self.part_view(name, lang)]

    def part_view(self, name: str, lang: str) -> list[Json]:
        if closed := self._controls().get(f"closed:{name}"):
            return [self._signed(block_view(f"closed:{name}", closed, lang))]
        return [
            self._prose(f"text:{name}:{place}", block.words.say(lang))
            if isinstance(block, Text)
            else self._signed(block.view(lang))
            for place, block in enumerate(self.shown(name))
        ]

    def _prose(self, block_id: str, markdown: str) -> Json:
        html = self.lesson.prose.html(markdown)
        return {"id": block_id, "component": "prose", "viewState": {"html": html}}

    def _signed(self, block: Json) -> Json:
        return block | {"student": self._progress.number}

    def _steps(self, lang: str) -> list[tuple[str, str]]:
        states = self.states()
        return [(part.heading.say(lang), states[part.name]) for part in self.lesson.parts]

    def work(self, lang: str) -> dict[str, list[Row]]:
        """The rows that a teacher sees, by block."""
        return {name: block.activity.work(lang) for name, block in self.activities().items()}

    def _download(self, lang: str) -> Json:
        self._load_all()
        sets = [questions for _, questions in self._question_sets()]
        rows = [row for questions in sets for row in questions.work(lang)]
        attempt = max((questions.attempt_number for questions in sets), default=1)
        text = answers_csv({attempt: rows}, lang)
        return {"name": f"{self.lesson.name}-answers.csv", "text": text}

    def dump(self) -> Documents:
        """All of this student's work, by its keys in the store."""
        savers = [self._progress.saver, *(block.saver for block in self.activities().values())]
        return {key: document for saver in savers for key, document in saver.dump().items()}

    def restore(self, documents: Documents) -> None:
        """Go on from a ``dump``, in a store that holds nothing of this lesson yet."""
        for key, document in documents.items():
            self._store.put(key, encode_document(document))
        self._open()


def _is_still_there(block: ActivityBlock, answered: Answered) -> bool:
    questions = questions_of(block)
    assert questions is not None
    is_same = questions.attempt_number == answered.attempt and has_answers(block)
    return is_same or questions.is_damaged
