"""Questions on groups and runs. The engine judges every play."""

from itertools import pairwise

from .. import genso
from .._i18n import Phrase, Written, joined
from ..elements import Element
from ._choices import Option
from ._question import Question, feedback, notation
from ._random_source import RandomSource
from ._rank import CARDS, in_order, typed_play

_EARLY = [e for e in CARDS if e.period <= 5]
_RUNS = [[a, b] for a, b in pairwise(_EARLY) if b.number == a.number + 1]
_GROUPS = [[a, b] for a in _EARLY for b in _EARLY if a.group == b.group and a.number < b.number]


def _wrong(cards: list[Element], field: list[Element] | None, code: str) -> Option:
    said = joined([genso.beats(cards, field)._phrase, feedback(code)])
    return Option(Written(notation(cards)), code, said)


def _which_is_a_play(rng: RandomSource) -> Question:
    play = rng.pick(rng.pick([_RUNS, _GROUPS]))
    apart = [[a, b] for a in _EARLY for b in _EARLY if a.period == b.period]
    chosen = rng.shuffled(pair for pair in apart if pair[1].number - pair[0].number in (2, 3))[:2]
    wrong = (_wrong(pair, None, "period_is_a_play") for pair in chosen)
    why = genso.beats(play, None)._phrase
    return rng.choice(Phrase("quiz.which_is_a_play"), why, Written(notation(play)), *wrong)


def _field_and_winner(rng: RandomSource, plays: list[list[Element]]) -> list[list[Element]]:
    field = rng.pick(p for p in plays if all(4 <= (e.group or 0) <= 16 for e in p))
    return [field, rng.pick(play for play in plays if genso.beats(play, field))]


def _which_answers(rng: RandomSource) -> Question:
    same, other = rng.shuffled([_RUNS, _GROUPS])
    field, winner = _field_and_winner(rng, same)
    unlike = rng.pick(play for play in other if play[1].group in (17, 18))
    losers = [play for play in same if genso.beats(play, field).reason == "weaker"]
    heavier = [play for play in losers if play[1].number > field[1].number]
    loser = rng.pick(heavier or losers)
    plain = Option(Written(notation(loser)), None, genso.beats(loser, field)._phrase)
    return rng.choice(
        in_order(Phrase("quiz.which_beats", field=notation(field)), False),
        genso.beats(winner, field)._phrase,
        Written(notation(winner)),
        _wrong(unlike, field, "any_combination_answers"),
        _wrong(loser, field, "heavier_wins") if heavier else plain,
        field=tuple(field),
    )


def _type_answer(rng: RandomSource) -> Question:
    field, winner = _field_and_winner(rng, rng.pick([_RUNS, _GROUPS]))
    prompt = in_order(Phrase("quiz.name_a_play", field=notation(field)), False)
    return typed_play(prompt, Phrase("quiz.rule_combinations"), field, notation(winner), False)


def _family(rng: RandomSource) -> Question:
    group, run = rng.pick([("Li Na K", "F Ne Na"), ("Cl Br I", "Cl Ar K")])
    return rng.concept("family", "consecutive_are_similar", group=group, run=run)


MAKERS = (_which_is_a_play, _which_answers, _type_answer, _family)
