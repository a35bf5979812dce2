"""Why a move is good, or another poor. Each reason is checked against the position first."""

from collections.abc import Sequence

from ...._climbing import Move as AnyMove
from ...._i18n import Phrase
from ....genso import TOP, Move
from ._deck import PackedPlay, mask_of, numbers
from ._scorer import Scorer

# A card is called strong, or weak, by the share of the unseen cards that outrank it.
_STRONG = 0.25
_WEAK = 0.5
_LIKELY = 0.7


def _because(key: str, **values: object) -> Phrase:
    return Phrase(f"genso_coach.{key}", **values)


def _in_order(supernova: bool, key: str, **values: object) -> Phrase:
    """A reason that calls a card strong or weak, which needs a reminder after a supernova."""
    why = _because(key, **values)
    return _because("while_reversed", why=why) if supernova else why


def for_gift(scorer: Scorer, gift: Move) -> Phrase:
    position, given = scorer.position, mask_of(gift.cards)
    ranks, count = position.deck.ranks[False], len(gift.cards)
    kept = [ranks[n] for n in numbers(position.cards ^ given)]
    if all(ranks[card._number] <= rank for card in gift.cards for rank in kept):
        return _because("give_lowest", count=count)
    for play in _planned(scorer):
        is_lower = min(ranks[n] for n in numbers(play.cards)) < max(
            ranks[n] for n in numbers(given)
        )
        if play.size > 1 and not play.cards & given and is_lower:
            return _because("give_keeps_whole", combination=_named(play))
    return _because("easiest_rest")


def against_gift(scorer: Scorer, gift: Move, better: Move) -> Phrase | None:
    """What ``gift`` costs that ``better`` does not."""
    given, given_anyway = mask_of(gift.cards), mask_of(better.cards)
    if given.bit_count() < given_anyway.bit_count():
        return _because("gives_wild")
    for number in numbers(given & ~given_anyway):
        single = scorer.position.deck.singles[number]
        if scorer.odds.weakness(single, False) <= _STRONG:
            return _because("gives_strong", card=single.move())
    broken = _broken(scorer, given)
    if broken and not broken.cards & given_anyway:
        return _because(
            "gift_breaks_up", cards=AnyMove("play", gift.cards), combination=_named(broken)
        )
    return None


def for_route(route: Sequence[PackedPlay]) -> Phrase:
    if len(route) == 1:
        return _because("goes_out")
    rest: object = route[-1].move()
    for play in reversed(route[1:-1]):
        rest = _because("then", first=play.move(), rest=rest)
    return _because("sure_route", rest=rest)


def for_pass(scorer: Scorer) -> Phrase:
    answers = scorer.position.plays()
    if not answers:
        return _because("cannot_answer")
    if all(play.wilds for play in answers):
        return _because("needs_wild")
    return against_play(scorer, max(answers, key=scorer.move), None) or _because("wait")


def for_play(scorer: Scorer, play: PackedPlay) -> Phrase:
    position, nova = scorer.position, scorer.position.order_after(play)
    if play.ranks[nova] == TOP:
        return _because("clears")
    if nova != position.supernova and _mostly_gains(scorer, play, nova):
        return _because("reverses")
    if scorer.odds.is_unbeatable(play, nova):
        return _because("unbeatable")
    if position.field is None and min(position.rivals) == 1 and play.size > 1:
        return _because("blocks_last_card")
    if scorer.hold(play, position.supernova) >= _LIKELY:
        return _because("likely_holds", count=play.size)
    if play.size == 1:
        return _for_single(scorer, play)
    if not play.wilds and scorer.odds.weakness(play, position.supernova) >= _WEAK:
        return _in_order(position.supernova, "sheds_weak_cards", count=play.size)
    return _because("sheds_cards", count=play.size)


def against_play(scorer: Scorer, play: PackedPlay, better: PackedPlay | None) -> Phrase | None:
    """What ``play`` costs that ``better`` does not."""
    position, cards = scorer.position, play.move()
    nova = position.supernova
    spent, spent_wilds = (better.cards, better.wilds) if better else (0, 0)
    if play.wilds > spent_wilds:
        return _because("spends_wild", cards=cards)
    broken = _broken(scorer, play.cards)
    if broken and broken.cards & spent in (0, broken.cards):
        return _because("breaks_up", cards=cards, combination=_named(broken))
    after = position.order_after(play)
    if (
        after != position.order_after(better)
        and after != nova
        and _mostly_gains(scorer, play, nova)
    ):
        return _because("reverses_badly", cards=cards)
    singles = [position.deck.singles[number] for number in numbers(play.cards & ~spent)]
    top = max(singles, key=lambda single: single.ranks[nova], default=None)
    if top is None or (better and top.ranks[nova] <= better.ranks[nova]):
        return None
    is_strong = scorer.odds.weakness(top, nova) <= _STRONG
    return _in_order(nova, "spends_strong", card=top.move()) if is_strong else None


def _for_single(scorer: Scorer, play: PackedPlay) -> Phrase:
    position, nova = scorer.position, scorer.position.supernova
    weaker = [
        other
        for other in position.plays()
        if other.size == 1 and other.ranks[nova] < play.ranks[nova]
    ]
    if weaker and min(position.rivals) == 1:
        return _in_order(nova, "resists_last_card")
    if not weaker:
        if position.field is None:
            return _in_order(nova, "lowest_lead")
        has_choice = len(position.plays()) > 1
        return _in_order(nova, "lowest_answer") if has_choice else _because("only_answer")
    broken = [_broken(scorer, other.cards) for other in weaker]
    if broken[0] and all(broken) and not play.cards & broken[0].cards:
        return _because("keeps_whole", combination=_named(broken[0]))
    if scorer.odds.weakness(play, nova) <= _STRONG:
        return _in_order(nova, "fights_for_lead")
    if position.field is None and not _broken(scorer, play.cards):
        return _because("sheds_single")
    return _because("easiest_rest")


def _planned(scorer: Scorer) -> tuple[PackedPlay, ...]:
    return scorer.plan(scorer.position.cards, scorer.position.supernova)[1]


def _broken(scorer: Scorer, cards: int) -> PackedPlay | None:
    """The largest planned combination that loses some of its cards, but not all."""
    split = [play for play in _planned(scorer) if play.cards & cards not in (0, play.cards)]
    return max(split, key=lambda play: play.size, default=None)


def _mostly_gains(scorer: Scorer, play: PackedPlay, order: bool) -> bool:
    """Whether most of the cards left after a play rank higher in this order than in the other."""
    position = scorer.position
    ranks, rest = position.deck.ranks, numbers(position.rest(play)[0])
    return 2 * sum(ranks[order][n] > ranks[not order][n] for n in rest) > position.size - play.size


def _named(play: PackedPlay) -> Phrase:
    return _because(play.kind, cards=play.move())
