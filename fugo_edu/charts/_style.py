"""The look that every chart shares."""

from __future__ import annotations

import re
from html import escape
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

if TYPE_CHECKING:
    import plotly.graph_objects as go

# Figure is not imported by name: that loads most of plotly, which the widgets never need.
# From Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE = "#0072b2"
VERMILION = "#d55e00"
INK = "#222222"
GRAY = "#666666"

_FONTS = 'system-ui, "Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", sans-serif'
# What fits in the 274 pixels that JupyterLab leaves on a phone.
_TITLE_COLUMNS, _SUBTITLE_COLUMNS, _AXIS_COLUMNS = 29, 40, 29


def blank(title: str, subtitle: str, height: int) -> go.Figure:
    """An empty figure on white, so that it reads the same in a dark theme and on paper.

    ``height`` is what lies below the headings.
    """
    import plotly.graph_objects as go  # on first use, since the site's lessons run without plotly

    title, subtitle = wrapped(title, _TITLE_COLUMNS), wrapped(subtitle, _SUBTITLE_COLUMNS)
    top = 80 + 21 * title.count("<br>") + 16 * subtitle.count("<br>")
    axis: dict[str, object] = {
        "automargin": True,
        "zeroline": False,
        "gridcolor": "#e6e6e6",
        "fixedrange": True,
    }
    axis["title"] = {"font": {"size": 14}, "standoff": 10}
    return go.Figure(
        layout={
            "template": "none",
            "title": {
                "text": title,
                "font": {"size": 16},
                "subtitle": {"text": subtitle, "font": {"size": 12}},
                "x": 0.02,
                "xanchor": "left",
                "y": 1 - 26 / (top + height),
                "yanchor": "bottom",
            },
            "font": {"family": _FONTS, "size": 14, "color": INK},
            "paper_bgcolor": "white",
            "plot_bgcolor": "white",
            "height": top + height,
            "margin": {"l": 60, "r": 20, "t": top, "b": 60},
            "showlegend": False,
            "xaxis": axis,
            "yaxis": axis,
        }
    )


def axis_title(text: str) -> str:
    """A remark in brackets gets a line of its own."""
    return "<br>".join(wrapped(part, _AXIS_COLUMNS) for part in re.split(r" (?=\()", text))


def literal(text: str) -> str:
    """Someone's own words, kept from being read as HTML or LaTeX."""
    return escape(text, quote=False).replace("$", "&#36;")


# A line may end at a space and, in Japanese, after a stop or after the kana that close a phrase.
_BREAKS = re.compile(r"(?<= )|(?<=[、。・])|(?=（)|(?<=[ぁ-ん])(?=[^ぁ-ん、。？） ])")


def wrapped(text: str, columns: int) -> str:
    """Lines of even length, joined by ``<br>``. A Japanese character takes two columns."""
    pieces = _BREAKS.split(text)
    fewest = len(_fill(pieces, columns))
    narrowed = (_fill(pieces, limit) for limit in range(1, columns + 1))
    return "<br>".join(next(lines for lines in narrowed if len(lines) == fewest))


def _fill(pieces: list[str], columns: int) -> list[str]:
    lines = [""]
    for piece in pieces:
        if lines[-1] and _width(lines[-1] + piece.rstrip()) > columns:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
