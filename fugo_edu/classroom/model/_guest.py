"""A student in a room, and their name."""

import unicodedata
from dataclasses import dataclass

from ..._base import InputError
from ..._i18n import Phrase, say

# Unicode files these as letters or symbols, but they draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
_JOINERS = "\u200c\u200d"  # part of some spellings and emoji


@dataclass
class Guest:
    """One with no ``token`` has left their place free for whoever joins by that name or number."""

    id: int
    name: str  # may be empty if there is a number
    number: int | None
    token: str | None  # a digest, so that the room's file cannot take a seat
    is_removed: bool = False  # kept only for their results

    def label(self, lang: str) -> str:
        return self.name or say("room.numbered", lang, number=self.number)


def read_name(typed: str, limit: int) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).translate(_BLANKS).split())
    name = "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)
    name = name.strip(" " + _JOINERS)
    if all(unicodedata.category(letter)[0] in "CMZ" for letter in name):
        raise InputError(Phrase("room.no_name"))
    if len(name) > limit:
        raise InputError(Phrase("room.long_name", limit=limit))
    return name
