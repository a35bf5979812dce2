"""Checks on what people type, each failing with a message that names the cause."""

import unicodedata
from collections.abc import Collection, Iterable
from numbers import Integral

from ._catalog import LANGUAGES, Default, Phrase
from ._errors import InputError, OptionError, quote

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u2060\u00ad\ufe0e\ufe0f"))
_LONGEST_SUGGESTED = 60


def fold(text: str) -> str:
    """One form for every way of typing the same thing: width, case and kana."""
    narrow = unicodedata.normalize("NFKC", text.translate(_INVISIBLE))
    return narrow.casefold().translate(_KATAKANA_TO_HIRAGANA).strip()


def is_one_line(text: str) -> bool:
    """Unlike ``str.isprintable``, it allows the wide space of a Japanese name, and emoji."""
    return all(unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp") for letter in text)


def suggest(typed: object, known: Iterable[str]) -> Phrase | str:
    """ "Did you mean …?" for the nearest known word, or nothing."""
    import difflib  # only ever needed on the way to an error

    if not isinstance(typed, str) or len(typed) > _LONGEST_SUGGESTED:
        return ""
    spellings = {fold(word): word for word in known}
    near = difflib.get_close_matches(fold(typed), spellings, n=1)
    return Phrase("input.did_you_mean", word=spellings[near[0]]) if near else ""


def choose(option: str, value: object, choices: Collection[str]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    raise InputError(
        Phrase(
            "input.not_a_choice",
            option=option,
            value=quote(value),
            choices=", ".join(choices),
            hint=suggest(value, choices),
        )
    )


def flag(option: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise InputError(Phrase("input.not_a_flag", option=option, value=quote(value)))


def as_int(value: object) -> int | None:
    """A whole number as a plain ``int``: a DataFrame hands out numpy's, which JSON refuses."""
    return int(value) if isinstance(value, int | Integral) and not isinstance(value, bool) else None


def whole(option: str | Phrase, value: object, low: int, high: int) -> int:
    if (number := as_int(value)) is not None and low <= number <= high:
        return number
    raise InputError(
        Phrase("input.not_in_range", option=option, value=quote(value), low=low, high=high)
    )


def reject_unknown(owner: str, given: Iterable[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise OptionError(
                Phrase(
                    "input.unknown_option",
                    owner=owner,
                    name=quote(name),
                    choices=", ".join(known),
                    hint=suggest(name, known),
                )
            )


def language(lang: object) -> str:
    """The language to speak: ``lang``, or the default when that is ``None``."""
    return Default.lang if lang is None else choose("lang", lang, LANGUAGES)


def set_language(lang: str) -> None:
    """Speak ``"en"`` or ``"ja"`` from now on, wherever no ``lang=`` is given."""
    Default.lang = choose("lang", lang, LANGUAGES)
