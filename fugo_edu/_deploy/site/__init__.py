"""Builds a static site of the games and lessons."""

from ._build import build
from ._tools import module, typed

__all__ = [
    "build",
    "module",
    "typed",
]
