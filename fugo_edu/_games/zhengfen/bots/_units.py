"""Hands as bit masks, and a quick split of a hand into the plays it is best kept as.

Each rank has four bits, one for each suit, and each joker counts as a rank of its own.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from ....zhengfen import (
    ACE,
    FIVE,
    FOUR_TWOS,
    JOKERS,
    KING,
    MIXED,
    NATURAL,
    SUITED,
    SUITS,
    TEN,
    TWO,
    Card,
    Play,
    Rules,
)

KINDS = (
    *("single", "pair", "triple", "four", "full_house"),
    *("pairs", "triples", "fours", "suit_run", "special"),
)
SINGLE, PAIR, TRIPLE, FOUR, HOUSE, PAIRS, TRIPLES, FOURS, RUN, SPECIAL = range(len(KINDS))

# A play as (kind, power, cards, points, shift). Shifting a mask right by ``shift`` leaves the
# cards that rank above the play. It is a plain tuple because the search unpacks millions.
Unit = tuple[int, int, int, int, int]
Plan = tuple[Unit, ...]

BITS = {card: 1 << 4 * level + SUITS.index(suit) for (level, suit), card in NATURAL.items()} | {
    joker: 1 << 4 * joker._level for joker in JOKERS
}
JOKER_BITS = sum(BITS[joker] for joker in JOKERS)
_ONE_SUIT = sum(1 << 4 * level for level in range(TWO + 1))
_FIVES, _TENS, _KINGS, _TWOS = (15 << 4 * level for level in (FIVE, TEN, KING, TWO))
_TEN_POINTS = _TENS | _KINGS


def mask_of(cards: Iterable[Card]) -> int:
    return sum([BITS[card._held] for card in cards])


def points_of(mask: int) -> int:
    return 5 * (mask & _FIVES).bit_count() + 10 * (mask & _TEN_POINTS).bit_count()


def unit_of(play: Play, mask: int) -> Unit:
    return _unit(KINDS.index(play.kind), play.rank, mask, play.length)


def _unit(kind: int, rank: int, mask: int, length: int = 1) -> Unit:
    shift = 0 if kind == SPECIAL else 4 * rank + 4
    return kind, 16 * (length - 1) + rank, mask, points_of(mask), shift


# Every single, pair, triple and four without a joker, and each joker alone, by its cards.
SETS = {
    suits << 4 * level: _unit(suits.bit_count() - 1, level, suits << 4 * level)
    for level in range(TWO + 3)
    for suits in range(1, 16 if level <= TWO else 2)
} | {_TWOS: _unit(SPECIAL, FOUR_TWOS, _TWOS)}
_RANK_MASKS = [15 << 4 * level for level in range(TWO + 3)]

# The options that bear on a split: whether specials may hold jokers, and the consecutive cards.
Options = tuple[bool, int]


def options_of(rules: Rules) -> Options:
    return rules.jokers_in_specials, (1 << 4 * (TWO if rules.twos_in_sequences else ACE) + 4) - 1


@lru_cache(maxsize=1 << 12)
def split(hand: int, options: Options) -> Plan:
    """Specials first, then sequences, then full houses; what is left goes by rank."""
    jokers_in_specials, consecutive = options
    units: list[Unit] = []
    while special := _special(hand, jokers_in_specials):
        units.append(special)
        hand ^= special[2]
    while sequence := _suit_run(hand & consecutive) or _pairs(hand & consecutive):
        units.append(sequence)
        hand ^= sequence[2]
    sets = [SETS[cards] for rank in _RANK_MASKS if (cards := hand & rank)]
    for triple in [unit for unit in sets if unit[0] == TRIPLE and unit[1] < TWO]:
        if extras := _extras(sets):
            sets = [unit for unit in sets if unit is not triple and unit not in extras]
            units.append(_unit(HOUSE, triple[1], triple[2] + sum([unit[2] for unit in extras])))
    return (*sets, *units)


def _special(hand: int, with_jokers: bool) -> Unit | None:
    fives, tens, kings = hand & _FIVES, hand & _TENS, hand & _KINGS
    if fives and tens and kings:
        suited = fives >> 4 * FIVE & tens >> 4 * TEN & kings >> 4 * KING
        if suited:
            cards = (suited & -suited) * _ONE_SUIT & (_FIVES | _TEN_POINTS)
            return _unit(SPECIAL, SUITED, cards)
        return _unit(SPECIAL, MIXED, fives & -fives | tens & -tens | kings & -kings)
    jokers = hand & JOKER_BITS
    if not (with_jokers and jokers) or bool(fives) + bool(tens) + bool(kings) < 2:
        return None
    for suit in range(len(SUITS)):
        cards = (fives | tens | kings) & _ONE_SUIT << suit
        if cards.bit_count() == 2:
            return _unit(SPECIAL, SUITED, cards | jokers & -jokers)
    return _unit(SPECIAL, MIXED, fives & -fives | tens & -tens | kings & -kings | jokers & -jokers)


def _suit_run(hand: int) -> Unit | None:
    starts = hand & hand >> 4 & hand >> 8 & hand >> 12 & hand >> 16
    if not starts:
        return None
    cards, card = 0, starts & -starts
    while hand & card:
        cards |= card
        card <<= 4
    return _unit(RUN, (cards.bit_length() - 1) // 4, cards, cards.bit_count())


def _pairs(hand: int) -> Unit | None:
    counts = (hand & _ONE_SUIT) + (hand >> 1 & _ONE_SUIT)
    counts += (hand >> 2 & _ONE_SUIT) + (hand >> 3 & _ONE_SUIT)
    paired = counts >> 1 & _ONE_SUIT  # two or three of the rank
    starts = paired & paired >> 4 & paired >> 8
    if not starts:
        return None
    cards, rung = 0, starts & -starts
    while paired & rung:
        held = hand & 15 * rung
        cards |= held & held - 1 if held.bit_count() == 3 else held
        rung <<= 4
    return _unit(PAIRS, (cards.bit_length() - 1) // 4, cards, cards.bit_count() // 2)


def _extras(sets: list[Unit]) -> tuple[Unit, ...]:
    """The two cards most worth being rid of that may go with a triple."""
    singles = [unit for unit in sets if unit[0] == SINGLE and unit[1] < ACE]
    scoring = [unit for unit in singles if unit[3]]
    if len(singles) > 1 and singles[0][1] == 0:
        return singles[0], scoring[0] if scoring else singles[1]
    if len(scoring) > 1:
        return scoring[0], scoring[1]
    for low, high in pairwise(singles):
        if low[2] << 4 == high[2]:
            return low, high
    return tuple([unit for unit in sets if unit[0] == PAIR and unit[1] < ACE][:1])
