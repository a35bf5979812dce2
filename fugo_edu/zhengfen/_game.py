"""A match of Zheng Fen, its views and its results."""

from collections.abc import Sequence
from dataclasses import dataclass

from .. import _climbing
from .._base import InputError
from .._i18n import Phrase, say
from ._cards import Card, Move, points_in
from ._referee import Referee
from ._rules import Rules

State = _climbing.State[Card]


@dataclass(frozen=True)
class Result:
    """How a deal ended.

    ``order`` lists the seats as they finished; ``scores`` has the points of each seat.

    ``forfeit`` is the points that passed from the last seat to the first; ``scores`` includes it.
    """

    order: tuple[int, ...]
    scores: tuple[int, ...]
    stopped: bool
    forfeit: int


class View(_climbing.View[Card]):
    """What one seat may know.

    ``captured`` is the points each seat has taken in this deal, before any forfeit.

    ``at_stake`` is the points in the open trick.
    """

    _referee: Referee

    def __init__(self, referee: Referee, state: State, seat: int | None) -> None:
        super().__init__(referee, state, seat)
        self.captured, self.at_stake = _tally(state)

    @property
    def rules(self) -> Rules:
        return self._referee.rules


class Game(_climbing.Game[Card, Rules, View, Result]):
    """Zheng Fen for 3 to 6 ``players``: a number of seats, or a list of names."""

    _referee: Referee
    _referee_type = Referee
    _view_type = View

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points over the finished deals."""
        scores = [(0,) * len(self._names), *(result.scores for result in self.results)]
        return tuple(map(sum, zip(*scores, strict=True)))

    @property
    def winner(self) -> int | None:
        """The seat that is alone at the top with the target reached, or ``None``."""
        totals = self.totals
        best = max(totals)
        is_won = best >= self.rules.target and totals.count(best) == 1
        return totals.index(best) if is_won else None

    def next_deal(self, *, hands: Sequence[object] | None = None) -> None:
        """Deal again, unless the match is won: from the seed, or the prepared ``hands``."""
        if self.winner is not None:
            raise InputError(Phrase("zhengfen.match_over"))
        super().next_deal(hands=hands)

    def _result(self, state: State) -> Result:
        scores, forfeit = list(_tally(state)[0]), 0
        if not state.stopped:
            first, last = state.out[0], state.out[-1]
            forfeit = scores[last] + points_in(state.hands[last])
            scores[first] += forfeit
            scores[last] = 0
        return Result(state.out, tuple(scores), state.stopped, forfeit)

    def _summary(self, field: Move | str | None) -> list[str]:
        lines, (captured, at_stake) = super()._summary(field), _tally(self._stack[-1])
        if not self.is_over:
            taken = " / ".join(map(str, captured))
            lines.append(say("zhengfen.taken", captured=taken, at_stake=at_stake))
        totals = " / ".join(map(str, self.totals))
        lines.append(say("zhengfen.totals", totals=totals, target=self.rules.target))
        if (winner := self.winner) is not None:
            lines.append(say("zhengfen.winner", name=self.names[winner]))
        return lines


def _tally(state: State) -> tuple[tuple[int, ...], int]:
    """The points that each seat has taken, and those in the open trick."""
    captured, at_stake, owner = [0] * len(state.hands), 0, 0
    for step in state.history:
        if step.cleared:
            captured[owner] += at_stake
            at_stake = 0
        elif step.move.cards:
            owner = step.seat
            at_stake += points_in(step.move.cards)
    if state.is_over and not state.stopped:
        captured[owner] += at_stake
        at_stake = 0
    return tuple(captured), at_stake
