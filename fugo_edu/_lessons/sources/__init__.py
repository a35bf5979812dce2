"""The lessons as data. Notebooks, guides, widgets and rooms are all made from it."""

from ._outline import Ask, Block, Outline, Part, Show, Text
from ._reader import numbers, outline

__all__ = ["Ask", "Block", "Outline", "Part", "Show", "Text", "numbers", "outline"]
