"""How well a student remembers one element, and the day on which fsrs would ask it again."""

from datetime import UTC, date, datetime, time
from typing import Any, NamedTuple

from .._base import Json, entry

LONGEST_GAP = 180  # days


class Memory(NamedTuple):
    given: str  # the latest first try; empty for "I don't know"
    is_right: bool
    asked: date
    due: date
    stability: float
    difficulty: float

    def dump(self) -> Json:
        return self._asdict() | {"asked": self.asked.isoformat(), "due": self.due.isoformat()}


def read_memory(saved: Any) -> Memory:
    stability, difficulty = float(saved["stability"]), float(saved["difficulty"])
    if not (0.001 <= stability <= 1e9 and 1 <= difficulty <= 10):  # what fsrs can work with
        raise ValueError(saved)
    asked, due = date.fromisoformat(saved["asked"]), date.fromisoformat(saved["due"])
    given, is_right = entry(saved, "given", str), entry(saved, "is_right", bool)
    return Memory(given, is_right, asked, due, stability, difficulty)


def after_try(before: Memory | None, given: str, is_right: bool, today: date) -> Memory:
    import fsrs  # on first use: copying the notebooks needs only the standard library

    # A round repeats its own misses, so fsrs plans only whole days, and with no random fuzz.
    scheduler = fsrs.Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP, enable_fuzzing=False
    )
    # Given no id or due time, a Card would read the clock.
    card = fsrs.Card(card_id=0, due=_midnight(today))
    if before:
        card.state, card.step, card.last_review = fsrs.State.Review, None, _midnight(before.asked)
        card.stability, card.difficulty = before.stability, before.difficulty
    rating = fsrs.Rating.Good if is_right else fsrs.Rating.Again
    card, _ = scheduler.review_card(card, rating, _midnight(today))
    assert card.stability is not None
    assert card.difficulty is not None
    # Rounded, so that a browser's arithmetic saves the same numbers as a server's.
    stability, difficulty = round(card.stability, 4), round(card.difficulty, 4)
    return Memory(given, is_right, today, card.due.date(), stability, difficulty)


def _midnight(day: date) -> datetime:
    """fsrs wants UTC and counts spans of 24 hours, but a student's "tomorrow" is a calendar day."""
    return datetime.combine(day, time(), UTC)
