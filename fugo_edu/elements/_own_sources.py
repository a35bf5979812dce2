"""Takes a teacher's data in whichever form it comes: a dict, a Series, a function or a file."""

import os
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from .._base import InputError, choose, quote, read_path
from .._i18n import Phrase
from ._lookup import ALL
from ._measures import MEASURES, Measure
from ._own_file import read_values_file
from ._own_measure import own_measure
from ._own_values import Entry, OwnValues, named, own_values, title_and_unit
from ._sets import result_for

# Those that cannot be read are listed too, so that the error says what to do.
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def is_data_file(value: object) -> bool:
    """Whether ``read_name_or_values`` would open it as a file."""
    is_file_name = isinstance(value, str) and value.lower().endswith(_SUFFIXES)
    return is_file_name or isinstance(value, os.PathLike)


def read_name_or_values(option: str, value: Any, names: Collection[str]) -> str | OwnValues:
    """One of ``names``, or else a teacher's own data. ``option`` names it in an error."""
    if isinstance(value, OwnValues):
        return value
    if is_data_file(value):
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
        return own_values(Entry(named(e), e, result_for(value, e)) for e in ALL)
    choices = ", ".join(names)
    raise InputError(Phrase("own.not_data", option=option, value=quote(value), choices=choices))


def read_numbers(option: str, value: object) -> str | OwnValues:
    """What a chart can draw: the name of one of ``MEASURES``, or a teacher's own numbers."""
    data = read_name_or_values(option, value, MEASURES)
    if isinstance(data, OwnValues) and not data.is_numeric:
        symbol, word = next(iter(data.items()))
        raise InputError(Phrase("own.not_numbers", symbol=symbol, value=quote(word)))
    return data


def measure_for(data: str | OwnValues, title: str = "", unit: str = "") -> Measure:
    """``title`` renames any measure, and ``unit`` is that of a teacher's own numbers."""
    if isinstance(data, OwnValues):
        return own_measure(data, title, unit)
    return replace(MEASURES[data], renamed=title)
