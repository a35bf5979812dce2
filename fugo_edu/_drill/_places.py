"""Where the cells of a blank table go, on screen and on paper."""

from collections.abc import Collection
from typing import NamedTuple

from .. import elements
from ..elements import Element

_MAIN_GROUPS = [1, 2, *range(13, 19)]


class Places(NamedTuple):
    """As much of the periodic table as a set needs. Rows and columns count from 0."""

    groups: list[int]  # over each column
    periods: list[int | None]  # beside each row; None for the lanthanoids and actinoids
    cells: dict[Element, tuple[int, int]]  # row and column, of the set and of those around it


def places(among: Collection[Element]) -> Places:
    is_short = all(element.group in _MAIN_GROUPS for element in among)
    groups = _MAIN_GROUPS if is_short else list(range(1, 19))
    last = max(element.period for element in among)
    cells = {
        element: (element.period - 1, groups.index(element.group))
        for element in elements.ALL
        if element.group and element.group in groups and element.period <= last
    }
    below = sorted({element.period for element in among if not element.group})
    for row, period in enumerate(below, last):
        series = [e for e in elements.ALL if e.period == period and not e.group]
        cells |= {element: (row, column) for column, element in enumerate(series, 2)}
    return Places(groups, [*range(1, last + 1), *[None] * len(below)], cells)
