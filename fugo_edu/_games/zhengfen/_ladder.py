"""Zheng Fen's ranks and specials against one field, marked as the periodic table is."""

from ..._base import Json
from ..._i18n import Phrase
from ...zhengfen import (
    FOUR_TWOS,
    JOKERS,
    RANKS,
    SEQUENCES,
    TWO,
    Move,
    Play,
    Rules,
    classify,
    describe,
    sequence_top,
)

_RUNGS = range(len(RANKS) + len(JOKERS))
_SPECIALS = [Play("special", 1, rank) for rank in range(FOUR_TWOS + 1)]


def ladder(rules: Rules, field: Move | None, lang: str, shown: bool) -> Json:
    """``marks`` has a letter for each rank from 3 to the big joker, then for each special."""
    play = classify(field.cards, rules) if field else None
    if field is None or play is None:
        marks = "n" * (len(_RUNGS) + len(_SPECIALS))
        headline, advice = Phrase("board.empty"), Phrase("board.lead_any")
    else:
        marks = "".join(_rank_mark(rules, play, rank) for rank in _RUNGS)
        marks += "".join(_mark(special, play, "t") for special in _SPECIALS)
        headline, advice = Phrase("ladder.to_beat", what=describe(play)), _advice(play, marks)
        if not shown:
            marks = "".join(mark if mark == "f" else "n" for mark in marks)
            advice = Phrase("ladder.question")
    return {
        "kind": "ladder",
        "field": [str(card) for card in field.cards] if field else [],
        "marks": marks,
        "headline": headline.say(lang),
        "advice": advice.say(lang),
    }


def _rank_mark(rules: Rules, field: Play, rank: int) -> str:
    """How a play like the field would stand if it were built on this rank."""
    if field.kind == "special":
        return "w"
    highest = sequence_top(rules) if field.kind in SEQUENCES.values() else TWO
    if rank > highest and field.kind != "single":
        return "a"
    if field.kind in SEQUENCES.values() and field.length <= rank < field.rank:
        return "h"  # a longer sequence can end here
    return _mark(field._replace(rank=rank), field, "s")


def _mark(play: Play, field: Play, winning: str) -> str:
    return "f" if play == field else winning if play.beats(field) else "w"


def _advice(field: Play, marks: str) -> Phrase:
    if field.kind == "special":
        return Phrase("ladder.higher_special" if "t" in marks else "ladder.unbeatable")
    if field.kind in SEQUENCES.values():
        if "s" in marks:
            return Phrase("ladder.sequence")
        if field.length <= field.rank:
            return Phrase("ladder.longer")
    if "s" not in marks:
        return Phrase("ladder.only_specials")
    return Phrase("ladder.full_house" if field.kind == "full_house" else "ladder.higher")
