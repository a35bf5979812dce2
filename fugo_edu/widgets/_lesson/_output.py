"""Prose and figures inside a box of widgets, drawn by the notebook's own renderers."""

import json
from typing import Any

import ipywidgets

from ..._base import Json


def output(bundle: Json) -> ipywidgets.Output:
    return ipywidgets.Output(
        outputs=[{"output_type": "display_data", "data": bundle, "metadata": {}}]
    )


def prose(markdown: str) -> ipywidgets.Output:
    shown = output({"text/markdown": markdown, "text/plain": markdown})
    shown.add_class("fg-prose")
    return shown


def figure(chart: Any) -> ipywidgets.Output:
    """A plain plotly figure, without the 5 MB that its own widget would send."""
    return output({"application/vnd.plotly.v1+json": json.loads(chart.to_json())})


def close_all(widget: ipywidgets.Widget) -> None:
    for child in getattr(widget, "children", ()):
        close_all(child)
    widget.close()
