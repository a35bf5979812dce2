"""Reads one quoted text of a TOML file, with the quotation marks and backslashes people type."""

import re
import tomllib
from typing import NamedTuple

# Each straight mark, with what an editor or a Japanese keyboard puts in its place.
_DOUBLE, _SINGLE = '"“”„＂', "'‘’＇"
QUOTES = _DOUBLE + _SINGLE
_END = r"(?=[^\S\n]*+(?:[\n#＃,，、\]］}｝=＝.]|\Z))"
# TOML would refuse \ce and \Delta, and would silently read \beta and \times as control characters.
_PIECE = re.compile(
    r"(?P<chemistry>\\ce ?\{(?:[^{}\n]|\{[^{}\n]*+\}){0,1000}+\})"
    r"|(?P<joined>\\[ \t]*\n\s*)"
    r"|(?P<escape>\\(?:[\\\"n]|t(?![a-z])|r(?=\\n)|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}))"
    r"|[^\\\n]+|.",
    re.DOTALL,
)
_LITERAL_PIECE = re.compile(r"[^\n]+|\n")
_ENDS_IN_A_KEY = re.compile(r"\n[ \t]*+[\w.]++ *+= *+\Z")


def _pattern(marks: str) -> re.Pattern[str]:
    """Straight marks are tried first, so that valid TOML keeps its meaning."""
    mark, any_mark = marks[0], f"[{marks}]"
    letter = r'(?>\\[\\"]|[^"\n])' if mark == '"' else r"[^'\n]"
    long_text = rf"(?>{letter}|\n|{mark}(?!{mark}{mark}))*?{any_mark}{{0,2}}"
    forms = (
        rf"{mark}({letter}*+){mark}",
        rf"{any_mark}{{3}}({long_text}){any_mark}{{3}}",
        rf"(?!{any_mark}{{3}}){any_mark}({letter}*?){any_mark}",
    )
    return re.compile(rf"(?:{'|'.join(forms)}){_END}")


_PATTERNS = {mark: _pattern(marks) for marks in (_DOUBLE, _SINGLE) for mark in marks}


class Quoted(NamedTuple):
    text: str
    lines: list[int]  # for each line of the text, its line in the file
    end: int  # the position after its closing mark


def read_quoted(source: str, start: int, line: int) -> Quoted | None:
    """The text that opens at ``start``, on ``line``. ``None`` if it is not closed properly."""
    if not (found := _PATTERNS[source[start]].match(source, start)):
        return None
    raw = found[found.lastindex or 0]
    if _ENDS_IN_A_KEY.search(raw):  # what closed it was meant to open the next text
        return None
    if raw.startswith("\n"):
        raw, line = raw[1:], line + 1
    pieces, lines, is_begun = [], [line], False
    for piece in (_PIECE if source[start] in _DOUBLE else _LITERAL_PIECE).finditer(raw):
        line += piece[0].count("\n")
        text = _meaning(piece)
        pieces.append(text)
        lines += [line] * text.count("\n")
        is_begun = not text.endswith("\n") if text else is_begun
        if not is_begun:
            lines[-1] = line
    return Quoted("".join(pieces), lines, found.end())


def _meaning(piece: re.Match[str]) -> str:
    if piece.lastgroup == "escape":
        try:
            return str(tomllib.loads(f'text = "{piece[0]}"')["text"])
        except tomllib.TOMLDecodeError:  # no character has that number
            return piece[0]
    return "" if piece.lastgroup == "joined" else piece[0]
