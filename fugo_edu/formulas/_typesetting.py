r"""Writes the ``\ce{…}`` in a teacher's text as Unicode, and leaves the rest alone."""

import re
from collections.abc import Callable

from .._base import InputError, quote
from .._i18n import Phrase
from ._scripts import high, narrow, with_marked_scripts, write_species

# A Japanese keyboard types ¥ where others type a backslash.
_START = r"[\\¥＼￥](?:ce|ｃｅ) ?[{｛]"
_BODY = r"((?:[^{}｛｝]|[{｛][^{}｛｝]*+[}｝])*+)[}｝]"
_CE = re.compile(rf"\$\$?{_START}{_BODY}\$\$?|\\\({_START}{_BODY}\\\)|{_START}{_BODY}")
_ARROWS = {"<-->": "⇄", "<=>>": "⇌", "<<=>": "⇌", "<=>": "⇌", "<->": "↔", "->": "→", "<-": "←"}
# A bracket that holds an arrow's conditions stands apart from the product, which may be a complex.
_ARROW = re.compile(rf"({'|'.join(_ARROWS)}|[→←⇌⇄↔])((?:\[[^\[\]]*+\]){{1,2}}(?= |$))?")
_COMMANDS = {"Delta": "Δ", "cdot": "·", "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ"}
_COMMAND = re.compile(rf"[\\¥]({'|'.join(_COMMANDS)})")
_ALONE = {"v": "↓", "(v)": "↓", "^": "↑", "(^)": "↑"}
_PLUS = re.compile(r"(?<=.)\+(?=[0-9/⁰¹²³⁴-⁹]*+(?:[A-Z\[]|\([A-Z]|e[-⁻]))")
_SUBSHELL = r"([1-7][spdf])\^?\{?([0-9]{1,2}?)\}?(?=[1-7][spdf]|$)"
_CONFIGURATION = re.compile(rf"(?:\[[A-Z][a-z]\])?(?:{_SUBSHELL})+")
_PUNCTUATION = re.compile(r"([,;:、]|\.$)")


def typeset(text: str, escape: Callable[[str], str] = str) -> str:
    r"""``escape`` is applied to what each ``\ce{…}`` becomes.

    >>> typeset(r"Is $\ce{2H2 + O2 -> 2H2O}$ balanced? See page H2.")
    'Is 2H₂ + O₂ → 2H₂O balanced? See page H2.'
    """
    return _CE.sub(lambda found: escape(_equation(found[found.lastindex or 0])), text)


def check_braces(text: str) -> None:
    r"""Raise ``InputError`` for a ``\ce{`` that is never closed."""
    rest = _CE.sub("", text)
    if found := re.search(_START, rest):
        raise InputError(Phrase("formulas.unclosed", value=quote(rest[found.start() :])))


def _equation(text: str) -> str:
    first, *rest = _ARROW.split(_COMMAND.sub(lambda found: _COMMANDS[found[1]], narrow(text)))
    pieces = [_side(first, has_arrow=bool(rest))]
    for arrow, conditions, side in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        said = ", ".join(map(_side, re.findall(r"\[([^\[\]]+)\]", conditions or "")))
        pieces += [_ARROWS.get(arrow, arrow) + (said and f"[{said}]"), _side(side, has_arrow=True)]
    return " ".join(filter(None, pieces))


def _side(text: str, *, has_arrow: bool = False) -> str:
    words = text.split()
    return " ".join(
        "".join(_word(piece, has_arrow) for piece in _PUNCTUATION.split(word)) for word in words
    )


def _word(word: str, has_arrow: bool) -> str:
    if word in _ALONE:
        return _ALONE[word]
    if _CONFIGURATION.fullmatch(word):
        return re.sub(_SUBSHELL, lambda found: found[1] + high(found[2]), word)
    pieces = _PLUS.split(with_marked_scripts(word))
    if word.endswith("-") and not has_arrow and "++" not in word:  # a salt's ions: Na+Cl-
        ions = [*(f"{piece}+" for piece in pieces[:-1]), pieces[-1]]
        return "".join(map(write_species, ions))
    return " + ".join(map(write_species, pieces))
