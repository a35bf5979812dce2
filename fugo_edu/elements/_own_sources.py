"""Takes a teacher's data in whichever form it comes: a dict, a Series, a function or a file."""

import os
from collections.abc import Callable, Collection, Iterator
from typing import Any

from .._base import InputError, choose, quote, read_path
from .._i18n import Phrase
from ._element import Element
from ._lookup import ALL
from ._own_file import read_values_file
from ._own_values import Entry, OwnValues, named, own_values, title_and_unit

# Those that cannot be read are listed too, so that the error says what to do.
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def read_name_or_values(option: str, value: Any, names: Collection[str]) -> str | OwnValues:
    """One of ``names``, or else a teacher's own data. ``option`` names it in an error."""
    if isinstance(value, OwnValues):
        return value
    is_file_name = isinstance(value, str) and value.lower().endswith(_SUFFIXES)
    if is_file_name or isinstance(value, os.PathLike):
        return read_values_file(read_path(value))
    if isinstance(value, str):
        return choose(option, value, names)
    if hasattr(value, "columns"):
        raise InputError(Phrase("own.whole_frame", option=option))
    if callable(getattr(value, "items", None)):
        heading = getattr(value, "name", "")
        entries = (Entry(named(key), key, item) for key, item in value.items())
        return own_values(entries, *title_and_unit(heading if isinstance(heading, str) else ""))
    if callable(value):
        return own_values(_results(value))
    choices = ", ".join(names)
    raise InputError(Phrase("own.not_data", option=option, value=quote(value), choices=choices))


def _results(function: Callable[[Element], object]) -> Iterator[Entry]:
    for element in ALL:
        entry = Entry(named(element), element, None)
        try:
            yield entry._replace(value=function(element))
        except Exception as error:
            raised = f"{type(error).__name__}: {error}"[:200]
            key = "own.raised_on_none" if "NoneType" in raised else "own.raised"
            raise entry.refuse(Phrase(key, error=raised)) from error
