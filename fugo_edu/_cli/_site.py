"""``fugo-edu site``: builds a website that needs no Python on its server."""

import argparse
import os
import sys
from collections.abc import Sequence

from .._base import InputError, quote, read_path
from .._i18n import Phrase, say
from ._arguments import bare_words, resolved, split

# Whether each takes a value.
OPTIONS = {"--cache": True, "--lang": True, "--no-guides": False, "--help": False}
_DEFAULT_CACHE = "~/.cache/fugo_edu"


def read(arguments: Sequence[str]) -> argparse.Namespace:
    options = split(arguments, OPTIONS, bare_words(arguments))
    if options.help:
        return options
    if not options.words or options.words[0].lower().endswith(".toml"):
        raise InputError(Phrase("site.one_folder"))
    options.files = [read_path(word).absolute() for word in options.words[1:]]
    for word, path in zip(options.words[1:], options.files, strict=True):
        if not os.path.isfile(path):  # noqa: PTH113 (it raises nothing)
            raise InputError(Phrase("site.no_file", word=quote(word)))
    options.dir = resolved(options.words[0], "site.bad_folder")
    cache = _DEFAULT_CACHE if options.cache is None else options.cache
    options.cache = resolved(cache, "site.bad_folder")
    if options.cache.is_relative_to(options.dir):
        raise InputError(Phrase("site.cache_inside", folder=options.dir, cache=options.cache))
    return options


def run(options: argparse.Namespace) -> None:
    if options.help:
        print(say("site.help", cache=_DEFAULT_CACHE))
        return
    # Loaded only now, so that the other jobs start quickly.
    from .._deploy.site import build, typed

    size = build(
        options.dir,
        options.cache,
        options.lang,
        lambda step: print(step.say(), flush=True),
        options.files,
        with_guides=not options.no_guides,
    )
    serve = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory"]
    command = typed([*serve, str(options.dir)])
    print(say("site.built", folder=options.dir, megabytes=round(size / 1e6), command=command))
