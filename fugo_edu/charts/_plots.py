"""What a chart of the elements shows, whether plotly or the page draws it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil, floor, log10
from operator import attrgetter
from typing import NamedTuple

from .._i18n import Phrase, say
from ..elements import ALL, Curriculum, Element, Measure, OwnMeasure
from ..genso import Ranking

_MOST_TICKS = 9


class Point(NamedTuple):
    """One element on a chart. ``y`` is ``None`` where nothing is drawn, which breaks the line.

    ``text`` is a sentence about it, and ``brief`` its value alone.
    """

    element: Element
    x: int
    y: float | None
    text: str
    brief: str
    against: bool = False


class Plot(NamedTuple):
    title: str
    note: str
    x_title: str
    y_title: str
    points: Sequence[Point]
    ticks: Sequence[tuple[int, str]]
    joined: bool
    is_log: bool = False


def along(
    measure: Measure, curriculum: Curriculum, *, period: int | None = None, group: int | None = None
) -> Plot:
    lang = curriculum.lang
    members = [e for e in ALL if period in (None, e.period) and group in (None, e.group)]
    if isinstance(measure, OwnMeasure):
        members = _covered(measure, members)
    points = [_point(measure, e, e.period if group else e.number, lang) for e in members]
    name = measure.label(curriculum)
    if group:
        title = Phrase("explore.down_group", name=name, group=curriculum.group(group))
    elif period:
        title = Phrase("explore.across_period", name=name, period=period)
    else:
        title = Phrase("explore.along_number", name=name)
    gaps = sum(point.y is None for point in points)
    notes = [measure.about(lang)]
    if gaps and isinstance(measure, OwnMeasure):
        notes += [say("own.gaps", lang, count=gaps, first=members[0], last=members[-1])]
    elif gaps:
        notes += [say("explore.gaps", lang, count=gaps)]
    plot = Plot(
        title.say(lang),
        _sentences(notes, lang),
        say("explore.period_axis" if group else "explore.number_axis", lang),
        measure.title(curriculum),
        points,
        _position_ticks([point.x for point in points]),
        joined=True,
    )
    return _on_fitting_scale(plot, measure, lang)


def _covered(measure: OwnMeasure, members: list[Element]) -> list[Element]:
    """From the first element with a value to the last. Li, Na and K have no gaps between them."""
    known = [element for element in members if measure.of(element) is not None]
    if not known:
        return members
    span = members[members.index(known[0]) : members.index(known[-1]) + 1]
    group = known[0].group
    is_one_group = group and all(element.group == group for element in known)
    return [element for element in span if element.group == group] if is_one_group else span


def _position_ticks(places: Sequence[int]) -> list[tuple[int, str]]:
    """One for each of a few points, and otherwise the first and round numbers."""
    first, last = places[0], places[-1]
    if len(places) > _MOST_TICKS:
        step = next(n for n in (2, 5, 10, 20) if (last - first) / n < _MOST_TICKS)
        places = [first, *(n for n in range(first + step // 2 + 1, last + 1) if n % step == 0)]
    return [(place, str(place)) for place in places]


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
        point = _point(measure, element, rank, lang)
        below = next((other for other in reversed(points) if other.x < rank), None)
        if below and below.y is not None and value < below.y:
            mine, theirs = measure.full(element, lang), measure.full(below.element, lang)
            text = Phrase("explore.yet", card=element, weaker=below.element, a=mine, b=theirs)
            point = point._replace(text=text.say(lang), against=True)
        points.append(point)
    step = 20 if top > 50 else 10 if top > 25 else 5
    count = sum(point.against for point in points)
    plot = Plot(
        say("explore.rank_claim", lang, name=measure.label(curriculum)),
        say("explore.rank_note" if count else "explore.rank_agrees", lang, count=count),
        say("explore.rank_axis", lang),
        measure.title(curriculum),
        points,
        [(rank, str(rank)) for rank in (1, *range(step, top, step))],
        joined=False,
    )
    return _on_fitting_scale(plot, measure, lang)


def _point(measure: Measure, element: Element, x: int, lang: str) -> Point:
    value = measure.full(element, lang)
    text = say("explore.value", lang, symbol=element, name=element.name(lang), value=value)
    return Point(element, x, measure.of(element), text, measure.brief(element))


def _on_fitting_scale(plot: Plot, measure: Measure, lang: str) -> Plot:
    values = [point.y for point in plot.points if point.y is not None]
    if measure.scale(values) != "log":
        return plot
    notes = [plot.note, say("own.log_axis", lang)]
    notes += [say("own.zeros", lang, count=values.count(0))] if 0 in values else []
    points = [point._replace(y=point.y or None) for point in plot.points]
    return plot._replace(points=points, note=_sentences(notes, lang), is_log=True)


def _sentences(notes: Iterable[str], lang: str) -> str:
    return say("language.space", lang).join(filter(None, notes))


def landmarks(plot: Plot) -> list[Point]:
    """The few to name in a crowd: each period's highest and lowest, or each longer fall's foot."""
    points = [point for point in plot.points if point.y is not None]
    if plot.joined:
        periods = (list(run) for _, run in groupby(points, lambda point: point.element.period))
        return [pick(run, key=attrgetter("y")) for run in periods for pick in (max, min)]
    goes_on = [*(point.against for point in points[2:]), False]
    steps = zip(points, points[1:], goes_on, strict=False)
    return [point for before, point, more in steps if before.against and point.against and not more]


def value_ticks(values: Sequence[float]) -> list[float]:
    """Round ticks that span the values and zero, so that small differences do not look large."""
    low, high = min([0, *values]), max([0, *values])
    rough = (high - low or 1) / 5
    power = 10.0 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = floor(low / step)
    last = max(ceil(high / step), first + 1)
    return [float(f"{n * step:.6g}") for n in range(first, last + 1)]


def power_ticks(values: Sequence[float]) -> range:
    """The powers of ten to mark on a logarithmic axis that spans the values."""
    low, high = floor(log10(min(values))), ceil(log10(max(values)))
    step = ceil((high - low) / 6) or 1
    return range(low - low % step, high + step, step)
