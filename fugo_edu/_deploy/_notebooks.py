"""Copies the notebooks and lessons to a folder where they can be edited."""

import os
import tempfile
from pathlib import Path

from .._base import InputError, cause_of, write_whole
from .._i18n import Phrase

START = "notebooks/start_here.ipynb"
_PATTERNS = ("notebooks/*.ipynb", "lessons/*.md", "lessons/*/*.ipynb", "lessons/guides/*/*.html")
_PACKAGE = Path(__file__).parents[1]


def shipped() -> dict[str, Path]:
    """The notebooks, lessons and guides that we ship, by their paths in a working folder."""
    for root in (_PACKAGE / "_shipped", _PACKAGE.parent):  # a wheel; an editable install
        if (root / START).is_file():
            paths = sorted(path for pattern in _PATTERNS for path in root.glob(pattern))
            return {path.relative_to(root).as_posix(): path for path in paths}
    raise InputError(Phrase("command.not_shipped"))


def copy_missing(folder: Path) -> tuple[int, int]:
    """Add the files that ``folder`` lacks. Returns how many were added and how many differ."""
    added = differing = 0
    try:
        for name, original in shipped().items():
            target, content = folder / name, original.read_bytes()
            if not os.path.lexists(target):
                added += _create(target, content)
            elif not target.is_file():
                raise InputError(Phrase("command.not_a_file", path=target))
            elif target.read_bytes() != content:
                differing += 1
        # Find out now, not in mid-lesson, that notebooks and games cannot be saved.
        tempfile.TemporaryFile(dir=(folder / START).parent).close()
    except OSError as error:
        reason = cause_of(error)
        raise InputError(Phrase("command.unwritable", folder=folder, reason=reason)) from error
    return added, differing


def _create(target: Path, content: bytes) -> bool:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(target, content, replace=False)
    except FileExistsError:
        return False
    return True
