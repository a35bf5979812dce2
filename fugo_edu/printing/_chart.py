"""The chart of card ranks: a periodic table, or a ladder when cards are ranked by a value."""

from collections.abc import Collection

from .. import elements
from ..elements import Element
from ._deck import Deck
from ._document import Layout

_PLACED = {(e.period, e.group): e for e in elements.ALL if e.group}
_GAPS = {(6, 3): "57–71", (7, 3): "89–103"}


def rank_chart(deck: Deck, layout: Layout) -> str:
    return _ladder(deck, layout) if deck.values else _table(deck, layout)


def periodic_table(boxed: Collection[Element], tops: Collection[Element]) -> str:
    def cell(period: int, group: int) -> str:
        element = _PLACED.get((period, group))
        if element is None:
            return f'<td class="absent">{_GAPS.get((period, group), "")}</td>'
        if element not in boxed:
            return f'<td class="absent">{element.symbol}</td>'
        return (
            f'<td class="{"top" if element in tops else "cell"}" data-symbol="{element.symbol}">'
            f"<small>{element.number}</small><b>{element.symbol}</b></td>"
        )

    groups = range(1, 19)
    rows = "".join(
        f"<tr><th>{period}</th>{''.join(cell(period, group) for group in groups)}</tr>"
        for period in range(1, 8)
    )
    head = "".join(f"<th>{group}</th>" for group in groups)
    return f"<table><tr><td></td>{head}</tr>{rows}</table>"


def _table(deck: Deck, layout: Layout) -> str:
    return (
        f'<p class="across"><span>{layout.words("across")}</span></p>'
        f'<div class="chart">{periodic_table(deck.ranks, deck.tops)}'
        f'<p class="down"><span>{layout.words("down")}</span></p></div>'
        f'<p class="legend">{layout.words("table_legend")}</p>'
    )


def _ladder(deck: Deck, layout: Layout) -> str:
    steps, previous = [], None
    for element in sorted(deck.elements, key=deck.ranks.__getitem__):
        rank, value = deck.ranks[element], deck.values[element.symbol]
        sign = "" if previous is None else "=" if rank == previous else "&lt;"
        steps.append(
            f'<span>{sign}</span><div class="cell" data-symbol="{element.symbol}">'
            f'<b>{element.symbol}</b><small class="{"long" if len(value) > 7 else ""}">'
            f"{value}</small></div>"
        )
        previous = rank
    return (
        f'<div class="ladder">{"".join(steps)}</div>'
        f'<p class="legend">{layout.words("ladder_legend")}</p>'
    )
