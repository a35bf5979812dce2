"""A class list, as teachers paste or save it. Only numbers and names are kept.

It becomes a grid of cells. What is obvious about its columns and rows is proposed, and anything
else is a named doubt, which the teacher's page asks about and every other caller gets as an error.
"""

from ._preview import preview_roster
from ._roster import check_students, read_file, read_students

__all__ = ["check_students", "preview_roster", "read_file", "read_students"]


def read_roster(message: dict[str, str]) -> dict[int, str]:  # until the server calls read_students
    import base64

    return read_students(
        base64.b64decode(message["data"]) if "data" in message else message["text"]
    )
