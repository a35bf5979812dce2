"""A class list, as teachers paste or save it. Only numbers and names are kept."""

from ._roster import check_students, preview_roster, read_roster, read_students

__all__ = ["check_students", "preview_roster", "read_roster", "read_students"]
