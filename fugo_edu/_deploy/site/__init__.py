"""A static JupyterLite site of the games and lessons. ``_building.build`` makes it."""

from ._building import build
from ._tools import module, typed

__all__ = [
    "build",
    "module",
    "typed",
]
