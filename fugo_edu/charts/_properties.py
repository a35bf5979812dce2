"""Figures of the elements' measured properties."""

from __future__ import annotations

import plotly.graph_objects as go

from .._base import InputError, language, whole
from .._i18n import Phrase, say
from ..elements import Curriculum, read_measure
from ..genso import Rules, referee_for
from ._plots import Plot, Point, against_rank, along
from ._style import BLUE, VERMILION, axis_title, blank

_MOST_LABELS = 36


def trend(
    measure: str,
    *,
    period: int | None = None,
    group: int | None = None,
    curriculum: str | None = None,
    lang: str | None = None,
) -> go.Figure:
    """A property along atomic number, across one ``period``, or down one ``group`` (1 to 18).

    ``measure`` is ``"ionization_energy"``, ``"electronegativity"``, ``"covalent_radius"``,
    ``"melting_point"``, ``"boiling_point"`` or ``"weight"``.
    """
    if period is not None and group is not None:
        raise InputError(Phrase("explore.period_or_group"))
    period = None if period is None else whole("period", period, 1, 7)
    group = None if group is None else whole("group", group, 1, 18)
    words = Curriculum(curriculum, language(lang))
    return _draw(along(read_measure(measure), words, period=period, group=group), words.lang)


def rank_against(
    measure: str,
    *,
    rules: Rules | None = None,
    curriculum: str | None = None,
    lang: str | None = None,
) -> go.Figure:
    """Card rank against a property, to test "the stronger card has the larger value".

    A card whose value is smaller than that of the next weaker card is marked as a counter-example.
    """
    words = Curriculum(curriculum, language(lang))
    plot = against_rank(read_measure(measure), words, referee_for(rules).ranking)
    return _draw(plot, words.lang)


def _draw(plot: Plot, lang: str) -> go.Figure:
    figure = blank(plot.title, plot.note, height=400)
    crowded = len(plot.points) > _MOST_LABELS
    named = _landmarks(plot) if crowded else plot.points
    for against, color, symbol in ((False, BLUE, "circle"), (True, VERMILION, "diamond")):
        points = [point for point in plot.points if point.against == against]
        if not points:
            continue
        figure.add_scatter(
            x=[point.x for point in points],
            y=[point.y for point in points],
            name=say("page.counter_example" if against else "page.other_cards", lang),
            mode="lines+markers+text" if plot.joined else "markers+text",
            marker={"color": color, "symbol": symbol, "size": 7 if crowded else 10},
            line={"color": color, "width": 1.5},
            text=[point.element.symbol if point in named else "" for point in points],
            textposition=[_side(point, plot) if crowded else "top center" for point in points],
            textfont={"size": 11 if crowded else 14},
            hovertext=[point.text for point in points],
            hoverinfo="text",
            cliponaxis=False,
        )
    figure.update_xaxes(
        title_text=axis_title(plot.x_title),
        tickangle=0,
        tickvals=[x for x, _ in plot.ticks],
        ticktext=[text for _, text in plot.ticks],
    )
    figure.update_yaxes(title_text=plot.y_title, rangemode="tozero")
    legend = {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"}
    figure.update_layout(showlegend=not plot.joined, legend=legend)
    return figure


def _landmarks(plot: Plot) -> list[Point]:
    """The few to name in a crowd: the ends of the periods, or the foot of each longer fall."""
    points = plot.points
    if plot.joined:
        return [point for point in points if point.element.group in (1, 18)]
    goes_on = [*(point.against for point in points[2:]), False]
    steps = zip(points, points[1:], goes_on, strict=False)
    return [point for before, point, more in steps if before.against and point.against and not more]


def _side(point: Point, plot: Plot) -> str:
    """Under a trough and over a peak, where no line or neighbour is in the way."""
    beside = [p.y for p in plot.points if abs(p.x - point.x) == 1 and p.y is not None]
    is_low = point.against or (point.y is not None and all(point.y < y for y in beside))
    return "bottom center" if is_low else "top center"
