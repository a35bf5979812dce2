"""Sends long player names once, since a view state would repeat them at every move.

``frontend/entries/game_table.tsx`` puts them back.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

_SHORT_BYTES = 12


def long_names(names: Iterable[str | None]) -> list[str]:
    """Longest first, since one name may begin with another."""
    long = [name for name in names if name and len(name.encode()) > _SHORT_BYTES]
    return sorted(long, key=len, reverse=True)


def abridged(value: Any, names: Sequence[str]) -> Any:
    """Each of ``names`` becomes a tab and its index. No name or sentence holds a tab."""
    if not names:
        return value
    if isinstance(value, dict):
        return {key: abridged(each, names) for key, each in value.items()}
    if isinstance(value, list):
        return [abridged(each, names) for each in value]
    if isinstance(value, str):
        any_name = "|".join(map(re.escape, names))
        return re.sub(any_name, lambda name: f"\t{names.index(name[0])}", value)
    return value
