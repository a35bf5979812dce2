"""Finds the element that someone means."""

from .._text import NotationError, Phrase, as_int, fold, quote, suggest
from ._data import ALL, SPELLINGS
from ._element import Element

_LONGEST = 40
_FOLDED = {fold(spelling): element for spelling, element in SPELLINGS.items()}
# In many fonts Cl and Al look like CI and AI, or C1 and A1.
_LOOK_ALIKES = str.maketrans("i1", "ll")


def get(key: Element | int | str) -> Element:
    """The element with this symbol, atomic number, or English or Japanese name.

    Letter case, character width and the choice of kana do not matter.
    Anything else raises ``NotationError``.
    """
    if isinstance(key, Element):
        return key
    if isinstance(key, str):
        if len(key) > _LONGEST:
            raise NotationError(Phrase("elements.too_long", value=quote(key)))
        return SPELLINGS.get(key) or _from_text(key)
    if (number := as_int(key)) is not None:
        return _from_number(number)
    raise NotationError(Phrase("elements.not_a_key", value=quote(key)))


def _from_number(number: int) -> Element:
    if 1 <= number <= len(ALL):
        return ALL[number - 1]
    raise NotationError(Phrase("elements.no_such_number", value=quote(number), last=len(ALL)))


def _from_text(text: str) -> Element:
    folded = fold(text)
    if folded in _FOLDED:
        return _FOLDED[folded]
    if folded.isdecimal():
        return _from_number(int(folded))
    if not folded:
        raise NotationError(Phrase("elements.not_a_key", value=quote(text)))
    misread = folded[0] + folded[1:].translate(_LOOK_ALIKES)
    hint = suggest(misread if misread in _FOLDED else text, SPELLINGS)
    raise NotationError(Phrase("elements.not_found", value=quote(text), hint=hint))
