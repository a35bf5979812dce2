"""Zheng Fen's plays by brute force, written from the rules and sharing no code with the engine.

A joker is tried as each of the 52 cards in turn, where the engine lets it match any suit.
"""

from functools import cache
from itertools import combinations, product

ORDER = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "*", "**"]
SETS = {2: "pair", 3: "triple", 4: "four"}


def _consecutive(ranks, rules):
    ladder = ORDER[: 13 if rules.twos_in_sequences else 12]
    return any(ladder[start : start + len(ranks)] == ranks for start in range(13))


def _goes_with_a_triple(two, rules):
    (low, suit), (high, other_suit) = two
    return (
        low == high
        or "3" in (low, high)
        or {low, high} <= {"K", "10", "5"}
        or (suit == other_suit and _consecutive([low, high], rules))
    )


def _readings(faces, has_joker, rules):
    """Each (kind, strength) that these (rank, suit) pairs, in rising order, can be."""
    ranks = [rank for rank, _ in faces]
    distinct, suits = list(dict.fromkeys(ranks)), {suit for _, suit in faces}
    if rules.jokers_in_specials or not has_joker:
        if ranks == ["5", "10", "K"]:
            yield "special", 1 + (len(suits) == 1)
        if ranks == ["2"] * 4:
            yield "special", 3
            return
    if len(distinct) == 1:
        yield SETS[len(ranks)], ORDER.index(ranks[0])
    width = ranks.count(ranks[0])
    is_even = all(ranks.count(rank) == width for rank in distinct)
    is_long = len(distinct) >= 3 if width > 1 else len(distinct) >= 5 and len(suits) == 1
    if is_even and is_long and _consecutive(distinct, rules):
        yield f"sequence of {width}", 100 * len(distinct) + ORDER.index(ranks[-1])
    for three in combinations(range(5), 3) if len(faces) == 5 else ():
        two = [face for index, face in enumerate(faces) if index not in three]
        if len({ranks[index] for index in three}) == 1 and _goes_with_a_triple(two, rules):
            yield "full house", ORDER.index(ranks[three[0]])


def _rank(word):
    return word.partition("=")[2] if "=" in word else word.rstrip("SHDC")


@cache
def value(words, rules):
    """The kind and strength of a play, or ``None``."""
    ranks = [_rank(word) for word in words]
    if len(words) == 1:
        return None if "=" in words[0] else ("single", ORDER.index(ranks[0]))
    if any(ranks.count(rank) > 4 for rank in ranks):
        return None
    has_joker = any("=" in word for word in words)
    choices = [[(_rank(w), s) for s in ("SHDC" if "=" in w else w[-1])] for w in words]
    found = {r for faces in product(*choices) for r in _readings(faces, has_joker, rules)}
    assert len({kind for kind, _ in found}) <= 1, words
    return max(found, default=None)


def _place(word):
    return ORDER.index(_rank(word)), word.count("*"), "SHDC".find(word[-1])


def judged(view, record):
    """Every choice of cards and declarations from a hand, with whether it may be played."""
    rules, hand = view.rules, [str(card) for card in view.hand]
    field = view.field and value(tuple(str(view.field).split()), rules)

    def is_legal(words):
        play = value(words, rules)
        if not play or not field:
            return bool(play)
        return play[1] > field[1] if play[0] == field[0] else play[0] == "special"

    def declarations(cards):
        ways = [[f"{c}={rank}" for rank in ORDER[:13]] if "*" in c else [c] for c in cards]
        return [tuple(sorted(words, key=_place)) for words in product(*ways)]

    choices = [(card,) for card in hand] + [
        words
        for size in range(1, len(hand) + 1)
        for cards in combinations(hand, size)
        for words in declarations(cards)
    ]
    return {" ".join(words): is_legal(words) for words in choices}
