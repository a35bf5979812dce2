"""Card counting: what the cards that a seat has not seen can do to its plays."""

from itertools import islice
from math import comb
from random import Random

from ....genso import Kind
from ._deck import PackedPlay, numbers
from ._position import Position

# A rival keeps a wild back about as often as it spends one.
_WILD_USE = 0.5
_IMAGINED_DEALS = 100


class Odds:
    """The chances that a play is beaten.

    ``supernova`` is always the order in which a play would have to be answered.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._above = position.deck.above
        self._unseen = position.unseen
        self._pool = position.unseen.bit_count() + position.likely_wilds
        self._columns = [cards for g in position.deck.groups if (cards := g & position.unseen)]
        self._best: dict[tuple[Kind, int, bool], int] = {}
        self._groups: dict[tuple[int, int], int] = {}

    def weakness(self, play: PackedPlay, supernova: bool) -> float:
        """The share of the unseen cards that outrank the play's strongest card."""
        stronger = self._unseen & self._above[supernova][play.ranks[supernova]]
        return stronger.bit_count() / self._pool

    def answers(self, play: PackedPlay, supernova: bool) -> float:
        """About how many plays that beat this one the rivals hold."""
        stronger = self._above[supernova][play.ranks[supernova]]
        if not stronger:
            return 0.0
        natural = self._count(play.kind, play.size, stronger)
        one_short = self._count(play.kind, play.size - 1, stronger) if play.size > 1 else 1
        wilds = _WILD_USE * self._position.likely_wilds
        return self._in_one_hand(play.size) * (natural + wilds * one_short)

    def targets(self, play: PackedPlay, supernova: bool) -> float:
        """About how many plays that this one could answer the rivals hold."""
        stronger = self._above[supernova][play.ranks[supernova]]
        alike = self._count(play.kind, play.size, self._unseen)
        return self._in_one_hand(play.size) * (alike - self._count(play.kind, play.size, stronger))

    def is_unbeatable(self, play: PackedPlay, supernova: bool) -> bool:
        """Whether nobody can answer, however the unseen cards lie."""
        return play.ranks[supernova] >= self._best_answer(play.kind, play.size, supernova)

    def share_unanswered(self, play: PackedPlay, supernova: bool) -> float:
        """The share of imagined deals in which no rival could answer, even with wilds.

        It is slower than ``answers``, but sound enough to tell a student.
        """
        position, random = self._position, Random(self._unseen)
        winners = [
            faces
            for _, faces, ranks in position.deck.shapes.of(play.kind, play.size)
            if ranks[supernova] > play.ranks[supernova]
            and (faces & ~self._unseen).bit_count() <= position.likely_wilds
        ]
        pool = [1 << number for number in numbers(self._unseen)] + [0] * position.likely_wilds

        def can_answer(hand: list[int]) -> bool:
            lacking, wilds = ~sum(hand), hand.count(0)
            return any((faces & lacking).bit_count() <= wilds for faces in winners)

        unanswered = 0
        for _ in range(_IMAGINED_DEALS):
            random.shuffle(pool)
            dealt = iter(pool)
            hands = [list(islice(dealt, size)) for size in position.rivals]
            unanswered += not any(map(can_answer, hands))
        return unanswered / _IMAGINED_DEALS

    def _best_answer(self, kind: Kind, size: int, supernova: bool) -> int:
        position, key = self._position, (kind, size, supernova)
        if size > max(position.rivals):
            return 0
        if key not in self._best:
            possible = [
                ranks[supernova]
                for _, faces, ranks in position.deck.shapes.of(kind, size)
                if (faces & ~self._unseen).bit_count() <= position.possible_wilds
            ]
            self._best[key] = max(possible, default=0)
        return self._best[key]

    def _in_one_hand(self, size: int) -> float:
        """The chance that one rival holds all of ``size`` given unseen cards."""
        ways = sum([comb(held, size) for held in self._position.rivals])
        return ways / comb(self._pool, size) if ways else 0.0

    def _count(self, kind: Kind, size: int, among: int) -> int:
        """How many plays the unseen cards make that hold one of the cards ``among``."""
        if size == 1:
            return (self._unseen & among).bit_count()
        return self._ways(kind, size, self._unseen) - self._ways(kind, size, self._unseen & ~among)

    def _ways(self, kind: Kind, size: int, cards: int) -> int:
        if kind == "run":
            for _ in range(size - 1):
                cards &= cards >> 1
            return cards.bit_count()
        if (size, cards) not in self._groups:
            held = [(cards & column).bit_count() for column in self._columns]
            self._groups[size, cards] = sum([comb(count, size) for count in held])
        return self._groups[size, cards]
