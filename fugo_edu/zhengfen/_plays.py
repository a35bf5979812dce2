"""The kinds of play: telling them apart, and comparing them."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from ._cards import ACE, FIVE, KING, POINTS, TEN, THREE, TWO, Card
from ._rules import Rules

Kind = Literal[
    "single",
    "pair",
    "triple",
    "four",
    "pairs",
    "triples",
    "fours",
    "suit_run",
    "full_house",
    "special",
]

SETS: dict[int, Kind] = {1: "single", 2: "pair", 3: "triple", 4: "four"}
# By the number of cards of each rank.
SEQUENCES: dict[int, Kind] = {1: "suit_run", 2: "pairs", 3: "triples", 4: "fours"}
SHORTEST = {1: 5, 2: 3, 3: 3, 4: 3}
MOST_OF_A_RANK = 4
MIXED, SUITED, FOUR_TWOS = range(3)


class Play(NamedTuple):
    """All that matters when plays are compared.

    ``length`` counts the ranks of a sequence and is otherwise 1. ``rank`` is an index into
    ``RANKS``: a sequence's top, or a full house's triple. Lone jokers have 13 and 14, and the
    specials 0 to 2.
    """

    kind: Kind
    length: int
    rank: int

    def beats(self, field: "Play") -> bool:
        return self > field if self.kind == field.kind else self.kind == "special"


def classify(cards: Sequence[Card], rules: Rules) -> Play | None:
    """The play that these cards form, in whatever order they come."""
    if len(cards) == 1:
        (card,) = cards
        return Play("single", 1, card._level) if card is card._held else None
    counts: dict[int, int] = {}
    for card in cards:
        counts[card._level] = counts.get(card._level, 0) + 1
    if len({card._held for card in cards}) < len(cards) or not counts:
        return None
    if max(counts) > TWO or max(counts.values()) > MOST_OF_A_RANK:
        return None
    if (special := _special(cards, counts, rules)) is not None:
        return Play("special", 1, special)
    if len(counts) == 1:
        return Play(SETS[len(cards)], 1, max(counts))
    return _full_house(cards, counts, rules) or _sequence(cards, counts, rules)


def sequence_top(rules: Rules) -> int:
    """The highest rank that counts as consecutive."""
    return TWO if rules.twos_in_sequences else ACE


def one_suit(cards: Sequence[Card]) -> bool:
    """Whether the cards share a suit. A joker fits any."""
    return len({card.suit for card in cards if card.suit}) <= 1


def fills_house(one: Card, other: Card, rules: Rules) -> bool:
    """Whether two cards may go with a triple."""
    low, high = sorted((one._level, other._level))
    if low in (high, THREE) or (low in POINTS and high in POINTS):
        return True
    return high == low + 1 and high <= sequence_top(rules) and one_suit((one, other))


def _special(cards: Sequence[Card], counts: dict[int, int], rules: Rules) -> int | None:
    if not rules.jokers_in_specials and any(card.is_wild for card in cards):
        return None
    if counts == {FIVE: 1, TEN: 1, KING: 1}:
        return SUITED if one_suit(cards) else MIXED
    return FOUR_TWOS if counts == {TWO: 4} else None


def _full_house(cards: Sequence[Card], counts: dict[int, int], rules: Rules) -> Play | None:
    level = max(counts, key=counts.__getitem__)
    if len(cards) != 5 or counts[level] < 3:
        return None
    # Of four alike, any one may be the extra card.
    for one, other in combinations(cards, 2):
        spared = (one._level == level) + (other._level == level)
        if counts[level] - spared == 3 and fills_house(one, other, rules):
            return Play("full_house", 1, level)
    return None


def _sequence(cards: Sequence[Card], counts: dict[int, int], rules: Rules) -> Play | None:
    top, length = max(counts), len(counts)
    width = counts[top]
    if top - min(counts) + 1 != length or top > sequence_top(rules) or length < SHORTEST[width]:
        return None
    if set(counts.values()) != {width} or (width == 1 and not one_suit(cards)):
        return None
    return Play(SEQUENCES[width], length, top)
