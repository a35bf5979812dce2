"""Takes a teacher's data in whichever form it comes: a dict, a Series, a function or a file."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from .._base import InputError, choose, quote
from .._i18n import Phrase
from ._element import Element
from ._lookup import ALL
from ._own_values import LONGEST_TEXT, Entry, OwnValues, named, own_values


def read_name_or_values(option: str, value: Any, names: Collection[str]) -> str | OwnValues:
    """One of ``names``, or else a teacher's own data. ``option`` names it in an error."""
    if isinstance(value, OwnValues):
        return value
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


def title_and_unit(heading: str) -> tuple[str, str]:
    """The two parts of "Density (g/cm³)", "密度〔g/cm³〕" or "Density / g cm⁻³"."""
    text = " ".join(heading.split())[:LONGEST_TEXT]
    found = re.fullmatch(r"(.+?) ?[(（\[［〔【](.+)[)）\]］〕】]|(.+?) / (.+)", text)
    title, unit = filter(None, found.groups()) if found else (text, "")
    return title, unit.strip()


def _results(function: Callable[[Element], object]) -> Iterator[Entry]:
    for element in ALL:
        entry = Entry(named(element), element, None)
        try:
            yield entry._replace(value=function(element))
        except Exception as error:
            raised = f"{type(error).__name__}: {error}"[:200]
            key = "own.raised_on_none" if "NoneType" in raised else "own.raised"
            raise entry.refuse(Phrase(key, error=raised)) from error
