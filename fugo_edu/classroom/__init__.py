"""Class rooms: a server on which students play each other from their own devices.

Start it with ``fugo-edu class``, or enable it in Jupyter with
``jupyter server extension enable fugo_edu.classroom`` and show ``widgets.Classroom()``.
"""

import os

__all__ = ["read_roster"]


def read_roster(
    path: str | os.PathLike[str], *, encoding: str | None = None, sheet: str | None = None
) -> dict[int, str]:
    """A class list's names by number, from an xlsx, CSV or text file.

    It is the reader of the teacher's page. Wherever that would ask, such as whether a row is a
    student, this raises a ``ValueError`` that names the doubt. ``encoding`` is for a text file
    whose own is not recognised, and ``sheet`` is the name of one in a workbook.
    """
    from .roster import read_file  # on first use, since Jupyter imports this package at its start

    return read_file(path, encoding, sheet)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    # The second has nothing to do with rooms, but this is the extension that hosts have enabled.
    return [
        {"module": "fugo_edu.classroom._extension"},
        {"module": "fugo_edu._deploy._moved_guides"},
    ]
