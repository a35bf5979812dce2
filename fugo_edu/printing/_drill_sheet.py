"""A worksheet that drills symbols, names, atomic numbers or the blank table, and its key."""

from collections.abc import Sequence
from html import escape

from .._base import InputError, whole
from .._drill import KINDS, answer_to, places, read_among
from .._i18n import Phrase
from ..elements import Element
from ..quiz import RandomSource
from ._document import Document, Layout

_MOST_LARGE_BOXES = 20


def is_drill(topics: Sequence[str]) -> bool:
    """Whether these topics are kinds of drill. A mixture is refused."""
    kinds, others = [t for t in topics if t in KINDS], [t for t in topics if t not in KINDS]
    if kinds and others:
        raise InputError(Phrase("drill.not_mixed", drill=kinds[0], other=others[0]))
    return bool(kinds)


def drill_sheet(
    kinds: Sequence[str], among: object, count: object, seed: int, layout: Layout
) -> tuple[Document, Document]:
    """The sheet and its key. A ``count`` of ``None`` is every element."""
    pool = read_among("1-20" if among is None else among)
    size = len(pool) if count is None else whole("count", count, 1, len(pool))
    chosen = RandomSource(seed).shuffled(pool)[:size]
    # No element is asked twice, or one section would give away another's answers.
    shares = {kind: chosen[index :: len(kinds)] for index, kind in enumerate(kinds[:size])}
    about = layout.words("drill_about", seed=seed, count=size)

    def section(kind: str, is_key: bool) -> str:
        if kind == "table":
            body = _blank_table(pool, shares[kind], is_key)
        else:
            boxes = "".join(_box(kind, element, layout.lang, is_key) for element in shares[kind])
            look = "large" if size <= _MOST_LARGE_BOXES else "small"
            body = f'<ol class="boxes {look}">{boxes}</ol>'
        return f"<h2>{layout.words(f'drill_{kind}')}</h2>{body}"

    def document(is_key: bool) -> Document:
        heading = (layout.words("key_title") if is_key else "") + layout.heading("drill_title")
        body = (
            f'<main class="sheet"><h1>{heading}</h1><p class="about">{about}</p>'
            f"{'' if is_key else layout.blanks('drill_score')}"
            f"{''.join(section(kind, is_key) for kind in shares)}</main>"
        )
        name = f"worksheet-{seed}-key" if is_key else f"worksheet-{seed}"
        return layout.document(name, heading, ("worksheet", "drill"), body)

    return document(is_key=False), document(is_key=True)


def _box(kind: str, element: Element, lang: str, is_key: bool) -> str:
    symbol, name = f"<b>{element.symbol}</b>", escape(element.name(lang))
    clue = {"symbols": name, "names": symbol, "numbers": f"{symbol} {name}"}[kind]
    answer = escape(answer_to(kind, element, lang)) if is_key else ""
    return f'<li><p>{clue}</p><p class="written {kind}">{answer}</p></li>'


def _blank_table(among: Sequence[Element], asked: Sequence[Element], is_key: bool) -> str:
    groups, periods, cells = places(among)
    parts = [f'<i style="grid-area:1/{at}">{group}</i>' for at, group in enumerate(groups, 2)]
    parts += [f'<i style="grid-area:{period + 1}/1">{period}</i>' for period in periods if period]
    for element, (row, column) in cells.items():
        place = f'style="grid-area:{row + (2 if periods[row] else 3)}/{column + 2}"'
        if element in asked:
            answer = element.symbol if is_key else ""
            parts.append(f"<p {place}><small>{element.number}</small><b>{answer}</b></p>")
        else:
            parts.append(f'<p {place} class="unasked"></p>')
    return f'<div class="blank-table" style="--columns:{len(groups)}">{"".join(parts)}</div>'
