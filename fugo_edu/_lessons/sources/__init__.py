"""The lessons as data. Notebooks, guides, widgets and rooms are all made from them."""

from ._outline import Ask, Block, HashedBlock, Outline, Part, Purpose, Show, Text, Wording
from ._reader import numbers, outline, read_outline, read_wording

__all__ = [
    "Ask",
    "Block",
    "HashedBlock",
    "Outline",
    "Part",
    "Purpose",
    "Show",
    "Text",
    "Wording",
    "numbers",
    "outline",
    "read_outline",
    "read_wording",
]
