"""Verdicts on a play, each with the sentence that teaches why."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from .._climbing import Verdict
from .._i18n import Phrase
from ._cards import FIVE, KING, RANKS, TEN, TWO, Card, Move
from ._plays import MOST_OF_A_RANK, SEQUENCES, SHORTEST, Play, classify
from ._rules import Rules

_SPECIALS = ("mixed", "suited", "four_twos")
_NAMED = {8: "jack", 9: "queen", 10: "king", 11: "ace", 13: "the_small_joker", 14: "the_big_joker"}


def judge(rules: Rules, move: Move, field: Move | None) -> Verdict:
    if (refusal := _check_jokers(move.cards)) is not None:
        return refusal
    play = classify(move.cards, rules)
    if play is None:
        why = _why_no_play(move.cards, rules)
        return Verdict("not_a_play", Phrase("zhengfen.no_play", play=move, why=why))
    if field is None:
        return Verdict("ok", Phrase("zhengfen.may_lead", play=move, what=describe(play)))
    rival = classify(field.cards, rules)
    assert rival is not None
    reason, why = _compare(play, rival)
    key = "zhengfen.beats" if reason == "ok" else "zhengfen.does_not_beat"
    return Verdict(reason, Phrase(key, play=move, field=field, why=why))


def describe(play: Play) -> Phrase:
    """A play in words, such as "a pair of 8s"."""
    if play.kind == "special":
        return Phrase(f"zhengfen.{_SPECIALS[play.rank]}")
    if play.rank > TWO:
        return Phrase(f"zhengfen.{_NAMED[play.rank]}")
    low, high = RANKS[play.rank - play.length + 1], RANKS[play.rank]
    values = {"rank": rank_name(play.rank), "length": play.length, "low": low, "high": high}
    return Phrase(f"zhengfen.a_{play.kind}", **values)


def rank_name(level: int) -> Phrase | str:
    return Phrase(f"zhengfen.{_NAMED[level]}") if level in _NAMED else RANKS[level]


def _check_jokers(cards: Sequence[Card]) -> Verdict | None:
    if len(cards) == 1:
        if cards[0] is cards[0]._held:
            return None
        return Verdict("bad_declaration", Phrase("zhengfen.lone_joker", joker=cards[0]._held))
    for card in cards:
        if card.rank is None:
            return Verdict("undeclared_wild", Phrase("zhengfen.undeclared_joker", joker=card))
    counts = Counter(card._level for card in cards)
    for card in cards:
        if card.is_wild and counts[card._level] > MOST_OF_A_RANK:
            return Verdict("bad_declaration", Phrase("zhengfen.fifth", rank=rank_name(card._level)))
    return None


def _why_no_play(cards: Sequence[Card], rules: Rules) -> Phrase:
    """The rule that these cards come nearest to meeting."""
    card, copies = Counter(card._held for card in cards).most_common(1)[0]
    if copies > 1:
        return Phrase("zhengfen.twice", card=card)
    if classify(cards, replace(rules, twos_in_sequences=True)):
        return Phrase("zhengfen.twos_are_off")
    counts = Counter(card._level for card in cards)
    if counts == {FIVE: 1, TEN: 1, KING: 1}:
        return Phrase("zhengfen.jokers_are_off")
    widths = set(counts.values())
    if max(widths) >= 3 and len(cards) in (4, 5):
        return Phrase("zhengfen.house_forms")
    if len(widths) > 1 or len(cards) == 2:
        return Phrase("zhengfen.kinds")
    return _why_no_sequence(sorted(counts), max(widths))


def _why_no_sequence(levels: list[int], width: int) -> Phrase:
    gaps = sum(level + 1 not in levels for level in levels[:-1])
    if gaps == 1 and (levels[0], levels[-1]) == (0, TWO):
        return Phrase("zhengfen.no_wrap")
    if gaps:
        return Phrase("zhengfen.gap" if len(levels) >= SHORTEST[width] else "zhengfen.kinds")
    if len(levels) < SHORTEST[width]:
        return Phrase("zhengfen.short_run" if width == 1 else "zhengfen.short_sequence")
    return Phrase("zhengfen.mixed_suits")


def _compare(play: Play, field: Play) -> tuple[str, Phrase]:
    kinds = {"what": describe(play), "rival": describe(field)}
    if play.kind != field.kind:
        if play.kind == "special":
            return "ok", Phrase("zhengfen.special_wins", **kinds)
        key = "zhengfen.only_a_special" if field.kind == "special" else "zhengfen.other_kind"
        return "wrong_kind", Phrase(key, **kinds)
    reason = "ok" if play > field else "weaker" if play < field else "equal"
    if play.kind == "special":
        key = "zhengfen.same_special" if play == field else "zhengfen.special_order"
        return reason, Phrase(key)
    if play.length != field.length:
        return reason, Phrase("zhengfen.by_length", a=play.length, b=field.length)
    fact = _by_rank(play.rank, field.rank)
    if play.kind == "full_house":
        return reason, Phrase("zhengfen.by_triple", fact=fact)
    return reason, Phrase("zhengfen.by_top", fact=fact) if play.kind in SEQUENCES.values() else fact


def _by_rank(mine: int, theirs: int) -> Phrase:
    if mine == theirs:
        return Phrase("zhengfen.same_rank")
    a, b = (RANKS[level] if level <= TWO else rank_name(level) for level in (mine, theirs))
    fact = Phrase("zhengfen.above" if mine > theirs else "zhengfen.below", a=a, b=b)
    return Phrase("zhengfen.two_is_high", fact=fact) if max(mine, theirs) == TWO else fact
