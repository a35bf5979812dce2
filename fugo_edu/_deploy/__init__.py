"""Puts the notebooks where people use them: a working folder, Voilà or a static site."""

from ._notebooks import START, copy_missing

__all__ = [
    "START",
    "copy_missing",
]
