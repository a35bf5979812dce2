"""Draws means as dots with their intervals, beside the par line."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from .._i18n import say
from ..bots import Estimate
from ._style import BLUE, GRAY, VERMILION, axis_title, blank

if TYPE_CHECKING:
    import plotly.graph_objects as go


class Dot(NamedTuple):
    """One mean on a chart.

    ``label`` is plotly's markup. A ``baseline`` is what the dot above is compared with.
    """

    label: str
    estimate: Estimate
    baseline: bool = False


class Scale(NamedTuple):
    """The axis of a chart of means. ``column`` is ``"place"`` or ``"points"``."""

    column: str
    seats: int
    points_per_deal: int = 100

    @property
    def limits(self) -> tuple[int, int]:
        return (1, self.seats) if self.column == "place" else (0, self.points_per_deal)

    @property
    def par(self) -> float:
        return (self.seats + 1) / 2 if self.column == "place" else self.points_per_deal / self.seats

    def axis_range(self, estimates: Iterable[Estimate]) -> tuple[int, int]:
        """Points seldom come near their limit, so that axis ends just past the intervals."""
        low, high = self.limits
        if self.column == "points":
            reach = max(estimate.mean + (estimate.margin or 0) for estimate in estimates)
            high = min(high, round(max(2 * self.par, reach + 5)))
        return low, high

    def write(self, value: float) -> str:
        return f"{value:.2f}" if self.column == "place" else f"{value:.1f}"


def draw(dots: Sequence[Dot], scale: Scale, title: str, subtitle: str, lang: str) -> go.Figure:
    figure = blank(title, subtitle, height=100 + 52 * max(len(dots), 2))
    for baseline, color, symbol in ((False, BLUE, "circle"), (True, VERMILION, "diamond")):
        lines = {line: dot for line, dot in enumerate(dots) if dot.baseline == baseline}
        if not lines:
            continue
        estimates = [dot.estimate for dot in lines.values()]
        figure.add_scatter(
            x=[estimate.mean for estimate in estimates],
            y=list(lines),
            error_x={"array": [e.margin for e in estimates], "color": color, "width": 5},
            mode="markers+text",
            marker={"color": color, "symbol": symbol, "size": 11},
            text=[scale.write(estimate.mean) for estimate in estimates],
            textposition="top center",
            hovertext=[_describe(dot, scale, lang) for dot in lines.values()],
            hoverinfo="text",
            cliponaxis=False,
        )
    figure.add_vline(
        scale.par,
        line={"color": GRAY, "dash": "dash", "width": 1.5},
        opacity=1,
        layer="below",
        annotation_text=say("charts.par", lang, value=scale.write(scale.par)),
        annotation_position="top",
    )
    figure.update_xaxes(
        title_text=axis_title(say(f"charts.{scale.column}_axis", lang)),
        range=list(scale.axis_range(dot.estimate for dot in dots)),
        showgrid=False,  # a grid line would hide the par line
        showline=True,
        ticks="outside",
    )
    # Numbered lines, since plotly would read a name such as "1" or "2026-04" as a number or date.
    figure.update_yaxes(
        tickvals=list(range(len(dots))),
        ticktext=[dot.label for dot in dots],
        ticklabelstandoff=10,
        range=[len(dots) - 0.5, -0.7],
    )
    return figure


def _describe(dot: Dot, scale: Scale, lang: str) -> str:
    mean, margin, size = dot.estimate
    value = scale.write(mean) + ("" if margin is None else f" ± {scale.write(margin)}")
    return say("charts.mean", lang, label=dot.label, value=value, count=size)
