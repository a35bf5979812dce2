"""A chart and a table that point at each other."""

from typing import Any

from .. import elements
from .._base import Json, choose
from .._i18n import say
from .._lessons.activities import by_measure
from .._session import static_data
from ..charts import Plot, against_rank, along, value_ticks
from ..elements import MEASURES, Curriculum, Element, read_curriculum, read_measure
from ..genso import Rules, referee_for
from ._base import Checked, Widget
from ._field import as_notation, read_cards
from ._picture import coloring_picture

_AXES = ("number", "period", "group", "card_rank")


class LinkedChart(Widget):
    """A property as a chart and on the table: picking an element in one picks it in the other.

    Every keyword is a trait. ``measure`` is as in ``charts.trend``. ``along`` is ``"number"``,
    ``"card_rank"``, or the ``"period"`` or ``"group"`` of the ``selected`` element.
    """

    _bundle = "linked_chart"
    _page_may_set = ("measure", "along", "selected", "curriculum", "lang")
    _options = (*_page_may_set, "rules")

    measure = Checked("ionization_energy", lambda _, v: read_measure(v).name).tag(sync=True)
    along = Checked("number", lambda name, v: choose(name, v, _AXES)).tag(sync=True)
    selected = Checked("", as_notation).tag(sync=True)
    curriculum = Checked(None, read_curriculum).tag(sync=True)
    rules = Checked(Rules(), lambda _, value: referee_for(value).rules)

    def __init__(self, measure: str = "ionization_energy", **options: Any) -> None:
        super().__init__(measure=measure, **options)

    def _draw(self) -> None:
        words = Curriculum(self.curriculum, self.lang)
        faces = [card.element for card in read_cards(self.selected) if card.element]
        chosen = faces[-1] if faces else None
        plot = self._plot(chosen, words)
        self._static_data = static_data(
            referee_for(self.rules), self.lang, curriculum=self.curriculum
        )
        self._view_state = {
            "measures": [[name, measure.label(words)] for name, measure in MEASURES.items()],
            "coloring": by_measure(MEASURES[self.measure], words),
            "plot": _for_page(plot),
            "said": self._about(chosen, plot),
        }

    def _plot(self, chosen: Element | None, words: Curriculum) -> Plot:
        measure = MEASURES[self.measure]
        if self.along == "card_rank":
            return against_rank(measure, words, referee_for(self.rules).ranking)
        # Sodium's row and column are the ones that textbooks begin with.
        through = chosen or elements.get("Na")
        if self.along == "number":
            return along(measure, words)
        if self.along == "group" and through.group:
            return along(measure, words, group=through.group)
        return along(measure, words, period=through.period)

    def _about(self, chosen: Element | None, plot: Plot) -> str:
        if chosen is None:
            return say("explore.tap_either", self.lang)
        text = next((point.text for point in plot.points if point.element is chosen), None)
        if text is None:
            return say("explore.not_plotted", self.lang, symbol=chosen)
        if self.along == "group" and chosen.group is None:
            return say("explore.period_instead", self.lang, value=text)
        return text

    def _picture(self) -> str:
        return coloring_picture(
            self._view_state["coloring"], self._static_data["groups"], self.lang
        )


def _for_page(plot: Plot) -> Json:
    ticks = value_ticks([point.y for point in plot.points if point.y is not None])
    return {
        "title": plot.title,
        "note": plot.note,
        "xTitle": plot.x_title,
        "yTitle": plot.y_title,
        "xTicks": [list(tick) for tick in plot.ticks],
        "yTicks": [[tick, f"{tick:g}".replace("-", "−")] for tick in ticks],
        "joined": plot.joined,
        "points": [
            [p.element.symbol, p.x, None if p.y is None else round(p.y, 2), p.against]
            for p in plot.points
        ],
    }
