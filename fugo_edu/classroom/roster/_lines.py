"""Cuts lines that have no separator, such as "1. Aki Mori", into cells."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from ._cells import look_of

_MOST_COLUMNS = 60  # for each part of a line; a pasted paragraph has more words
_BULLET = re.compile(r"^(?:[-–—•・*●○]\s*|no\.? ?(?=\d))", re.IGNORECASE)
# A number ends here even with no space after it: "2年1組3番山田", "1.Aki", "1 - Aki", "1山田".
_COUNTER = re.compile(r"(?<!\d)\d+(?:年(?!度)|組|番)|(?<=年)[A-ZＡ-Ｚ]組")
_FIRST_NUMBER = re.compile(
    r"^[(（]?(\d+)(?:\s*[-–—.．,)）:：](?!\s*\d)|(?=[^\x00-\x7f])(?![\d年組番]))"
)


def _parts(line: str) -> tuple[list[str], list[str], list[str]]:
    """The words that could be a name, and what stands before and after them."""
    spaced = _COUNTER.sub(r"\g<0> ", _FIRST_NUMBER.sub(r"\1 ", _BULLET.sub("", line)))
    words = spaced.split()
    before = list(takewhile(lambda word: look_of(word) != "words", words))
    rest = words[len(before) :]
    after = list(takewhile(lambda word: look_of(word) != "words", reversed(rest)))[::-1]
    return before, rest[: len(rest) - len(after)], after


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def cut(lines: Sequence[str], *, by_word: bool) -> list[list[str]]:
    """Every line in the columns of the usual line. No word is lost: spare ones join the name."""
    parts = [_parts(line) for line in lines]
    names = {tuple(words) for _, words, _ in parts}
    if (
        len(lines) > 1
        and len(names) == 1
        and all(not before and after for before, _, after in parts)
    ):
        return [[line] for line in lines]  # "Student 01": only the number tells them apart
    # Titles come first, so in a tie the later lines decide.
    shapes = Counter(tuple(map(len, part)) for part in reversed(parts))
    lead, width, tail = (min(count, _MOST_COLUMNS) for count in shapes.most_common(1)[0][0])
    width = max(width, 1) if by_word else 1
    tail = tail if by_word else 0
    rows = []
    for before, words, after in parts:
        spare = max(len(after) - tail, 0)
        name = before[lead:] + words + after[:spare]
        cells = [*_padded(name[: width - 1], width - 1), " ".join(name[width - 1 :])]
        rows.append(_padded(before[:lead], lead) + cells + _padded(after[spare:], tail))
    return rows
