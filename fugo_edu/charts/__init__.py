"""Plain plotly figures.

``trend`` and ``rank_against`` draw the elements' properties, or your own numbers. The others take
the rows of ``bots.simulate``, or a DataFrame of them.
"""

from ._means import Dot as Dot, Scale as Scale, draw as draw
from ._plots import (
    Plot as Plot,
    against_rank as against_rank,
    along as along,
    landmarks as landmarks,
    power_ticks as power_ticks,
    value_ticks as value_ticks,
)
from ._properties import rank_against, trend
from ._simulated import card_worth, places, points, supernovas

# The public names. Those imported with `as` are for the rest of fugo_edu, and may change.
__all__ = ["card_worth", "places", "points", "rank_against", "supernovas", "trend"]


def __dir__() -> list[str]:
    return __all__
