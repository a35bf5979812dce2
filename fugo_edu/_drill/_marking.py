"""The four kinds of drill: their questions, their answers, and why a response is wrong."""

import re
import unicodedata
from difflib import SequenceMatcher

from .. import elements
from .._base import InputError, fold, is_one_line
from .._i18n import LANGUAGES, Phrase, in_every_language, joined, section
from ..elements import Element, find, read_set

KINDS = ("symbols", "names", "numbers", "table")
LONGEST_RESPONSE = 40
_NEARLY = 0.75  # how alike a misspelling and the name are, from 0 to 1


def read_among(value: object) -> tuple[Element, ...]:
    if among := read_set(value):
        return among
    raise InputError(Phrase("drill.no_elements"))


def task(kind: str, element: Element) -> Phrase:
    """The question as a sentence."""
    return _about(f"task_{kind}", element)


def answer_to(kind: str, element: Element, lang: str) -> str:
    return {"names": element.name(lang), "numbers": str(element.number)}.get(kind, element.symbol)


def fact(kind: str, element: Element) -> Phrase:
    """The question and its answer as one sentence."""
    return _about("fact_number" if kind in ("numbers", "table") else "fact_symbol", element)


def why_wrong(kind: str, element: Element, response: str) -> Phrase | None:
    """What is wrong with this response, or ``None`` if it is right.

    One that is a slip of the keyboard, whatever the question, raises ``InputError`` instead.
    """
    if len(response) > LONGEST_RESPONSE or not is_one_line(response):
        raise InputError(Phrase("drill.too_long", limit=LONGEST_RESPONSE))
    visible = "".join(letter for letter in response if unicodedata.category(letter) != "Cf")
    typed = unicodedata.normalize("NFKC", visible).strip()
    if not typed:
        raise InputError(Phrase("drill.empty"))
    if kind == "numbers":
        return _as_number(element, typed)
    if kind == "names":
        return _as_name(element, typed)
    fault = _as_symbol(kind, element, typed)
    origin = f"from_{element.symbol}"
    if fault and kind == "symbols" and origin in section("drill", "en"):
        return joined([fault, Phrase(f"drill.{origin}")])
    return fault


def _as_symbol(kind: str, element: Element, typed: str) -> Phrase | None:
    if typed == element.symbol:
        return None
    if fold(typed) == fold(element.symbol):
        is_first_wrong, is_second_wrong = typed[0].islower(), typed[1:].isupper()
        which = "both" if is_first_wrong and is_second_wrong else "first"
        return Phrase(f"drill.capitals_{which if is_first_wrong else 'second'}")
    if element.symbol[1:] == "l" and typed in (f"{element.symbol[0]}{twin}" for twin in "I1"):
        return Phrase("drill.small_l")
    named = find(typed)
    if named is None and not typed.isascii():  # a Japanese keyboard, still writing kana
        raise InputError(Phrase("drill.latin_letters"))
    if named is None:
        return Phrase("drill.no_such_symbol", typed=typed)
    if fold(typed) != fold(named.symbol):
        return Phrase("drill.number_for_symbol" if typed.isdecimal() else "drill.name_for_symbol")
    return _about("other_place" if kind == "table" else "fact_symbol", named)


def _as_name(element: Element, typed: str) -> Phrase | None:
    named = find(typed)
    if named is None:
        names = (fold(element.name(lang)) for lang in LANGUAGES)
        if any(SequenceMatcher(None, fold(typed), name).ratio() >= _NEARLY for name in names):
            return Phrase("drill.spelling")
        return Phrase("drill.no_such_name", typed=typed)
    if typed.isdecimal():
        return Phrase("drill.number_for_name")
    if fold(typed) == fold(named.symbol):
        return Phrase("drill.symbol_for_name")
    return None if named is element else _about("other_name", named)


def _as_number(element: Element, typed: str) -> Phrase | None:
    if not re.fullmatch("[0-9]+", typed):
        raise InputError(Phrase("drill.digits"))
    number = int(typed)
    if number == element.number:
        return None
    if abs(number - element.weight) <= 0.55:  # 35 and 36 are both near enough to chlorine's
        return Phrase("drill.mass_for_number", number=number)
    if 1 <= number <= len(elements.ALL):
        return _about("fact_number", elements.get(number))
    return Phrase("drill.no_such_number", last=len(elements.ALL))


def _about(sentence: str, element: Element) -> Phrase:
    name = in_every_language(lambda lang: element.name(lang).lower())
    return Phrase(f"drill.{sentence}", symbol=element.symbol, name=name, number=element.number)
