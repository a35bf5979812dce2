"""A class list, as teachers paste or save it. Only numbers and names are kept."""

from ._roster import read_roster

__all__ = ["read_roster"]
