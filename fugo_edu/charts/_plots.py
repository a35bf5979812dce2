"""What a chart of the elements shows, whether plotly or the page draws it."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from .._i18n import Phrase, say
from ..elements import ALL, Curriculum, Element, Measure
from ..genso import Ranking


class Point(NamedTuple):
    """One element on a chart. ``y`` is ``None`` where there is no value, which breaks the line."""

    element: Element
    x: int
    y: float | None
    text: str
    against: bool = False


class Plot(NamedTuple):
    title: str
    note: str
    x_title: str
    y_title: str
    points: Sequence[Point]
    ticks: Sequence[tuple[int, str]]
    joined: bool


def along(
    measure: Measure, curriculum: Curriculum, *, period: int | None = None, group: int | None = None
) -> Plot:
    lang = curriculum.lang
    members = [e for e in ALL if period in (None, e.period) and group in (None, e.group)]
    points = [
        Point(e, e.period if group else e.number, measure.of(e), _value(measure, e, lang))
        for e in members
    ]
    name = measure.label(curriculum)
    ticks = [(point.x, str(point.x)) for point in points]
    if group:
        title = Phrase("explore.down_group", name=name, group=curriculum.group(group))
    elif period:
        title = Phrase("explore.across_period", name=name, period=period)
        ticks = ticks[:: 1 + len(ticks) // 9]
    else:
        title = Phrase("explore.along_number", name=name)
        ticks = [(number, str(number)) for number in (1, *range(20, len(ALL), 20))]
    gaps = sum(point.y is None for point in points)
    notes = [say(f"explore.about_{measure.name}", lang)]
    notes += [say("explore.gaps", lang, count=gaps)] if gaps else []
    x_title = say("explore.period_axis" if group else "explore.number_axis", lang)
    y_title = measure.title(curriculum)
    return Plot(
        title.say(lang),
        say("language.space", lang).join(notes),
        x_title,
        y_title,
        points,
        ticks,
        joined=True,
    )


def against_rank(measure: Measure, curriculum: Curriculum, ranking: Ranking) -> Plot:
    """Values by card rank. One below that of the next weaker card is a counter-example."""
    lang, table = curriculum.lang, ranking.tables[False]
    ranks = sorted({table[e.number] for e in ranking.deck})
    top = len(ranks)
    cards = sorted(
        (ranks.index(table[e.number]) + 1, value, e.number)
        for e in ranking.deck
        if (value := measure.of(e)) is not None
    )
    points: list[Point] = []
    for rank, value, number in cards:
        element = ALL[number - 1]
        point = Point(element, rank, value, _value(measure, element, lang))
        below = next((other for other in reversed(points) if other.x < rank), None)
        if below and below.y is not None and value < below.y:
            mine, theirs = measure.full(element, lang), measure.full(below.element, lang)
            text = Phrase("explore.yet", card=element, weaker=below.element, a=mine, b=theirs)
            point = point._replace(text=text.say(lang), against=True)
        points.append(point)
    step = 20 if top > 50 else 10 if top > 25 else 5
    count = sum(point.against for point in points)
    return Plot(
        say("explore.rank_claim", lang, name=measure.label(curriculum)),
        say("explore.rank_note" if count else "explore.rank_agrees", lang, count=count),
        say("explore.rank_axis", lang),
        measure.title(curriculum),
        points,
        [(rank, str(rank)) for rank in (1, *range(step, top, step))],
        joined=False,
    )


def _value(measure: Measure, element: Element, lang: str) -> str:
    value = measure.full(element, lang)
    return say("explore.value", lang, symbol=element, name=element.name(lang), value=value)


def value_ticks(values: Sequence[float]) -> list[float]:
    """Round ticks that span the values and zero, so that small differences do not look large."""
    low, high = min([0, *values]), max([0, *values])
    rough = (high - low or 1) / 5
    power = 10.0 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = floor(low / step)
    return [round(n * step, 6) for n in range(first, max(ceil(high / step), first + 1) + 1)]
