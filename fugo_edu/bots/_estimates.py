"""Means with 95% intervals, for results that come in groups sharing one shuffle."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from math import fsum, sqrt
from typing import NamedTuple

_Z = 1.959964
_SMALL_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(NamedTuple):
    """A mean and its 95% interval.

    ``margin`` is half the interval, or ``None`` when one shuffle is all there is.
    """

    mean: float
    margin: float | None
    size: int


def estimate(samples: Iterable[tuple[Hashable, float]]) -> Estimate:
    """From ``(shuffle, value)`` pairs. Only the shuffles are taken to be independent."""
    groups: defaultdict[Hashable, list[float]] = defaultdict(list)
    for shuffle, value in samples:
        groups[shuffle].append(value)
    size, shuffles = sum(map(len, groups.values())), len(groups)
    mean = fsum(map(fsum, groups.values())) / size
    if shuffles < 2:
        return Estimate(mean, None, size)
    # The cluster-robust standard error, which allows groups of unequal size.
    squares = fsum((fsum(group) - mean * len(group)) ** 2 for group in groups.values())
    error = sqrt(squares * shuffles / (shuffles - 1)) / size
    return Estimate(mean, _student_t(shuffles - 1) * error, size)


def share_interval(share: float, shuffles: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0 and 1. Each shuffle counts once."""
    weight = _Z**2 / shuffles
    middle = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return min(share, max(0.0, middle - margin)), max(share, min(1.0, middle + margin))


def _student_t(freedom: int) -> float:
    """The 97.5th percentile; from 5 degrees of freedom, by the Cornish-Fisher series."""
    series = _Z + 2.37227 / freedom + 2.8225 / freedom**2 + 2.55585 / freedom**3
    return _SMALL_T.get(freedom, series)
