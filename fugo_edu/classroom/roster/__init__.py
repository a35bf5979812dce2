"""A class list, as teachers paste or save it. Only numbers and names are kept.

It becomes a grid of cells. What is obvious about its columns and rows is proposed, and anything
else is a named doubt, which the teacher's page asks about and every other caller gets as an error.
"""

from ._preview import preview_roster
from ._roster import check_students, read_file, read_students

__all__ = ["check_students", "preview_roster", "read_file", "read_students"]
