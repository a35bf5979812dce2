"""Puts the notebooks where people use them: a working folder, Voilà or a static site."""

from ._notebooks import LAB_EXTENSIONS, START, copy_missing, renew_unedited

__all__ = [
    "LAB_EXTENSIONS",
    "START",
    "copy_missing",
    "renew_unedited",
]
