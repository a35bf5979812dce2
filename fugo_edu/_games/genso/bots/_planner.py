"""Splits a hand into the plays that are worth the most together."""

from collections.abc import Callable, Sequence

from ._deck import PackedPlay

# Past this many part-hands the split turns greedy, so that a huge hand stays quick.
_MOST_PARTS = 3000

Plan = tuple[float, tuple[PackedPlay, ...]]


class Planner:
    """Plans any part of one hand, from the wild-free ``plays`` of the whole."""

    def __init__(self, plays: Sequence[PackedPlay], worth: Callable[[PackedPlay], float]) -> None:
        self._by_lowest_card: dict[int, list[tuple[int, float, PackedPlay]]] = {}
        self._known: dict[int, Plan] = {0: (0.0, ())}
        for play in sorted(plays, key=lambda play: -play.size):
            lowest = play.cards & -play.cards
            self._by_lowest_card.setdefault(lowest, []).append((play.cards, worth(play), play))
        # Cards that no chain of plays links are planned apart, which keeps the search small.
        self._clusters: list[int] = []
        for cards in [play.cards for play in plays if play.size <= 2]:
            linked = sum([cluster for cluster in self._clusters if cluster & cards])
            self._clusters = [c for c in self._clusters if not c & cards] + [linked | cards]

    def plan(self, cards: int) -> Plan:
        total = 0.0
        plays: tuple[PackedPlay, ...] = ()
        for cluster in self._clusters:
            worth, part = self._split(cards & cluster)
            total += worth
            plays += part
        return total, plays

    def _split(self, cards: int) -> Plan:
        known = self._known
        best = known.get(cards)
        if best is not None:
            return best
        for used, worth, play in self._by_lowest_card[cards & -cards]:
            if used & cards == used:
                rest, plays = known.get(cards ^ used) or self._split(cards ^ used)
                if best is None or worth + rest > best[0]:
                    best = worth + rest, (play, *plays)
                if len(known) > _MOST_PARTS:
                    break
        assert best is not None
        known[cards] = best
        return best
