"""Reasons for and against a move. Each states only what the seat can see to be true.

Where two moves are compared, a reason is given only if it tells them apart.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

from ...._climbing import referee_of
from ...._i18n import Phrase
from ....zhengfen import DECLARED, RANKS, TWO, Move, classify, describe, points_in
from ._rollout import Position
from ._search import to_move
from ._units import BITS, FOUR, JOKER_BITS, SINGLE, SPECIAL, Unit, mask_of

_FEW = 0.2  # the most that "few cards" can be, as a share of the unseen cards


class _Facts:
    """What is true of one move. A pass has no ``unit``, and nothing is true of it."""

    def __init__(self, position: Position, move: Move | None) -> None:
        self.position, self.move = position, move
        cards = move.cards if move else ()
        self.unit = unit = position.unit(move) if move else None
        self.size, self.mask, self.points = len(cards), mask_of(cards), points_in(cards)
        self.rest = position.hand ^ self.mask
        self.goes_out = not self.rest
        self.is_special = unit is not None and unit[0] == SPECIAL
        self.is_set = unit is not None and unit[0] <= FOUR  # its cards are of one rank
        self.is_safe = unit is not None and not self.points
        self.keeps_higher = unit is not None and not self.is_special and self.rest >> unit[4] > 0

    @cached_property
    def is_strong(self) -> bool:
        if self.unit is None or self.is_special:
            return self.is_special
        unseen = self.position.unseen
        return (unseen >> self.unit[4]).bit_count() <= _FEW * unseen.bit_count()

    @cached_property
    def is_top(self) -> bool:
        """Whether a play of one rank is sure to meet no higher one of its kind."""
        if self.unit is None or not self.is_set:
            return False
        position, (kind, level) = self.position, self.unit[:2]
        if self.size > max(_rival_sizes(position)):
            return True
        if kind == SINGLE:
            return not position.unseen >> self.unit[4]
        jokers = (position.unseen & JOKER_BITS).bit_count()
        levels = list(range(level + 1, len(RANKS)))
        if kind == FOUR and (position.view.rules.jokers_in_specials or not jokers):
            levels = [n for n in levels if n != TWO]  # four 2s are a special
        return all((position.unseen >> 4 * n & 15).bit_count() + jokers <= kind for n in levels)

    @property
    def is_beatable(self) -> bool:
        """Whether a higher play of its kind is known to be possible."""
        return self.is_set and not self.is_top

    @cached_property
    def leaves_one_play(self) -> bool:
        view = self.position.view
        left = [card for card in view.hand if BITS[card] & self.rest]
        if len(left) <= 1:
            return bool(left)
        faces = [[c] if c.suit else [DECLARED[n, c] for n in range(len(RANKS))] for c in left]
        return any(classify(cards, view.rules) for cards in product(*faces))

    @cached_property
    def broken(self) -> Unit | None:
        """The largest combination in the hand that this play takes only a part of."""
        if self.unit is None:
            return None
        position = self.position
        touched = [kept for kept in position.plan if 0 != kept[2] & self.mask != kept[2]]
        left = {kept[:2] for kept in (self.unit, *position.rest(self.unit))}
        lost = [kept for kept in touched if kept[:2] not in left]
        return max(lost, key=lambda kept: kept[2].bit_count(), default=None)

    @property
    def splits_a_rank(self) -> bool:
        cards = self.move.cards if self.move else ()
        return any(self.rest >> 4 * card._held._level & 15 for card in cards)


def reason_for(position: Position, move: Move) -> Phrase:
    facts = _Facts(position, move)
    if facts.unit is None:
        return next(_for_passing(position), None) or _say(
            "not_worth_it", points=position.view.at_stake
        )
    return next(_for_playing(facts, None))


def reason_to_prefer(position: Position, better: Move, played: Move) -> Phrase | None:
    """A merit that only ``better`` has, or a fault that only ``played`` has, if there is one."""
    best, made = _Facts(position, better), _Facts(position, played)
    if made.goes_out:
        return None
    if not best.goes_out and (fault := next(_against(made, best), None)):
        return fault
    return next(_for_playing(best, made) if best.unit else _for_passing(position), None)


def _against(made: _Facts, best: _Facts) -> Iterator[Phrase]:
    position, played = made.position, made.move
    at_stake = position.view.at_stake
    if made.unit is None:
        if at_stake:
            yield _say("left_points", points=at_stake)
        return
    if made.broken and not best.broken and best.mask & made.broken[2] in (0, made.broken[2]):
        yield _say("broke", played=played, cards=to_move(position, made.broken))
    if made.is_special and not best.is_special and not best.mask & made.mask:
        yield _say("spent_special", played=played)
    if made.points and made.is_beatable and (not best.points or best.is_top):
        yield _say("risked", played=played, points=made.points)
    if not at_stake + made.points and made.is_set and made.is_strong and not best.is_strong:
        yield _say("spent_strength", played=played)


def _for_playing(move: _Facts, other: _Facts | None) -> Iterator[Phrase]:
    """What is true of a play and false of ``other``, the weightiest first."""
    view = move.position.view
    points, is_lead = view.at_stake + move.points, view.field is None
    is_hint = other is None
    other = other or _Facts(move.position, None)
    is_looser = other.unit is None or other.is_beatable
    if move.goes_out:
        yield _say("goes_out" if view.out else "goes_out_first")
    if move.is_special and is_looser:
        yield _say("special", points=points) if points else _say("special_for_lead")
    if move.is_top and is_looser:
        yield _say("top", points=points) if points else _say("top_for_lead")
    if move.leaves_one_play and (is_hint or not other.leaves_one_play):
        yield _say("one_play_left")
    if move.size > max(other.size, 2) and (is_lead or not is_hint) and move.move:
        what = describe(referee_of(view).read_play(move.move))
        yield _say("sheds_many", what=what, count=move.size)
    if is_lead and move.size == 2 > other.size and 1 in _rival_sizes(move.position):
        yield _say("blocks_last_card")
    yield from _for_ordinary_play(move, other)


def _for_ordinary_play(move: _Facts, other: _Facts) -> Iterator[Phrase]:
    view = move.position.view
    is_lead = view.field is None
    if view.at_stake and other.unit is None:
        yield _say("contests", points=view.at_stake + move.points)
    if move.points and not other.points:
        yield _say("leads_points", points=move.points)
    if move.is_strong and not other.is_strong and (move.is_safe or not is_lead):
        yield _say("strong_lead" if is_lead else "strong_answer")
    if move.is_safe and not other.is_safe:
        if is_lead:
            yield _say("weak_lead" if move.keeps_higher else "safe_lead")
        else:
            is_free = not move.broken and not move.splits_a_rank
            yield _say("sheds_freely" if is_free else "sheds", count=move.size)
    if move.size > other.size > 0:
        yield _say("sheds_more", count=move.size, other=other.size)


def _for_passing(position: Position) -> Iterator[Phrase]:
    view = position.view
    answers = [_Facts(position, move) for move in view.legal_moves() if move.cards]
    if not answers:
        yield _say("cannot_beat")
    if all(answer.is_special for answer in answers):
        yield _say("save_special")
    if all(answer.broken for answer in answers):
        yield _say("keep_combinations")
    is_unsafe = all(answer.is_beatable for answer in answers)
    if is_unsafe and all(answer.points for answer in answers):
        yield _say("keep_points")
    if not view.at_stake:
        yield _say("no_points")
    elif is_unsafe:
        yield _say("outranked", points=view.at_stake)


def _rival_sizes(position: Position) -> list[int]:
    return [size for seat, size in enumerate(position.view.hand_sizes) if seat != position.seat]


def _say(name: str, **values: object) -> Phrase:
    return Phrase(f"zhengfen_coach.{name}", **values)
