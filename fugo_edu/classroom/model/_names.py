"""Students' names: reading a typed one, and telling equal ones apart."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection

from ..._base import InputError, fold
from ..._i18n import Phrase, say
from ._records import Guest

# Unicode files these as letters or symbols, but they draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
_JOINERS = "\u200c\u200d"  # part of some spellings and emoji
# Stands for a kanji that a school drew for itself, which no other computer can show.
_GETA = "〓"


def read_name(typed: str, limit: int) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).translate(_BLANKS).split())
    letters = (_GETA if unicodedata.category(letter) == "Co" else letter for letter in spaced)
    name = "".join(letter for letter in letters if letter.isprintable() or letter in _JOINERS)
    name = name.strip(" " + _JOINERS)
    if all(unicodedata.category(letter)[0] in "CMZ" for letter in name):
        raise InputError(Phrase("room.no_name"))
    if len(name) > limit:
        raise InputError(Phrase("room.long_name", limit=limit))
    return name


def name_key(name: str) -> str:
    """Equal for every way of typing and spacing one name."""
    return "".join(fold(name).split())


def labels(guests: Collection[Guest], lang: str) -> dict[int, str]:
    """What each student is called on screen. Equal names have their numbers beside them."""
    numbers: dict[str, set[int | None]] = defaultdict(set)
    for guest in guests:
        numbers[name_key(guest.name)].add(guest.number)

    def label(guest: Guest) -> str:
        if not guest.name:
            return say("room.numbered", lang, number=guest.number)
        if guest.number and len(numbers[name_key(guest.name)]) > 1:
            return say("room.name_and_number", lang, name=guest.name, number=guest.number)
        return guest.name

    return {guest.id: label(guest) for guest in guests}


def in_list_order(guests: Collection[Guest]) -> list[Guest]:
    return sorted(guests, key=lambda g: (g.is_former, not g.number, g.number, fold(g.name), g.id))
