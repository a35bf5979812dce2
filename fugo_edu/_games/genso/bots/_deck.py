"""A deck as bit masks, in which bit n stands for the element with atomic number n."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ...._climbing import Move as AnyMove
from ....genso import DECLARED, NATURAL, SUPERNOVA_SIZE, TOP, Card, Kind, Move, Referee, kind_of


class PackedPlay(NamedTuple):
    """A play with its cards packed into bit masks."""

    kind: Kind
    size: int
    ranks: tuple[int, int]  # of its strongest card, in normal order and after a supernova
    faces: int  # the elements it counts as
    cards: int  # those of them that are not wilds
    wilds: int

    def move(self) -> Move:
        cards = [NATURAL[n] if self.cards >> n & 1 else DECLARED[n] for n in numbers(self.faces)]
        return AnyMove("play", tuple(cards))


def numbers(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(cards: Iterable[Card]) -> int:
    """The cards that are not wilds."""
    return sum([1 << card._number for card in cards if not card.is_wild])


class Deck:
    def __init__(self, referee: Referee) -> None:
        elements = referee.ranking.deck
        self.shapes = referee.shapes
        self.combinations = referee.rules.combinations
        self.supernova = referee.rules.supernova
        self.ranks = referee.ranking.tables
        self.cards = sum(1 << element.number for element in elements)
        self.groups = [sum(1 << e.number for e in elements if e.group == g) for g in range(1, 19)]
        # above[supernova][rank] holds the cards that beat that rank.
        self.above = [
            [sum(1 << e.number for e in elements if ranks[e.number] > r) for r in range(TOP + 1)]
            for ranks in self.ranks
        ]
        self.singles = {
            shape.numbers[0]: PackedPlay("single", 1, shape.ranks, shape.mask, shape.mask, 0)
            for shape in self.shapes.of("single", 1)
        }

    def inverts(self, play: PackedPlay) -> bool:
        return self.supernova and play.size >= SUPERNOVA_SIZE

    def read(self, move: Move) -> PackedPlay:
        faces = [card._number for card in move.cards]
        normal, reverse = (max([ranks[n] for n in faces]) for ranks in self.ranks)
        cards, size = mask_of(move.cards), len(faces)
        kind, mask = kind_of(move.cards) or "single", sum([1 << n for n in faces])
        return PackedPlay(kind, size, (normal, reverse), mask, cards, size - cards.bit_count())

    def wild_single(self, supernova: bool) -> PackedPlay:
        strongest = max(self.singles.values(), key=lambda play: play.ranks[supernova])
        return strongest._replace(cards=0, wilds=1)

    def leads(self, cards: int, wilds: int, supernova: bool) -> list[PackedPlay]:
        plays = self.plays("single", 1, cards, wilds, supernova)
        if self.combinations:
            for kind in ("group", "run"):
                size = 2
                while found := self.plays(kind, size, cards, wilds, supernova):
                    plays += found
                    size += 1
        return plays

    def plays(
        self, kind: Kind, size: int, cards: int, wilds: int, supernova: bool, to_beat: int = 0
    ) -> list[PackedPlay]:
        """The plays of one kind and size, each with only the strongest declaration of its wilds."""
        if size == 1:
            singles = [self.singles[n] for n in numbers(cards)]
            if wilds:
                singles.append(self.wild_single(supernova))
            return [play for play in singles if play.ranks[supernova] > to_beat]
        after = supernova != (self.supernova and size >= SUPERNOVA_SIZE)
        best: dict[int, PackedPlay] = {}
        for _, faces, ranks in self.shapes.of(kind, size):
            held = faces & cards
            needed = size - held.bit_count()
            if needed > wilds or ranks[supernova] <= to_beat:
                continue
            if held not in best or ranks[after] > best[held].ranks[after]:
                best[held] = PackedPlay(kind, size, ranks, faces, held, needed)
        return list(best.values())


@lru_cache(maxsize=16)
def deck_of(referee: Referee) -> Deck:
    return Deck(referee)
