"""Still pictures, for notebooks that are saved, exported or viewed without a kernel."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from html import escape
from urllib.parse import quote

from .. import elements
from .._base import Json
from .._i18n import say
from ..elements import Element

_PITCH = 40
# fill, ink and corner sign, by the first letter of a mark
_STYLES = {
    "f": ("#1c2340", "#fff", ""),
    "s": ("#b9d6fb", "#14182b", "▲"),
    "t": ("#ffd45e", "#14182b", "★"),
    "h": ("#e2edfc", "#14182b", "◆"),
    "w": ("#eeeef1", "#5d6275", ""),
    "n": ("#dde6f5", "#14182b", ""),
    "a": ("#fafafb", "#6d7183", ""),
}

Groups = Sequence[Sequence[str]]
_IUPAC: Groups = [[str(group)] for group in range(1, 19)]


def table_picture(boards: Sequence[Json], lang: str, groups: Groups = _IUPAC) -> str:
    images = [
        _image(f"{board['headline']} {board['advice']}", _marked(board, lang), groups)
        for board in boards
    ]
    return captioned("".join(images), lang)


def coloring_picture(coloring: Json, groups: Groups, lang: str) -> str:
    outlines: dict[str, str] = defaultdict(str)
    symbols: dict[str, str] = defaultdict(str)
    values: dict[str, str] = defaultdict(str)
    for element, (fill, ink, brief, _) in zip(elements.ALL, coloring["cells"], strict=True):
        x, y = _corner(element)
        outlines[fill or "#fafafb"] += _square(x, y)
        symbols[ink or "#555"] += f"<text x='{x + 16}' y='{y + 15}'>{element}</text>"
        values[ink or "#555"] += f"<text x='{x + 16}' y='{y + 29}'>{escape(brief)}</text>"
    parts = [
        f"<text x='300' y='90' font-size='18'>{escape(coloring['title'])}</text>",
        *(f"<path d='{outline}' stroke='{fill}'/>" for fill, outline in outlines.items()),
        *(
            f"<g fill='{ink}'>{symbols[ink]}<g font-size='9'>{values[ink]}</g></g>"
            for ink in symbols
        ),
    ]
    return captioned(_image(coloring["title"], "".join(parts), groups), lang)


def _image(description: str, content: str, groups: Groups) -> str:
    """An image rather than inline SVG, which viewers strip from notebooks they do not trust."""
    parts = [
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 750 400' font-family='sans-serif' "
        "text-anchor='middle' font-size='14' stroke-width='38' stroke-linecap='square'>"
        "<rect width='750' height='400' rx='10' fill='#fff'/><g fill='#5d6275' font-size='11'>",
        *(f"<text x='{n * _PITCH}' y='15'>{names[0]}</text>" for n, names in enumerate(groups, 1)),
        *(f"<text x='11' y='{period * _PITCH + 4}'>{period}</text>" for period in range(1, 8)),
        f"</g>{content}</svg>",
    ]
    # Browsers encode the rest themselves, and encoding Japanese here would triple its size.
    source = re.sub(r'[#%&"]', lambda found: quote(found[0]), "".join(parts))
    # Lazy, or the page would decode the hidden copy before it painted the widget.
    attributes = f'width="760" style="max-width:100%" loading="lazy" alt="{escape(description)}"'
    return f'<img {attributes} src="data:image/svg+xml,{source}">'


def captioned(picture: str, lang: str) -> str:
    return f"<div>{picture}<p><small>{say('board.still', lang)}</small></p></div>"


def _corner(element: Element) -> tuple[int, int]:
    if element.group:
        return element.group * _PITCH - 16, element.period * _PITCH - 16
    column = 3 + element.number - (57 if element.period == 6 else 89)
    return column * _PITCH - 16, (element.period + 2) * _PITCH - 4


def _square(x: int, y: int) -> str:
    """A line of no length, whose square ends make the cell in the fewest bytes."""
    return f"M{x + 16} {y + 16}h0"


def _marked(board: Json, lang: str) -> str:
    cells: dict[str, list[Element]] = defaultdict(list)
    for element, mark in zip(elements.ALL, board["marks"], strict=True):
        cells[mark].append(element)
    order = say("genso.in_supernova", lang) if board["supernova"] else ""
    parts = [
        "<g fill='#5d6275' font-size='11'>",
        f"<text x='300' y='95'>{escape(order)}</text>",
        f"<text x='300' y='120'>{escape(say('board.still_legend', lang))}</text></g>",
        f"<text x='300' y='70' font-size='18'>{escape(board['headline'])}</text>",
        *(_cells(members, *_STYLES[mark]) for mark, members in cells.items()),
    ]
    return "".join(parts)


def _cells(members: Sequence[Element], fill: str, ink: str, sign: str) -> str:
    placed = [(element, *_corner(element)) for element in members]
    outline = "".join(_square(x, y) for _, x, y in placed)
    symbols = "".join(f"<text x='{x + 16}' y='{y + 26}'>{e}</text>" for e, x, y in placed)
    numbers = _small_print((x, y + 8, f"{e.number}{sign}") for e, x, y in placed)
    return (
        f"<path d='{outline}' stroke='{fill}'/>"
        f"<g fill='{ink}'>{symbols}<g font-size='8' text-anchor='start'>{numbers}</g></g>"
    )


def _small_print(labels: Iterable[tuple[int, int, str]]) -> str:
    """One tag for each line, placing every character, is half the size of one for each label."""
    lines: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for x, y, label in labels:
        lines[y] += [(x + 5 * index, character) for index, character in enumerate(label)]
    tags = []
    for y, line in lines.items():
        places, characters = zip(*line, strict=True)
        tags.append(f"<text x='{' '.join(map(str, places))}' y='{y}'>{''.join(characters)}</text>")
    return "".join(tags)
