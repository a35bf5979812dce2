"""Everything a user reads, in English and Japanese, and the errors that speak it."""

from ._catalog import LANGUAGES, Phrase, say, section
from ._errors import InputError, NotationError, RecordError, quote
from ._files import cause_of, read_path, write_whole
from ._input import (
    as_int,
    choose,
    flag,
    fold,
    is_one_line,
    language,
    reject_unknown,
    set_language,
    suggest,
    whole,
)

__all__ = [
    "LANGUAGES",
    "InputError",
    "NotationError",
    "Phrase",
    "RecordError",
    "as_int",
    "cause_of",
    "choose",
    "flag",
    "fold",
    "is_one_line",
    "language",
    "quote",
    "read_path",
    "reject_unknown",
    "say",
    "section",
    "set_language",
    "suggest",
    "whole",
    "write_whole",
]
