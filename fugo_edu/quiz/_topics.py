"""The quiz topics, and ``generate``, which makes questions on one from a seed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from .._base import choose, whole
from .._climbing import MAX_SEED
from . import _combinations, _position, _rank, _shells, _trends
from ._question import Question
from ._random_source import RandomSource

MOST_GENERATED = 50

_MAKERS: dict[str, Sequence[Callable[[RandomSource], Question]]] = {
    "position": _position.MAKERS,
    "rank": _rank.makers(False),
    "supernova": _rank.makers(True),
    "combinations": _combinations.MAKERS,
    "shells": _shells.MAKERS,
    "trends": _trends.MAKERS,
}
TOPICS = tuple(_MAKERS)


def generate(topic: str, count: int = 5, *, seed: int = 1) -> list[Question]:
    """``count`` different questions on one of ``TOPICS``. The same seed gives the same ones."""
    makers = _MAKERS[choose("topic", topic, TOPICS)]
    whole("count", count, 1, MOST_GENERATED)
    seed = whole("seed", seed, 0, MAX_SEED)
    stream = _in_rounds(makers, RandomSource(seed))
    found: dict[tuple[str, frozenset[str]], Question] = {}
    while len(found) < count:
        question = next(stream)
        found.setdefault((question.prompt("en"), frozenset(question.options("en"))), question)
    return [replace(q, _origin=(topic, seed, place)) for place, q in enumerate(found.values())]


def _in_rounds(
    makers: Sequence[Callable[[RandomSource], Question]], rng: RandomSource
) -> Iterator[Question]:
    """Endless questions, in which every sort comes once before any comes again."""
    while True:
        for make in rng.shuffled(makers):
            yield make(rng)
