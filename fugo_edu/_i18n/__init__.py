"""The catalogues, which hold every sentence that a user reads, and ``Phrase``."""

from ._catalog import (
    COMMA,
    LANGUAGES,
    Default,
    Phrase,
    Worded,
    Written,
    element_words,
    in_every_language,
    joined,
    language_button,
    language_name,
    say,
    section,
)

__all__ = [
    "COMMA",
    "LANGUAGES",
    "Default",
    "Phrase",
    "Worded",
    "Written",
    "element_words",
    "in_every_language",
    "joined",
    "language_button",
    "language_name",
    "say",
    "section",
]
