"""Scores a rule that ranks elements by position, as a predictor of a measured property."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from ...elements import ALL, MEASURES, Element

_MAIN = [e for e in ALL[:56] if e.group and not 3 <= e.group <= 12]
SETS = {
    "first_20": _MAIN[:20],
    "main_group": _MAIN,
    "middle": [e for e in ALL if e.group and 3 <= e.group <= 12 and e.period <= 6],
}
# From an element's column and row as drawn, where group 13 stands next to group 2.
DIRECTIONS: dict[str, Callable[[int, int], int]] = {
    "right": lambda column, row: column,
    "left": lambda column, row: -column,
    "down": lambda column, row: row,
    "up": lambda column, row: -row,
    "top_right": lambda column, row: column - row,
    "bottom_left": lambda column, row: row - column,
    "none": lambda column, row: 0,
}

Pair = tuple[Element, Element]


@dataclass(frozen=True)
class Outcome:
    """How a rule did on every pair of elements.

    Pairs are written winner first. Those with equal values test nothing, and are left out.
    """

    right: list[Pair]
    wrong: list[Pair]  # the largest miss first
    ties: list[Pair]
    gaps: list[Element]

    @property
    def pairs(self) -> int:
        return len(self.right) + len(self.wrong) + len(self.ties)

    @property
    def percent(self) -> int:
        """Rounded down, so that only a rule with no miss scores 100."""
        return 100 * len(self.right) // self.pairs


def groups_of(cards: str) -> list[int]:
    return sorted({e.group for e in SETS[cards] if e.group})


def judge(first: str, then: str, measure: str, cards: str) -> Outcome:
    """Test "the winner has the larger value" on every pair of elements."""
    groups = groups_of(cards)
    values = {e: v for e in SETS[cards] if (v := MEASURES[measure].of(e)) is not None}

    def rank(element: Element) -> list[int]:
        column = groups.index(element.group or 0)
        return [DIRECTIONS[name](column, element.period) for name in (first, then)]

    outcome = Outcome([], [], [], [e for e in SETS[cards] if e not in values])
    for winner, loser in combinations(sorted(values, key=rank, reverse=True), 2):
        if values[winner] == values[loser]:
            continue
        if rank(winner) == rank(loser):
            outcome.ties.append((winner, loser))
        elif values[winner] > values[loser]:
            outcome.right.append((winner, loser))
        else:
            outcome.wrong.append((winner, loser))
    outcome.wrong.sort(key=lambda pair: values[pair[0]] - values[pair[1]])
    return outcome
