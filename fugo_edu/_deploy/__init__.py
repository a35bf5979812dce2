"""Puts the notebooks where people use them: a working folder, Voilà or a static site."""

from ._notebooks import (
    GUIDES,
    LAB_EXTENSIONS,
    START,
    copy_missing,
    renew_unedited,
    retire_old_guides,
)

__all__ = [
    "GUIDES",
    "LAB_EXTENSIONS",
    "START",
    "copy_missing",
    "renew_unedited",
    "retire_old_guides",
]
