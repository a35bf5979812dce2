"""The catalogues, which hold every sentence that a user reads, and ``Phrase``."""

from ._catalog import LANGUAGES, Default, Phrase, Written, joined, say, section

__all__ = ["LANGUAGES", "Default", "Phrase", "Written", "joined", "say", "section"]
