"""The normal bot follows the rule of thumb; the hard one tries moves in imagined deals."""

from ...._climbing import PASS
from ....zhengfen import Move, View, plays
from ._policy import appeal
from ._rollout import Position
from ._units import BITS, JOKER_BITS, Unit, mask_of

_FEW_PLAYS = 4
_CANDIDATES = 5
_MOST_WORK = 4_500
_MOST_WORLDS = 60
_ROUND = 4  # worlds between two looks at which moves have fallen behind
_DROP = 26.0  # a move is dropped at this many points behind, times the root of the worlds seen
_TRUST = 40.0  # the head start of the rule of thumb, in points summed over the worlds


def normal(view: View) -> Move:
    position = Position(view)
    return to_move(position, _first_choice(position))


def hard(view: View) -> Move:
    position = Position(view)
    return to_move(position, search(position))


def search(position: Position, caution: float = 1.0) -> Unit | None:
    """The move that does best over the same imagined deals.

    With more ``caution``, it takes more evidence to leave the rule of thumb.
    """
    units = _candidates(position)
    totals = dict.fromkeys(units, 0.0) | {units[0]: _TRUST * caution}
    random, worlds = position.random("search"), 0
    while len(totals) > 1 and position.work < _MOST_WORK and worlds < _MOST_WORLDS:
        world = position.imagine(random)
        for unit in totals:
            totals[unit] += position.score(world, unit)
        worlds += 1
        if worlds % _ROUND == 0:
            bar = max(totals.values()) - _DROP * (caution * worlds) ** 0.5
            totals = {unit: total for unit, total in totals.items() if total >= bar}
    return max(totals, key=totals.__getitem__)


def to_move(position: Position, unit: Unit | None) -> Move:
    """The move that a unit stands for, with its jokers declared."""
    if unit is None:
        return PASS
    cards = [card for card in position.view.hand if BITS[card] & unit[2]]
    moves = plays(cards, None, position.view.rules)
    return next(m for m in moves if len(m.cards) == len(cards) and position.unit(m) == unit)


def _first_choice(position: Position) -> Unit | None:
    """The rule of thumb, unless the hand can go out in a way that its split overlooks."""
    view = position.view
    if len(position.plan) <= _FEW_PLAYS:
        for move in reversed(view.legal_moves()):
            if len(move.cards) == len(view.hand):
                return position.unit(move)
    return position.by_thumb()


def _candidates(position: Position) -> list[Unit | None]:
    """The moves worth trying, with the rule of thumb's first."""
    view, first = position.view, _first_choice(position)
    # Of the ways to declare the same cards, the highest is listed last.
    by_cards = {mask_of(move.cards): move for move in view.legal_moves() if move.cards}
    rated: dict[object, tuple[float, Unit]] = {}
    for cards, move in by_cards.items():
        if cards & JOKER_BITS == JOKER_BITS and len(move.cards) == 5 < len(view.hand) - 2:
            continue  # hundreds of full houses that would waste both jokers
        unit = position.unit(move)
        assert unit is not None
        rest = position.rest(unit)
        rating = appeal(unit, position.unseen, view.at_stake, rest)
        alike = _likeness(unit)
        if alike not in rated or rating > rated[alike][0]:
            rated[alike] = rating, unit
    if first is not None:
        rated.pop(_likeness(first), None)
    others = [unit for _, unit in sorted(rated.values(), reverse=True)]
    passing = [None] if view.field and first else []
    return [first, *passing, *others][:_CANDIDATES]


def _likeness(unit: Unit) -> tuple[int, ...]:
    """Plays that differ only in suits or in extra cards without points are tried once."""
    kind, power, cards, points, _ = unit
    return kind, power, points, (cards & JOKER_BITS).bit_count()
