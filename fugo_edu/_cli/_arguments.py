"""Reads the command line, with errors in the user's language."""

import argparse
import locale
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from .._base import InputError, fold, quote, set_language, suggest, whole
from .._i18n import LANGUAGES, Phrase


def split(
    arguments: Sequence[str], takes_value: Mapping[str, bool], words: Sequence[str] = ()
) -> argparse.Namespace:
    """Parse the options and set the language. ``words`` lists the bare words that are allowed."""
    # argparse only splits, since its own help and errors are in English alone.
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for name, value in takes_value.items():
        names = ("-h", name) if name == "--help" else (name,)
        parser.add_argument(*names, action="store" if value else "store_true")
    options = argparse.Namespace(lang=_locale_language())
    set_language(options.lang)
    try:
        rest = parser.parse_known_args(arguments, options)[1]
    except argparse.ArgumentError as error:
        name = str(error.argument_name)
        key = "command.needs_value" if takes_value.get(name) else "command.takes_no_value"
        raise InputError(Phrase(key, option=name)) from None
    finally:
        set_language(options.lang)
    for word in rest:
        if word not in words:
            hint = suggest(word, [*takes_value, *words])
            raise InputError(Phrase("command.unknown", word=quote(word), hint=hint))
    options.words = rest
    options.is_lang_given = any(word.partition("=")[0] == "--lang" for word in arguments)
    return options


def bare_words(arguments: Sequence[str]) -> list[str]:
    """Those that may be the names of files."""
    return [word for word in arguments if not word.startswith("-")]


def number(option: str, typed: str, low: int, high: int) -> int:
    digits = fold(typed)
    return whole(
        option, int(digits) if digits.isdecimal() and len(digits) < 30 else typed, low, high
    )


def folder(typed: str) -> Path:
    if not typed.strip():
        raise InputError(Phrase("command.needs_value", option="--dir"))
    return resolved(typed, "command.bad_folder")


def resolved(typed: str, refusal: str) -> Path:
    with suppress(OSError, RuntimeError):  # an unknown ~user, a loop of links, a deleted folder
        if typed.strip():
            return Path(typed).expanduser().resolve()
    raise InputError(Phrase(refusal, folder=quote(typed)))


def _locale_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        # Windows sets none of the variables.
        name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:
        name = ""
    # It also calls its locale "Japanese_Japan", and normalize turns "Japanese" into "ja_JP".
    code = locale.normalize(re.split(r"[-_.@ ]", name)[0].lower()).partition("_")[0]
    return code if code in LANGUAGES else "en"
