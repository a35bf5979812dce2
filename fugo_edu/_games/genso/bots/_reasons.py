"""Why a move is good, or another poor. Each reason is checked against the position first.

Where two moves are compared, a reason is given only if it tells them apart.
"""

from collections.abc import Iterator, Sequence

from ...._climbing import Move as AnyMove
from ...._i18n import Phrase
from ....genso import TOP, Move
from ._deck import PackedPlay, mask_of, numbers
from ._scorer import Scorer

# A card is called strong, or weak, by the share of the unseen cards that outrank it.
_STRONG = 0.25
_WEAK = 0.5
# The estimated chance that a play is not beaten.
_LIKELY = 0.7
_UNLIKELY = 0.3


def _because(key: str, **values: object) -> Phrase:
    return Phrase(f"genso_coach.{key}", **values)


def _in_order(supernova: bool, key: str, **values: object) -> Phrase:
    """A reason that calls a card strong or weak, which needs a reminder after a supernova."""
    why = _because(key, **values)
    return _because("while_reversed", why=why) if supernova else why


def for_gift(scorer: Scorer, gift: Move, other: Move | None = None) -> Phrase | None:
    """What is true of ``gift`` and false of ``other``."""
    if _is_lowest_gift(scorer, gift) and not (other and _is_lowest_gift(scorer, other)):
        return _because("give_lowest", count=len(gift.cards))
    ranks, given = scorer.position.deck.ranks[False], mask_of(gift.cards)
    highest = max(ranks[card._number] for card in gift.cards if not card.is_wild) if given else 0
    for play in _planned(scorer):
        is_lower = min(ranks[n] for n in numbers(play.cards)) < highest
        is_only_here = other is None or play.cards & mask_of(other.cards)
        if play.size > 1 and not play.cards & given and is_lower and is_only_here:
            return _because("give_keeps_whole", combination=_named(play))
    return None


def _is_lowest_gift(scorer: Scorer, gift: Move) -> bool:
    ranks = scorer.position.deck.ranks[False]
    kept = [ranks[n] for n in numbers(scorer.position.cards ^ mask_of(gift.cards))]
    return all(ranks[card._number] <= rank for card in gift.cards for rank in kept)


def against_gift(scorer: Scorer, gift: Move, better: Move) -> Phrase | None:
    """What ``gift`` costs that ``better`` does not."""
    given, given_anyway = mask_of(gift.cards), mask_of(better.cards)
    if given.bit_count() < given_anyway.bit_count() == len(better.cards):
        return _because("gives_wild")
    if card := _strong_card(scorer, given, given_anyway):
        return _because("gives_strong", card=card)
    broken = _broken_only_by(scorer, given, given_anyway)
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
    return next(_merits(scorer, play, None))


def for_better_play(scorer: Scorer, play: PackedPlay, made: PackedPlay | None) -> Phrase | None:
    return next(_merits(scorer, play, made), None)


def _merits(scorer: Scorer, play: PackedPlay, other: PackedPlay | None) -> Iterator[Phrase]:
    """What is true of a play and false of ``other``, the weightiest first. ``None`` is a pass."""
    position, odds = scorer.position, scorer.odds
    before, after = position.supernova, position.order_after(play)
    other_size = other.size if other else 0
    is_looser = other is None or not odds.is_unbeatable(other, position.order_after(other))
    if play.ranks[after] == TOP and is_looser:
        yield _because("clears")
    if position.order_after(other) == before != after and _mostly_gains(scorer, play, after):
        yield _because("reverses")
    if odds.is_unbeatable(play, after) and is_looser:
        yield _because("unbeatable")
    if position.field is None and min(position.rivals) == 1 and play.size > 1 >= other_size:
        yield _because("blocks_last_card")
    if odds.share_unanswered(play, after) >= _LIKELY and (
        other is None or odds.share_unanswered(other, position.order_after(other)) <= _UNLIKELY
    ):
        yield _because("likely_holds", count=play.size)
    if play.size == 1:
        yield from _merits_of_single(scorer, play, other)
    if play.size > other_size:
        if play.size > 1 and not play.wilds and odds.weakness(play, before) >= _WEAK:
            yield _in_order(before, "sheds_weak_cards", count=play.size)
        yield _because("sheds_cards", count=play.size)


