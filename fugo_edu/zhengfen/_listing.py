"""Every play that a hand can make, each once."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from .. import _climbing
from ._cards import DECLARED, FIVE, KING, RANKS, SUITS, TEN, TWO, Card, Move
from ._plays import SEQUENCES, SETS, SHORTEST, Play, classify, fills_house, sequence_top
from ._rules import Rules

Cards = tuple[Card, ...]
# Some cards, and a bit for each joker among them.
Part = tuple[Cards, int]


def plays(hand: Sequence[Card], field: Play | None, rules: Rules) -> list[Move]:
    """The plays that beat ``field``, or all plays for a lead. Specials come last."""
    holding = _Holding(hand, rules)
    found: list[Cards] = []
    kind, above = (field.kind, field.rank) if field else (None, -1)
    if kind in (None, "single"):
        found += [(card,) for card in hand if card._level > above]
    for size in (2, 3, 4):
        if kind in (None, SETS[size]):
            found += holding.sets(size, above)
    for width, sequence in SEQUENCES.items():
        if kind in (None, sequence):
            found += holding.sequences(width, (field.length, above) if field else (0, 0))
    if kind in (None, "full_house"):
        found += holding.full_houses(above)
    found += holding.specials(above if kind == "special" else -1)
    return [_climbing.Move("play", cards) for cards in found]


class _Holding:
    """A hand laid out by rank, with its jokers standing at every rank."""

    def __init__(self, hand: Sequence[Card], rules: Rules) -> None:
        self._rules = rules
        self._by_level: list[list[Card]] = [[] for _ in RANKS]
        for card in _climbing.in_order(hand):
            if card.suit:
                self._by_level[card._level].append(card)
            else:
                for level, cards in enumerate(self._by_level):
                    cards.append(DECLARED[level, card])

    def sets(self, size: int, above: int) -> list[Cards]:
        levels = range(above + 1, len(RANKS))
        found = [cards for level in levels for cards in combinations(self._by_level[level], size)]
        return [c for c in found if self._special_rank(c) < 0] if size == 4 else found

    def sequences(self, width: int, to_beat: tuple[int, int]) -> Iterator[Cards]:
        ladder = [self._parts(level, width) for level in range(sequence_top(self._rules) + 1)]
        if width > 1:
            yield from _climb(ladder, SHORTEST[width], to_beat)
            return
        for suit in SUITS:
            suited = [[part for part in rung if part[0][0].suit in (suit, None)] for rung in ladder]
            yield from _climb(suited, SHORTEST[width], to_beat)

    def full_houses(self, above: int) -> Iterator[Cards]:
        levels = [n for n in range(above + 1, len(RANKS)) if len(self._by_level[n]) >= 3]
        if not levels:
            return
        rules, faces = self._rules, [card for cards in self._by_level for card in cards]
        couples = [
            (two, _jokers(two))
            for two in combinations(faces, 2)
            if two[0]._held is not two[1]._held and fills_house(*two, rules)
        ]
        for level in levels:
            # Each extra part with the cards that are written before and after the triple.
            extras = [
                (two[:below], two[below:], jokers)
                for two, jokers in couples
                if level not in (two[0]._level, two[1]._level)
                for below in [(two[0]._level < level) + (two[1]._level < level)]
            ]
            for triple, used in self._parts(level, 3):
                yield from [low + triple + high for low, high, j in extras if not j & used]
            for four, used in self._parts(level, 4):
                for card in faces:
                    is_free = card._level != level and not _jokers((card,)) & used
                    if is_free and any(fills_house(card, own, rules) for own in four):
                        yield (card, *four) if card._level < level else (*four, card)

    def specials(self, above: int) -> list[Cards]:
        by_level = self._by_level
        shapes = [
            *product(by_level[FIVE], by_level[TEN], by_level[KING]),
            *combinations(by_level[TWO], 4),
        ]
        return [cards for cards in shapes if self._special_rank(cards) > above]

    def _special_rank(self, cards: Cards) -> int:
        play = classify(cards, self._rules)
        return play.rank if play and play.kind == "special" else -1

    def _parts(self, level: int, size: int) -> list[Part]:
        return [(cards, _jokers(cards)) for cards in combinations(self._by_level[level], size)]


def _jokers(cards: Cards) -> int:
    return sum([card._held._level - TWO for card in cards if card.is_wild])


def _climb(ladder: list[list[Part]], shortest: int, to_beat: tuple[int, int]) -> Iterator[Cards]:
    """Every way to take one part from each of enough consecutive rungs."""
    for start in range(len(ladder) - shortest + 1):
        ways = ladder[start]
        for top in range(start + 1, len(ladder)):
            ways = [(a + b, i | j) for a, i in ways for b, j in ladder[top] if not i & j]
            if not ways:
                break
            length = top - start + 1
            if length >= shortest and (length, top) > to_beat:
                yield from [cards for cards, _ in ways]
