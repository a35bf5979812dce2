"""Reasons for and against a move. Each states only what the seat can see to be true."""

from ...._climbing import referee_of
from ...._i18n import Phrase
from ....zhengfen import ACE, RANKS, Move, describe, points_in
from ._rollout import Position
from ._search import to_move
from ._units import FOUR, JOKER_BITS, SINGLE, SPECIAL, Unit, mask_of


def reason_for(position: Position, move: Move) -> Phrase:
    unit = position.unit(move)
    if unit is None:
        return _for_passing(position)
    view = position.view
    points = view.at_stake + unit[3]
    if unit[2] == position.hand:
        return _say("goes_out" if view.out else "goes_out_first")
    if unit[0] == SPECIAL:
        return _say("special", points=points) if points else _say("special_for_lead")
    if _is_top(position, unit):
        return _say("top", points=points) if points else _say("top_for_lead")
    if len(position.rest(unit)) == 1:
        return _say("one_play_left")
    if view.field is None:
        return _for_leading(position, move, unit)
    return _for_answering(position, move, unit)


def reason_against(position: Position, played: Move, better: Move) -> Phrase | None:
    """What ``played`` gave up that ``better`` does not, if that can be named."""
    made, best, at_stake = position.unit(played), position.unit(better), position.view.at_stake
    if len(better.cards) == len(position.view.hand):
        return None
    if made is None:
        return _say("left_points", points=at_stake) if at_stake else None
    broken = _broken(position, made)
    if broken and not mask_of(better.cards) & broken[2]:
        return _say("broke", played=played, cards=_written(position, broken))
    if made[0] == SPECIAL and (best is None or best[0] != SPECIAL):
        return _say("spent_special", played=played)
    if made[0] <= FOUR and made[3] > points_in(better.cards) and not _is_top(position, made):
        return _say("risked", played=played, points=made[3])
    if not at_stake + made[3] and _is_strong(made) and not (best and _is_strong(best)):
        return _say("spent_strength", played=played)
    return None


def _for_passing(position: Position) -> Phrase:
    view = position.view
    answers = [unit for move in view.legal_moves() if (unit := position.unit(move))]
    if not answers:
        return _say("cannot_beat")
    if all(unit[0] == SPECIAL for unit in answers):
        return _say("save_special")
    if all(_broken(position, unit) for unit in answers):
        return _say("keep_combinations")
    is_unsafe = all(unit[0] <= FOUR and not _is_top(position, unit) for unit in answers)
    if is_unsafe and all(unit[3] for unit in answers):
        return _say("keep_points")
    if not view.at_stake:
        return _say("no_points")
    return _say("outranked" if is_unsafe else "not_worth_it", points=view.at_stake)


def _for_leading(position: Position, move: Move, unit: Unit) -> Phrase:
    if len(move.cards) > 2:
        what = describe(referee_of(position.view).read_play(move))
        return _say("sheds_many", what=what, count=len(move.cards))
    if len(move.cards) == 2 and 1 in position.view.hand_sizes:
        return _say("blocks_last_card")
    if unit[3]:
        return _say("leads_points", points=unit[3])
    if _is_strong(unit):
        return _say("strong_lead")
    return _say("weak_lead" if position.hand >> unit[4] else "safe_lead")


def _for_answering(position: Position, move: Move, unit: Unit) -> Phrase:
    at_stake = position.view.at_stake
    if at_stake:
        return _say("contests", points=at_stake + unit[3])
    if unit[3]:
        return _say("leads_points", points=unit[3])
    if _is_strong(unit):
        return _say("strong_answer")
    return _say("sheds" if _broken(position, unit) else "sheds_freely", count=len(move.cards))


def _is_top(position: Position, unit: Unit) -> bool:
    """Whether a play of one rank is sure to meet no higher one of its kind."""
    kind, level = unit[:2]
    if kind > FOUR:
        return False
    if kind == SINGLE:
        return not position.unseen >> unit[4]
    jokers = (position.unseen & JOKER_BITS).bit_count()
    higher = [(position.unseen >> 4 * n & 15).bit_count() for n in range(level + 1, len(RANKS))]
    return all(count + jokers <= kind for count in higher)


def _is_strong(unit: Unit) -> bool:
    return unit[0] <= FOUR and unit[1] >= ACE


def _broken(position: Position, unit: Unit) -> Unit | None:
    """The largest combination in the hand that this play takes only a part of."""
    touched = [kept for kept in position.plan if 0 != kept[2] & unit[2] != kept[2]]
    left = {kept[:2] for kept in (unit, *position.rest(unit))}
    lost = [kept for kept in touched if kept[:2] not in left]
    return max(lost, key=lambda kept: kept[2].bit_count(), default=None)


def _written(position: Position, unit: Unit) -> Move:
    return to_move(position, unit)


def _say(name: str, **values: object) -> Phrase:
    return Phrase(f"zhengfen_coach.{name}", **values)
