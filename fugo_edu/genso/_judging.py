"""Verdicts on a play, each with the sentence that teaches why."""

from itertools import pairwise

from .._climbing import Verdict
from .._i18n import Phrase
from ._cards import WILD, Card, Move
from ._plays import kind_of
from ._rank import Ranking
from ._rules import Rules


def judge(rules: Rules, ranking: Ranking, play: Move, field: Move | None, nova: bool) -> Verdict:
    if (refusal := _check_cards(ranking, play)) is not None:
        return refusal
    kind = kind_of(play.cards)
    if len(play.cards) > 1 and not rules.combinations:
        return Verdict("not_a_play", Phrase("genso.singles_only"))
    if kind is None:
        for card, following in pairwise(play.cards):
            if card is following:
                return Verdict("not_a_play", Phrase("genso.twice", card=card))
        return Verdict("not_a_play", Phrase("genso.no_play", play=play))
    if field is None:
        return Verdict("ok", Phrase("genso.may_lead", play=play, what=describe(play)))
    if len(play.cards) != len(field.cards):
        sizes = {"count": len(field.cards), "given": len(play.cards)}
        return Verdict("wrong_size", Phrase("genso.wrong_size", **sizes))
    if kind != kind_of(field.cards):
        kinds = {"what": describe(play), "needed": describe(field)}
        return Verdict("wrong_kind", Phrase("genso.wrong_kind", play=play, field=field, **kinds))
    return _compare(rules, ranking, play, field, nova)


def describe(play: Move) -> Phrase:
    """A play's kind in words, such as "a run of 3"."""
    return Phrase(f"genso.a_{kind_of(play.cards)}", count=len(play.cards))


def rank_name(rules: Rules) -> Phrase:
    return Phrase(f"genso.by_{rules.rank_by if isinstance(rules.rank_by, str) else 'own_rule'}")


def _check_cards(ranking: Ranking, play: Move) -> Verdict | None:
    if WILD in play.cards:
        return Verdict("undeclared_wild", Phrase("genso.undeclared_wild"))
    in_deck = ranking.tables[False]
    numbers = [card._number for card in play.cards]
    for card in play.cards:
        if card.is_wild and not in_deck[card._number]:
            return Verdict("bad_declaration", Phrase("genso.wild_not_in_deck", card=card.element))
        if card.is_wild and numbers.count(card._number) > 1:
            return Verdict("bad_declaration", Phrase("genso.wild_repeats", card=card.element))
    for card in play.cards:
        if not in_deck[card._number]:
            return Verdict("not_in_deck", Phrase("genso.not_in_deck", card=card))
    return None


def _compare(rules: Rules, ranking: Ranking, play: Move, field: Move, nova: bool) -> Verdict:
    mine, theirs = ranking.strongest(play.cards, nova), ranking.strongest(field.cards, nova)
    lead = ranking.tables[nova][mine._number] - ranking.tables[nova][theirs._number]
    why = _why(rules, ranking, mine, theirs, nova)
    if len(play.cards) > 1:
        why = Phrase("genso.strongest", mine=mine.element, theirs=theirs.element, why=why)
    reason = "ok" if lead > 0 else "weaker" if lead < 0 else "equal"
    key = "genso.beats" if lead > 0 else "genso.does_not_beat"
    return Verdict(reason, Phrase(key, play=play, field=field, why=why))


def _why(rules: Rules, ranking: Ranking, card: Card, rival: Card, nova: bool) -> Phrase:
    mine, theirs = card.element, rival.element
    assert mine is not None
    assert theirs is not None
    if theirs.number in ranking.tops:
        return Phrase("genso.field_is_top", theirs=theirs)
    if mine.number in ranking.tops:
        return Phrase("genso.is_top", mine=mine)
    if mine is theirs:
        return Phrase("genso.same_element")
    if ranking.values is not None:
        a, b = ranking.values[mine.symbol], ranking.values[theirs.symbol]
        rule = Phrase("genso.equal" if a == b else "genso.smaller" if nova else "genso.larger")
        values = {"mine": mine, "theirs": theirs, "a": a, "b": b}
        return Phrase("genso.by_value", ranking=rank_name(rules), rule=rule, **values)
    if mine.group == theirs.group:
        side = "later" if mine.period > theirs.period else "earlier"
        fact = Phrase(f"genso.{side}", group=mine.group, a=mine.period, b=theirs.period)
        return Phrase("genso.period_reversed", fact=fact) if nova else fact
    side = "right" if (mine.group or 0) > (theirs.group or 0) else "left"
    fact = Phrase(f"genso.{side}", a=mine.group, b=theirs.group)
    return Phrase("genso.group_reversed" if nova else "genso.group_decides", fact=fact)
