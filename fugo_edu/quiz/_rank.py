"""Questions on card rank, in either order. The engine gives every answer and its reason."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from .. import elements, genso
from .._i18n import Phrase, Written, joined
from ..elements import Element
from ._choices import Option
from ._kinds import Tap, read_elements, without_prose
from ._position import named
from ._question import Mark, Question, feedback, notation
from ._random_source import RandomSource
from ._typed import Typed

# Ordinary cards, without group 3, whose members differ from book to book.
CARDS = [e for e in elements.ALL[2:86] if e.group not in (None, 3)]
_TOPS = frozenset(elements.ALL[:2])


def in_order(prompt: Phrase, nova: bool) -> Phrase:
    return joined([Phrase("genso.in_supernova" if nova else "quiz.normal_order"), prompt])


def rule(nova: bool) -> Phrase:
    return Phrase("quiz.rule_supernova" if nova else "quiz.rule_normal")


def _beats(card: Element, field: Element, nova: bool) -> bool:
    return bool(genso.beats(card, field, supernova=nova))


def _mistake(card: Element, field: Element, nova: bool) -> str | None:
    """The likeliest reason to think that this losing card wins."""
    if nova:
        return "supernova_ignored" if _beats(card, field, False) else None
    if card.period > field.period:
        return "period_before_group"
    return "heavier_wins" if card.number > field.number else None


def tap_winners(
    prompt: Phrase, why: Phrase | None, field: Element, among: Iterable[Element], nova: bool
) -> Tap:
    offered = frozenset(among) - {field}
    right = offered & frozenset(genso.stronger_than(field, supernova=nova))
    beliefs: dict[str, Iterable[Element]] = {"top_cards_forgotten": right}
    if nova:
        beliefs["supernova_ignored"] = genso.stronger_than(field)
    else:
        beliefs["heavier_wins"] = elements.ALL[field.number :]
        beliefs["period_before_group"] = [e for e in offered if e.period > field.period]

    def diagnose(tapped: frozenset[Element]) -> str | None:
        fits = (c for c, held in beliefs.items() if offered & set(held) - _TOPS == tapped - _TOPS)
        return next(fits, None)

    def reason(card: Element) -> Phrase:
        return genso.beats(card, field, supernova=nova)._phrase

    return Tap(prompt, why, right, offered, reason, diagnose, _field=(field,))


def typed_play(prompt: Phrase, why: Phrase, field: list[Element], one: str, nova: bool) -> Typed:
    def judge(text: str) -> Mark:
        read_elements(text)  # "pass" or a bare wild names no element, and costs no mark
        cards = without_prose(text)
        verdict = genso.beats(cards, field, supernova=nova)
        code = None
        if verdict.reason == "wrong_kind":
            code = "any_combination_answers"
        elif nova and not verdict and genso.beats(cards, field):
            code = "supernova_ignored"
        return Mark(bool(verdict), text, code, joined([verdict._phrase, feedback(code)]))

    return Typed(prompt, why, Phrase("quiz.for_example", answer=one), judge, _field=tuple(field))


def _field(rng: RandomSource) -> Element:
    return rng.pick(e for e in CARDS if 3 <= e.period <= 5 and 4 <= (e.group or 0) <= 17)


def _tap(rng: RandomSource, nova: bool) -> Question:
    field = _field(rng)
    near = [
        e
        for e in CARDS
        if abs(e.period - field.period) <= 1 and abs((e.group or 0) - (field.group or 0)) <= 1
    ]
    prompt = in_order(Phrase("quiz.all_that_beat", field=field), nova)
    return tap_winners(prompt, rule(nova), field, [*near, *_TOPS], nova)


def _choose(rng: RandomSource, nova: bool) -> Question:
    field = _field(rng)
    winner = rng.pick(e for e in CARDS if _beats(e, field, nova))
    losers = [e for e in CARDS if not _beats(e, field, nova) and _mistake(e, field, nova)]
    wrong = []
    for card in rng.shuffled(losers)[:3]:
        code = _mistake(card, field, nova)
        said = joined([genso.beats(card, field, supernova=nova)._phrase, feedback(code)])
        wrong.append(Option(Written(card), code, said))
    prompt = in_order(Phrase("quiz.which_beats", field=field), nova)
    why = genso.beats(winner, field, supernova=nova)._phrase
    return rng.choice(prompt, why, Written(winner), *wrong, field=(field,))


def _order(rng: RandomSource, nova: bool) -> Question:
    first = _field(rng)
    kin = rng.pick(e for e in CARDS if e.group == first.group and e is not first)
    cards = [first, kin, *rng.shuffled(e for e in CARDS if e.group != first.group)[:2]]

    def rising(nova: bool) -> list[Element]:
        return sorted(cards, key=lambda card: sum(_beats(card, other, nova) for other in cards))

    by_number = sorted(cards, key=lambda card: card.number)
    traps = {"supernova_ignored": rising(False)} if nova else {"heavier_wins": by_number}
    prompt = in_order(Phrase("quiz.order_rank"), nova)
    return replace(
        rng.order(prompt, rule(nova), rising(nova), **traps),
        _reason=lambda lower, higher: genso.beats(higher, lower, supernova=nova)._phrase,
    )


def _type(rng: RandomSource, nova: bool) -> Question:
    field = _field(rng)
    example = notation([rng.pick(e for e in CARDS if _beats(e, field, nova))])
    prompt = in_order(Phrase("quiz.name_a_winner", field=field), nova)
    return typed_play(prompt, rule(nova), [field], example, nova)


def _meaning(rng: RandomSource) -> Question:
    pair = rng.pick(["I F", "Br F", "I Cl", "Br Cl"]).split()
    lower, upper = (named(elements.get(symbol)) for symbol in pair)
    codes = ("rank_is_reactivity", "rank_is_electron_hold")
    return rng.concept("rank", *codes, lower=lower, upper=upper)


def _what_changes(rng: RandomSource) -> Question:
    return rng.concept("supernova", "supernova_changes_chemistry", "supernova_made_everything")


def makers(nova: bool) -> list[Callable[[RandomSource], Question]]:
    either = [partial(make, nova=nova) for make in (_tap, _choose, _order, _type)]
    return [*either, _what_changes if nova else _meaning]
