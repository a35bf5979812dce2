"""One part of a run: its blocks, and how many of them the student has reached."""

from dataclasses import dataclass, field

from ._block import ActivityBlock
from .activities import LessonQuestions
from .sources import Text


@dataclass
class PartRun:
    blocks: list[Text | ActivityBlock]
    # Questions that the student answered and the lesson no longer has. They hold nothing up.
    withdrawn: list[ActivityBlock] = field(default_factory=list)

    @property
    def activities(self) -> list[ActivityBlock]:
        return [b for b in (*self.withdrawn, *self.blocks) if isinstance(b, ActivityBlock)]

    @property
    def is_begun(self) -> bool:
        """Whether it holds any work. A question set also saves that it was started again."""
        return any(
            has_answers(b) if questions_of(b) else b.activity.dump() for b in self.activities
        )

    def waiting_at(self) -> int | None:
        """The place of the activity that must be done before the rest is shown."""
        for place, block in enumerate(self.blocks):
            if isinstance(block, ActivityBlock) and not block.activity.done:
                # A lost sketch must not hide the answers that came after it.
                is_passed = any(map(has_answers, self.blocks[place + 1 :]))
                if questions_of(block) or not is_passed:
                    return place
        return None

    def shown(self, is_finished: bool) -> list[Text | ActivityBlock]:
        """Once a part is finished, questions that are added to it hold nothing up."""
        place = None if is_finished else self.waiting_at()
        return [*self.withdrawn, *self.blocks[: None if place is None else place + 1]]


def questions_of(block: Text | ActivityBlock) -> LessonQuestions | None:
    activity = block.activity if isinstance(block, ActivityBlock) else None
    return activity if isinstance(activity, LessonQuestions) else None


def has_answers(block: Text | ActivityBlock) -> bool:
    questions = questions_of(block)
    return bool(questions and questions.attempt.marks)
