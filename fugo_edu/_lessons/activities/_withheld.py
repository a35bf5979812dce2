"""The option ``withhold``: properties that a later part of the lesson asks students to predict."""

from collections.abc import Collection

from ..._base import Json, choose
from ...elements import MEASURES, Curriculum

_PROPERTIES = (*MEASURES, "discovery", "origin")
# The other facts and colourings that give a property away.
_ALSO = {
    "melting_point": ("sublimes", "state"),
    "boiling_point": ("sublimes", "state"),
    "origin": ("origins",),
}
_COLORINGS_ONLY = ("state", "origin")


def read_withheld(name: str, value: object) -> tuple[str, ...]:
    """One property, or a list of them."""
    listed = value if isinstance(value, list | tuple) else [value]
    return tuple(choose(name, item, _PROPERTIES) for item in listed)


def telling(withheld: Collection[str]) -> set[str]:
    """The names of every fact and colouring that would give these properties away."""
    return {name for secret in withheld for name in (secret, *_ALSO.get(secret, ()))}


def without(withheld: Collection[str], details: Json, words: Curriculum) -> Json:
    """An element's details, less those properties. Its note may quote a measured one."""
    labels = {words.term(f"board.{n}") for n in telling(withheld) if n not in _COLORINGS_ONLY}
    facts = [fact for fact in details["facts"] if fact[0] not in labels]
    return details | {"facts": facts} | ({"note": ""} if MEASURES.keys() & withheld else {})
