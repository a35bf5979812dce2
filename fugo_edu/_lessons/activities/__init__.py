"""Activities."""

from ._coloring import COLORINGS, by_measure, coloring, coloring_name
from ._palette import ink_on, shade
from ._shells import LAST_STEP, step

__all__ = [
    "COLORINGS",
    "LAST_STEP",
    "by_measure",
    "coloring",
    "coloring_name",
    "ink_on",
    "shade",
    "step",
]
