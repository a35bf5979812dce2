"""Figures of the elements' measured properties, and of a teacher's own numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._base import InputError, language, whole
from .._i18n import Phrase, say
from ..elements import Curriculum, Measure, measure_for, own_text, read_numbers
from ..genso import Rules, referee_for
from ._plots import Plot, Point, against_rank, along, landmarks
from ._style import BLUE, VERMILION, axis_title, blank, literal

if TYPE_CHECKING:
    import plotly.graph_objects as go

_MOST_LABELS = 36
_MOST_VALUES = 10


def trend(
    measure: object,
    *,
    title: str = "",
    unit: str = "",
    period: int | None = None,
    group: int | None = None,
    curriculum: str | None = None,
    lang: str | None = None,
) -> go.Figure:
    """A property along atomic number, across one ``period``, or down one ``group`` (1 to 18).

    ``measure`` is ``"ionization_energy"``, ``"electronegativity"``, ``"covalent_radius"``,
    ``"melting_point"``, ``"boiling_point"``, ``"weight"``, ``"density"`` or
    ``"electron_affinity"``. Or it is your own numbers, named by ``title`` and ``unit``: a dict, a
    pandas Series, a function of an ``Element``, or the path of a CSV or xlsx file.
    """
    if period is not None and group is not None:
        raise InputError(Phrase("explore.period_or_group"))
    period = None if period is None else whole("period", period, 1, 7)
    group = None if group is None else whole("group", group, 1, 18)
    words = Curriculum(curriculum, language(lang))
    plot = along(_read(measure, title, unit), words, period=period, group=group)
    return _draw(plot, words.lang)


def rank_against(
    measure: object,
    *,
    title: str = "",
    unit: str = "",
    rules: Rules | None = None,
    curriculum: str | None = None,
    lang: str | None = None,
) -> go.Figure:
    """Card rank against a property, to test "the stronger card has the larger value".

    A card whose value is smaller than that of the next weaker card is marked as a counter-example.
    ``measure``, ``title`` and ``unit`` are as in ``trend``.
    """
    words = Curriculum(curriculum, language(lang))
    plot = against_rank(_read(measure, title, unit), words, referee_for(rules).ranking)
    return _draw(plot, words.lang)


def _read(measure: object, title: object, unit: object) -> Measure:
    data = read_numbers("measure", measure)
    return measure_for(data, own_text("title", title), own_text("unit", unit))


def _draw(plot: Plot, lang: str) -> go.Figure:
    figure = blank(literal(plot.title), plot.note, height=400)
    drawn = sum(point.y is not None for point in plot.points)
    crowded = drawn > _MOST_LABELS
    named = landmarks(plot) if crowded else plot.points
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
            customdata=[point.brief for point in points],
            texttemplate="%{text}<br>%{customdata}" if drawn <= _MOST_VALUES else None,
            textposition=[_side(point, plot, crowded) for point in points],
            textfont={"size": 11 if crowded else 14},
            hovertext=[literal(point.text) for point in points],
            hoverinfo="text",
            cliponaxis=False,
        )
    figure.update_xaxes(
        title_text=axis_title(plot.x_title),
        tickangle=0,
        tickvals=[x for x, _ in plot.ticks],
        ticktext=[text for _, text in plot.ticks],
    )
    # Plotly's own way, as in 5µ or 2B, would read as part of the unit.
    figure.update_yaxes(title_text=literal(plot.y_title), exponentformat="power")
    figure.update_yaxes({"type": "log"} if plot.is_log else {"rangemode": "tozero"})
    legend = {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"}
    figure.update_layout(showlegend=not plot.joined, legend=legend)
    return figure


def _side(point: Point, plot: Plot, crowded: bool) -> str:
    """Under a trough, over a peak and beside a slope, where no line is in the way."""
    if not plot.joined or point.y is None:
        return "bottom center" if point.against and crowded else "top center"
    at = plot.points.index(point)
    sides = (plot.points[max(at - 1, 0)], plot.points[min(at + 1, len(plot.points) - 1)])
    before, after = (point.y if other.y is None else other.y for other in sides)
    if point.y >= max(before, after):
        return "top center"
    if point.y <= min(before, after):
        heights = [other.y for other in plot.points if other.y is not None]
        is_on_axis = not plot.is_log and min(heights) >= 0 and point.y < max(heights) / 8
        return "top center" if is_on_axis else "bottom center"
    return "top left" if before < after else "top right"
