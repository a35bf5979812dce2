"""What one cell of a class list looks like."""

import re
from collections.abc import Iterable
from typing import Literal

from ..._base import fold

Look = Literal["empty", "number", "other", "words"]

_NUMBER = re.compile(r"(?:no\.? ?|#|'|\()?([0-9]{1,20})(?:[.,]0+|[.,):番])?")
_OTHER = re.compile(
    r"[^ ]*@.+|/.*|[a-z]{0,3}[0-9].*|[a-z]|\W+|.*組|(class|year|grade) .*"
    r"|[男女][子性]?|(fe)?male|boys?|girls?"
)
_KANA = re.compile(r"[ぁ-ゖー・ ]+")


def number_in(cell: str) -> int | None:
    found = _NUMBER.fullmatch(fold(cell))
    return int(found[1]) if found else None


def look_of(cell: str) -> Look:
    """Only "words" could be a name. A date, an address, a class or a sex is "other"."""
    plain = fold(cell)
    if not plain:
        return "empty"
    if _NUMBER.fullmatch(plain):
        return "number"
    return "other" if _OTHER.fullmatch(plain) else "words"


def is_kana(cell: str) -> bool:
    return bool(_KANA.fullmatch(fold(cell)))


def mostly(facts: Iterable[object]) -> bool:
    told = list(map(bool, facts))
    return 2 * sum(told) > len(told)
