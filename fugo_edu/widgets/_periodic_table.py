"""The periodic table as a widget."""

from typing import Any

from .._lessons.activities import TableExplorer
from ._explorers import ExplorerWidget, option_trait
from ._picture import coloring_picture, table_picture


class PeriodicTable(ExplorerWidget):
    """All 118 elements, marked by whether they beat ``field`` in Genso Fugo.

    Every keyword is a trait. ``field`` and ``selected`` take anything in the notation and hold it
    as text, ``""`` when empty. ``compare`` shows normal order beside supernova order, and
    ``show_marks=False`` hides the answer while a class predicts.

    ``color_by`` is ``"category"``, ``"block"``, a measure as in ``charts.trend``, ``"state"`` at
    ``temperature`` (°C), ``"discovery"`` up to ``year``, ``"origin"`` or ``"card_rank"``. With
    ``None``, the cards that lose fade. ``curriculum`` is ``"iupac"``, ``"gcse"`` or ``"japanese"``,
    and with ``None`` follows the language.
    """

    _kind = TableExplorer

    field = option_trait(_kind, "field")
    supernova = option_trait(_kind, "supernova")
    compare = option_trait(_kind, "compare")
    selected = option_trait(_kind, "selected")
    show_marks = option_trait(_kind, "show_marks")
    color_by = option_trait(_kind, "color_by")
    temperature = option_trait(_kind, "temperature")
    year = option_trait(_kind, "year")
    curriculum = option_trait(_kind, "curriculum")
    rules = option_trait(_kind, "rules", sync=False)

    def __init__(self, field: object = None, **options: Any) -> None:
        super().__init__(field=field, **options)

    def _picture(self) -> str:
        boards, groups = self._view_state["boards"], self._static_data["groups"]
        if self.color_by:
            return coloring_picture(self._view_state["coloring"], groups, self.lang)
        shown = boards if self.compare else [boards[self.supernova]]
        return table_picture(shown, self.lang, groups)
