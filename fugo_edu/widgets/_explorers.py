"""The widgets whose every keyword is a trait: the table, a hand, a chart and the shells."""

from datetime import datetime
from html import escape
from typing import Any, ClassVar

import traitlets

from .._base import Json
from .._climbing import Move, Verdict
from .._lessons.activities import (
    ChartExplorer,
    Explorer,
    HandExplorer,
    ShellsExplorer,
    TableExplorer,
    read_cards,
)
from ._base import Checked, Widget, refusing
from ._picture import captioned, coloring_picture, table_picture


def _trait(explorer: type[Explorer], name: str, *, sync: bool = True) -> Checked:
    option = explorer.options[name]
    trait = Checked(option.default, option.read)
    return trait.tag(sync=True) if sync else trait


class ExplorerWidget(Widget):
    """Shows an ``Explorer``, with a trait for each of its options."""

    _kind: ClassVar[type[Explorer]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._bundle = cls._kind.component
        cls._options = (*cls._kind.options, "lang")
        cls._page_may_set = (*cls._kind.page_may_set(), "lang")

    def _values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._kind.options}

    def _explorer(self) -> Any:
        explorer = self._kind()
        explorer.values = self._values()
        return explorer

    @traitlets.validate("field", "selected")
    def _fits_the_other_traits(self, proposal: Any) -> object:
        with refusing():
            name = proposal.trait.name
            self._kind.check(name, self._values() | {name: proposal.value})
        return proposal.value

    def _assign(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            setattr(self, name, value)

    def _changed(self, change: Any) -> None:
        self._assign(self._kind.corrections(self._values()))
        super()._changed(change)

    def _answer(self, message: Json) -> Json:
        explorer, before = self._explorer(), self._values()
        reply: Json = explorer.handle(message, self.lang, datetime.now())
        self._assign({n: value for n, value in explorer.values.items() if value != before[n]})
        return reply

    def _draw(self) -> None:
        explorer = self._explorer()
        self._static_data = explorer.static_data(self.lang)
        self._view_state = explorer.drawing(self.lang)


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

    field = _trait(_kind, "field")
    supernova = _trait(_kind, "supernova")
    compare = _trait(_kind, "compare")
    selected = _trait(_kind, "selected")
    show_marks = _trait(_kind, "show_marks")
    color_by = _trait(_kind, "color_by")
    temperature = _trait(_kind, "temperature")
    year = _trait(_kind, "year")
    curriculum = _trait(_kind, "curriculum")
    rules = _trait(_kind, "rules", sync=False)

    def __init__(self, field: object = None, **options: Any) -> None:
        super().__init__(field=field, **options)

    def _picture(self) -> str:
        boards, groups = self._view_state["boards"], self._static_data["groups"]
        if self.color_by:
            return coloring_picture(self._view_state["coloring"], groups, self.lang)
        shown = boards if self.compare else [boards[self.supernova]]
        return table_picture(shown, self.lang, groups)


class Hand(ExplorerWidget):
    """Cards to pick from, with a live verdict against ``field``.

    Every keyword is a trait. ``cards``, ``selected`` and ``field`` take anything in the notation
    and hold it as text. ``sort_by`` is ``"rank"`` or ``"number"``.
    """

    _kind = HandExplorer

    cards = _trait(_kind, "cards", sync=False)
    selected = _trait(_kind, "selected")
    field = _trait(_kind, "field")
    supernova = _trait(_kind, "supernova")
    show_marks = _trait(_kind, "show_marks", sync=False)
    sort_by = _trait(_kind, "sort_by")
    rules = _trait(_kind, "rules", sync=False)

    def __init__(self, cards: object = None, **options: Any) -> None:
        super().__init__(cards=cards, **options)

    @property
    def verdict(self) -> Verdict | None:
        """Whether the selected cards beat the field; ``None`` with nothing selected."""
        hand: HandExplorer = self._explorer()
        return hand.verdict

    def _picture(self) -> str:
        return captioned(Move("play", read_cards(self.cards))._repr_html_(), self.lang)


class LinkedChart(ExplorerWidget):
    """A property as a chart and on the table: picking an element in one picks it in the other.

    Every keyword is a trait. ``measure`` is as in ``charts.trend``. ``along`` is ``"number"``,
    ``"card_rank"``, or the ``"period"`` or ``"group"`` of the ``selected`` element.
    """

    _kind = ChartExplorer

    measure = _trait(_kind, "measure")
    along = _trait(_kind, "along")
    selected = _trait(_kind, "selected")
    curriculum = _trait(_kind, "curriculum")
    rules = _trait(_kind, "rules", sync=False)

    def __init__(self, measure: str = "ionization_energy", **options: Any) -> None:
        super().__init__(measure=measure, **options)

    def _picture(self) -> str:
        groups = self._static_data["groups"]
        return coloring_picture(self._view_state["coloring"], groups, self.lang)


class Shells(ExplorerWidget):
    """Steps from H to Ca, adding a proton and an electron, as shells and position change together.

    Every keyword is a trait. ``number`` takes 1 to 20, or one of those elements.
    """

    _kind = ShellsExplorer

    number = _trait(_kind, "number")
    curriculum = _trait(_kind, "curriculum")

    def __init__(self, number: object = 1, **options: Any) -> None:
        super().__init__(number=number, **options)

    def _picture(self) -> str:
        shown = self._view_state["steps"][self.number - 1]
        lines = [shown["atom"]["label"], *shown["lines"]]
        return captioned("".join(f"<p>{escape(line)}</p>" for line in lines), self.lang)
