"""``LessonRun``: one student's activities for one lesson, and which of them are open."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import cast

from .._base import Json, StaleError, choose, encode_document, field_of
from ._activity import Documents, Row
from ._block import ActivityBlock, block_view
from ._controls import Bar, ClosedPart
from ._progress import Progress
from ._prose import prose_html
from ._store import Store
from .activities import ACTIVITIES, FormActivity, LessonQuestions, answers_csv
from .sources import Ask, Outline, Purpose, Show, Text

_BAR = "bar"


class LessonRun:
    """A host passes it each message with the language and the time, and sends on its views.

    A view is a list of blocks, and a message names one as its ``block``. What is closed is in no
    view, and takes no message.
    """

    def __init__(self, lesson: Outline, store: Store) -> None:
        self.lesson, self._store = lesson, store
        self._bar = Bar(self._steps, self._download, self.start_again, bool(store.place))
        self.reload()

    def reload(self) -> None:
        """Make every activity afresh from the store."""
        self._progress = Progress(self.lesson, self._store)
        self._parts = {part.name: list(map(self._make, part.blocks)) for part in self.lesson.parts}
        for block_id, (part, purpose) in self._progress.answered.items():
            if block_id not in self._activities():  # withdrawn since it was answered
                block = self._make(Ask(block_id, (), cast(Purpose, purpose), with_table=True))
                if _has_answers(block):
                    self._parts.get(part, self._parts[self.lesson.parts[-1].name]).append(block)

    def _make(self, block: Text | Ask | Show) -> Text | ActivityBlock:
        if isinstance(block, Text):
            return block
        if isinstance(block, Show):
            make = ACTIVITIES[choose("show", block.activity, ACTIVITIES)]
            prefix = f"{self._progress.folder}{block.id}/"
            return ActivityBlock(block.id, make(**block.options), self._store, prefix)
        hashed = self.lesson.hashed.get(block.id)
        stem = hashed.hash if hashed else f"lesson-{self.lesson.number}-{block.id}-answers"
        questions = LessonQuestions(block, stem, hashed.ask if hashed else None)
        return ActivityBlock(block.id, questions, self._store, f"{stem}-")

    def _activities(self) -> dict[str, ActivityBlock]:
        blocks = (block for part in self._parts.values() for block in part)
        return {block.id: block for block in blocks if isinstance(block, ActivityBlock)}

    def _question_sets(self) -> Iterator[tuple[ActivityBlock, LessonQuestions]]:
        for block in self._activities().values():
            if isinstance(block.activity, LessonQuestions):
                yield block, block.activity

    # What is open

    @property
    def done(self) -> bool:
        """Whether the last part, the exit check, is finished."""
        return self.states()[self.lesson.parts[-1].name] == "done"

    def states(self) -> dict[str, str]:
        """Whether each part is ``"closed"``, ``"open"`` or ``"done"``."""
        states, before = {}, "done"
        for name, blocks in self._parts.items():
            is_begun = name in self._progress.skipped_to or any(map(_has_answers, blocks))
            if before == "done" or is_begun or name in self._progress.finished:
                before = "done" if self._waiting_at(name) is None else "open"
            else:
                before = "closed"
            states[name] = before
        return states

    def _waiting_at(self, part: str) -> int | None:
        """The place of the activity that must be done before the rest of the part is shown.

        One that was added to the lesson after the student had passed its place holds nothing up.
        """
        blocks = self._parts[part]
        if part not in self._progress.finished:
            for place, block in enumerate(blocks):
                is_undone = isinstance(block, ActivityBlock) and not block.activity.done
                if is_undone and not any(map(_has_answers, blocks[place + 1 :])):
                    return place
        return None

    def _shown(self, part: str) -> list[Text | ActivityBlock]:
        place = self._waiting_at(part)
        return self._parts[part][: None if place is None else place + 1]

    def _controls(self) -> dict[str, FormActivity]:
        controls: dict[str, FormActivity] = {_BAR: self._bar}
        states = self.states()
        for before, part in zip(self.lesson.parts, self.lesson.parts[1:], strict=False):
            if states[part.name] == "closed":
                skip = partial(self._progress.skipped_to.add, part.name)
                controls[f"closed:{part.name}"] = ClosedPart(before.heading, skip)
        return controls

    # Messages

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        """Act on a message and reply. Views may change even if it raises ``InputError``."""
        address = field_of(message, "block", str)
        self._catch_up()
        opened = [name for name, state in self.states().items() if state != "closed"]
        shown = [b for name in opened for b in self._shown(name) if isinstance(b, ActivityBlock)]
        target = (self._controls() | {block.id: block for block in shown}).get(address)
        if target is None:
            raise StaleError
        reply = target.handle(message, lang, now)
        if address != _BAR:
            self._note_progress()
        return reply

    def _catch_up(self) -> None:
        """Take in what another tab or kernel has saved."""
        if self._progress.is_replaced:
            self.reload()
        self._progress.saver.load()

    def _note_progress(self) -> None:
        progress = self._progress
        progress.finished |= {name for name, state in self.states().items() if state == "done"}
        blocks = self._activities()
        for part in self.lesson.parts:
            for ask in part.asks:
                if _has_answers(blocks[ask.id]):
                    progress.answered[ask.id] = [part.name, ask.purpose]
        progress.saver.save()

    def start_again(self) -> None:
        """Clear the lesson for the next student. The last one's work stays in the store."""
        self._catch_up()
        for block, questions in self._question_sets():
            with block.changing():
                questions.start_again()
        # Kept, not made afresh, or a store that cannot be written would bring the answers back.
        kept = self._activities()
        self._progress = Progress(self.lesson, self._store, self._progress.number + 1)
        self._progress.saver.save()
        self._parts = {
            part.name: [kept[b.id] if isinstance(b, Ask) else self._make(b) for b in part.blocks]
            for part in self.lesson.parts
        }

    # Views

    def view(self, lang: str) -> list[Json]:
        """The whole lesson, with the words that a notebook has in its own cells."""
        lesson = self.lesson
        blocks = [_prose("opening", lesson.opening_markdown(lang)), *self.bar_view(lang)]
        for part in lesson.parts:
            blocks.append(_prose(f"intro:{part.name}", lesson.intro_markdown(part, lang)))
            blocks += self.part_view(part.name, lang)
        return blocks

    def bar_view(self, lang: str) -> list[Json]:
        return [block_view(_BAR, self._bar, lang, self._bar.view(lang))]

    def part_view(self, name: str, lang: str) -> list[Json]:
        if closed := self._controls().get(f"closed:{name}"):
            return [block_view(f"closed:{name}", closed, lang, closed.view(lang))]
        return [
            _prose(f"text:{name}:{place}", block.words.say(lang))
            if isinstance(block, Text)
            else block.view(lang) | {"student": self._progress.number}
            for place, block in enumerate(self._shown(name))
        ]

    def _steps(self, lang: str) -> list[tuple[str, str]]:
        states = self.states()
        return [(part.heading.say(lang), states[part.name]) for part in self.lesson.parts]

    # The student's work

    def work(self, lang: str) -> dict[str, list[Row]]:
        """The rows that a teacher sees, by block."""
        return {name: block.activity.work(lang) for name, block in self._activities().items()}

    def _download(self, lang: str) -> Json:
        rows, attempt = [], 1
        for block, questions in self._question_sets():
            block.load()
            rows += questions.work(lang)
            attempt = max(attempt, questions.attempt_number)
        text = answers_csv({attempt: rows}, lang)
        return {"name": f"lesson-{self.lesson.number}-answers.csv", "text": text}

    def dump(self) -> Documents:
        """All of this student's work, by its keys in the store."""
        savers = [self._progress.saver, *(block.saver for block in self._activities().values())]
        return {key: document for saver in savers for key, document in saver.dump().items()}

    def restore(self, documents: Documents) -> None:
        """Go on from a ``dump``, in a store that holds nothing of this lesson yet."""
        for key, document in documents.items():
            self._store.put(key, encode_document(document))
        self.reload()


def _has_answers(block: Text | ActivityBlock) -> bool:
    activity = block.activity if isinstance(block, ActivityBlock) else None
    return isinstance(activity, LessonQuestions) and bool(activity.attempt.marks)


def _prose(block_id: str, markdown: str) -> Json:
    return {"id": block_id, "component": "prose", "viewState": {"html": prose_html(markdown)}}