def against_play(scorer: Scorer, play: PackedPlay, better: PackedPlay | None) -> Phrase | None:
    """What ``play`` costs that ``better`` does not."""
    position, cards = scorer.position, play.move()
    nova = position.supernova
    spent, spent_wilds = (better.cards, better.wilds) if better else (0, 0)
    if play.wilds and not spent_wilds:
        return _because("spends_wild", cards=cards)
    if broken := _broken_only_by(scorer, play.cards, spent):
        return _because("breaks_up", cards=cards, combination=_named(broken))
    after = position.order_after(play)
    if (
        after != position.order_after(better)
        and after != nova
        and _mostly_gains(scorer, play, nova)
    ):
        return _because("reverses_badly", cards=cards)
    if position.order_after(better) != nova:
        return None  # a strong card would be saved only to become weak
    card = None if spent_wilds else _strong_card(scorer, play.cards, spent)
    return _in_order(nova, "spends_strong", card=card) if card else None


def _merits_of_single(
    scorer: Scorer, play: PackedPlay, other: PackedPlay | None
) -> Iterator[Phrase]:
    position, nova = scorer.position, scorer.position.supernova
    rank, is_lead = play.ranks[nova], position.field is None
    singles = [single for single in position.plays() if single.size == 1]
    weaker = [single for single in singles if single.ranks[nova] < rank]

    def weakness(play: PackedPlay) -> float:
        return scorer.odds.weakness(play, nova)

    rivals = weaker if other is None else [other] if other.size == 1 else []
    if min(position.rivals) == 1 and any(weakness(single) > weakness(play) for single in rivals):
        yield _in_order(nova, "resists_last_card")
    spent = [position.deck.ranks[nova][n] for n in numbers(other.cards)] if other else []
    if not weaker and not play.wilds and rank not in spent:
        if is_lead:
            yield _in_order(nova, "lowest_lead")
        elif len(singles) == 1:
            yield _because("only_answer")
        elif any(single.wilds or single.ranks[nova] > rank for single in singles):
            yield _in_order(nova, "lowest_answer")
    broken = [_broken(scorer, single.cards) for single in weaker]
    whole = broken[0] if broken and all(broken) else None
    if whole and not play.cards & whole.cards and (other is None or _splits(other.cards, whole)):
        yield _because("keeps_whole", combination=_named(whole))
    if weakness(play) <= _STRONG and (other is None or weakness(other) > _STRONG):
        yield _in_order(nova, "fights_for_lead")
    if is_lead and other is None:
        yield _because("sheds_single")


def _planned(scorer: Scorer) -> tuple[PackedPlay, ...]:
    return scorer.plan(scorer.position.cards, scorer.position.supernova)[1]


def _splits(cards: int, play: PackedPlay) -> bool:
    return play.cards & cards not in (0, play.cards)


def _broken(scorer: Scorer, cards: int) -> PackedPlay | None:
    """The largest planned combination that loses some of its cards, but not all."""
    split = [play for play in _planned(scorer) if _splits(cards, play)]
    return max(split, key=lambda play: play.size, default=None)


def _broken_only_by(scorer: Scorer, cards: int, other: int) -> PackedPlay | None:
    return None if _broken(scorer, other) else _broken(scorer, cards)


def _strong_card(scorer: Scorer, cards: int, other: int) -> Move | None:
    """The strongest of ``cards`` if it is strong, and none of ``other`` is."""
    position, nova = scorer.position, scorer.position.supernova

    def strong(mask: int) -> list[PackedPlay]:
        singles = [position.deck.singles[number] for number in numbers(mask)]
        return [single for single in singles if scorer.odds.weakness(single, nova) <= _STRONG]

    if strong(other) or not strong(cards):
        return None
    return max(strong(cards), key=lambda single: single.ranks[nova]).move()


def _mostly_gains(scorer: Scorer, play: PackedPlay, order: bool) -> bool:
    """Whether most of the cards left after a play rank higher in this order than in the other."""
    position = scorer.position
    ranks, rest = position.deck.ranks, numbers(position.rest(play)[0])
    return 2 * sum(ranks[order][n] > ranks[not order][n] for n in rest) > position.size - play.size


def _named(play: PackedPlay) -> Phrase:
    return _because(play.kind, cards=play.move())
