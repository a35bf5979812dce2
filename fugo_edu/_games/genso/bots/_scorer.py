"""Scores a move by the hand that it leaves and by its chance of keeping the lead."""

from collections.abc import Sequence
from functools import partial
from math import exp, prod

from ._deck import PackedPlay
from ._odds import Odds
from ._planner import Plan, Planner
from ._position import Position
from ._weights import Weights


class Scorer:
    def __init__(self, position: Position, weights: Weights) -> None:
        self.position = position
        self.odds = Odds(position)
        self._weights = weights
        self._late = 3 / (2 + sum(position.rivals) / len(position.rivals))
        self._planners: dict[bool, Planner] = {}
        self._holds: dict[tuple[int, bool], float] = {}

    def plan(self, cards: int, supernova: bool) -> Plan:
        """The best split of some of the hand's cards. Wilds are kept apart, as singles."""
        if supernova not in self._planners:
            plays = self.position.deck.leads(self.position.cards, 0, supernova)
            self._planners[supernova] = Planner(plays, partial(self._worth, supernova))
        return self._planners[supernova].plan(cards)

    def hand(self, cards: int, wilds: int) -> float:
        return self.plan(cards, self.position.supernova)[0] + wilds * self._wild_worth()

    def move(self, play: PackedPlay | None) -> float:
        weights, position = self._weights, self.position
        nova = position.order_after(play)
        cards, wilds = position.rest(play)
        score, plan = self.plan(cards, nova)
        holds = self._holds_but_last(plan, wilds, nova)
        control = 1 / (1 + len(holds) - sum(holds))
        score += wilds * self._wild_worth() + weights.control * control
        if len(plan) + wilds == 1:
            score += weights.one_play_left
        if play is None:
            return score
        score += self.hold(play, position.supernova) * (
            weights.holds + weights.runs_out * prod(holds)
        )
        if play.size > 1:
            score += weights.wild_in_combination * play.wilds
        elif min(position.rivals) == 1:
            score += weights.feeds_last_card * self.odds.weakness(play, nova)
        return score if position.field is None else score + self._answering(play, control)

    def hold(self, play: PackedPlay, supernova: bool) -> float:
        """The chance that a play, made in this order, is not beaten."""
        key = play.faces, supernova
        if key not in self._holds:
            after = supernova != self.position.deck.inverts(play)
            self._holds[key] = exp(-self.odds.answers(play, after))
        return self._holds[key]

    def run_out(self, play: PackedPlay | None) -> float:
        """The chance of going out from here without losing the lead."""
        if play is None:
            return 0.0
        nova = self.position.order_after(play)
        cards, wilds = self.position.rest(play)
        holds = self._holds_but_last(self.plan(cards, nova)[1], wilds, nova)
        return self.hold(play, self.position.supernova) * prod(holds)

    def _holds_but_last(
        self, plan: Sequence[PackedPlay], wilds: int, supernova: bool
    ) -> list[float]:
        # The riskiest play is kept for last, when being beaten no longer matters.
        return sorted([self.hold(play, supernova) for play in plan] + [1.0] * wilds)[1:]

    def _wild_worth(self) -> float:
        return self._weights.wild + self._weights.late_wild * self._late

    def _worth(self, supernova: bool, play: PackedPlay) -> float:
        weights, odds = self._weights, self.odds
        weakness = odds.weakness(play, supernova)
        if play.size == 1:
            safety = 1 / (1 + odds.answers(play, supernova) / 3)
            base = weights.single + weights.late_single * self._late
            return base + weights.weak_single * weakness + weights.safe_single * safety
        if play.size > 2:
            base = weights.three_or_more
        else:
            base = weights.group_of_two if play.kind == "group" else weights.run_of_two
        targets = odds.targets(play, supernova != self.position.deck.inverts(play))
        answering = weights.late_target * self._late * targets / (1 + targets)
        return base + weights.weak_combination * weakness + answering

    def _answering(self, play: PackedPlay, control: float) -> float:
        weights, position = self._weights, self.position
        return (
            weights.answer
            + weights.late_answer * self._late
            + weights.answer_combination * (play.size > 1)
            + weights.answer_in_control * control
            + weights.answer_after_passes * (position.passes + 1) / len(position.rivals)
            + weights.answer_short_rival / min(position.rivals)
            + (weights.answer_short_owner / position.owner_size if position.owner_size else 0)
        )
