"""Imagines the hidden hands, and plays the deal out by rule of thumb."""

from random import Random
from typing import NamedTuple

from ...._climbing import Move, referee_of
from ....zhengfen import Card, View
from ._policy import answer, lead
from ._units import BITS, Plan, Unit, mask_of, options_of, points_of, split, unit_of

_PACK = sum(BITS.values())


class World(NamedTuple):
    """One way the cards may lie."""

    hands: list[int]
    plans: list[Plan]


class Position:
    """A view in the search's terms. ``work`` counts what has been spent on it, in turns."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.options = options_of(view.rules)
        self.hand = mask_of(view.hand)
        self.plan = split(self.hand, self.options)
        self.field = self.unit(view.field) if view.field else None
        self.owner = self.passes = self.work = 0
        gone = self.hand
        for step in view.history:
            if step.move.cards:
                gone |= mask_of(step.move.cards)
                self.owner, self.passes = step.seat, 0
            else:
                self.passes += 1
        # With prepared hands, some of these were never dealt.
        self.unseen = _PACK ^ gone

    def unit(self, move: Move[Card]) -> Unit | None:
        if not move.cards:
            return None
        return unit_of(referee_of(self.view).read_play(move), mask_of(move.cards))

    def rest(self, unit: Unit | None) -> Plan:
        """What the hand splits into after this move."""
        return split(self.hand ^ unit[2], self.options) if unit else self.plan

    def by_thumb(self) -> Unit | None:
        if self.field is None:
            return lead(self.plan, self.unseen)
        return answer(self.plan, self.unseen, self.field, self.view.at_stake)

    def random(self, purpose: str) -> Random:
        """The same numbers for the same view, in any process."""
        return Random(f"{purpose}/{self.hand}/{self.unseen}/{len(self.view.history)}")

    def imagine(self, random: Random) -> World:
        draw = random.random
        cards = sorted([bit for bit in BITS.values() if bit & self.unseen], key=lambda _: draw())
        hands = []
        for seat, size in enumerate(self.view.hand_sizes):
            if seat == self.seat:
                hands.append(self.hand)
            else:
                hands.append(sum(cards[:size]))
                del cards[:size]
        self.work += 4 * len(hands)
        return World(hands, [split(hand, self.options) for hand in hands])

    def score(self, world: World, unit: Unit | None) -> int:
        """The points that this seat ends the deal with, after making this move."""
        hands, plans, captured = world.hands[:], world.plans[:], list(self.view.captured)
        me = seat = self.seat
        field, owner, passes, at_stake = self.field, self.owner, self.passes, self.view.at_stake
        out, seats, live = list(self.view.out), len(hands), sum(hands)
        while True:
            self.work += 1
            if unit is not None:
                field, owner, passes = unit, seat, 0
                at_stake += unit[3]
                live ^= unit[2]
                hands[seat] ^= unit[2]
                plans[seat] = self._without(plans[seat], unit, hands[seat])
                if not hands[seat]:
                    out.append(seat)
                    if len(out) == seats - 1:
                        break
            elif (passes := passes + 1) >= seats - len(out) - (hands[owner] > 0):
                captured[owner] += at_stake
                if not hands[me] and out[0] != me:
                    return captured[me]
                field, at_stake, seat = None, 0, owner - 1
            seat = (seat + 1) % seats
            while not hands[seat]:
                seat = (seat + 1) % seats
            if field is None:
                unit = lead(plans[seat], live ^ hands[seat])
            else:
                unit = answer(plans[seat], live ^ hands[seat], field, at_stake)
        captured[owner] += at_stake
        last = hands.index(live)
        captured[out[0]] += captured[last] + points_of(live)
        return 0 if me == last else captured[me]

    def _without(self, plan: Plan, unit: Unit, rest: int) -> Plan:
        if unit not in plan:
            return split(rest, self.options)
        index = plan.index(unit)
        return plan[:index] + plan[index + 1 :]
