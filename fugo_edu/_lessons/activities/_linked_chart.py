"""A chart of one property beside the table. Picking an element in one picks it in the other."""

from typing import ClassVar

from ... import elements
from ..._base import Json, choose
from ..._i18n import say
from ...charts import Plot, against_rank, along, value_ticks
from ...elements import MEASURES, Curriculum, Element, read_measure
from ._coloring import by_measure
from ._explorer import CARDS, CURRICULUM, RULES, Explorer, Option

AXES = ("number", "period", "group", "card_rank")


class ChartExplorer(Explorer):
    component = "linked_chart"
    options: ClassVar = {
        "measure": Option("ionization_energy", lambda _, value: read_measure(value).name),
        "along": Option("number", lambda name, value: choose(name, value, AXES)),
        "selected": CARDS,
        "curriculum": CURRICULUM,
        "rules": RULES,
    }

    def drawing(self, lang: str) -> Json:
        words = self.curriculum(lang)
        faces = [card.element for card in self.selected if card.element]
        chosen = faces[-1] if faces else None
        plot = self._plot(chosen, words)
        return {
            "measures": [[name, measure.label(words)] for name, measure in MEASURES.items()],
            "coloring": by_measure(MEASURES[self.values["measure"]], words),
            "plot": _for_page(plot),
            "said": self._about(chosen, plot, lang),
        }

    def _plot(self, chosen: Element | None, words: Curriculum) -> Plot:
        measure = MEASURES[self.values["measure"]]
        if self.values["along"] == "card_rank":
            return against_rank(measure, words, self.referee.ranking)
        # Sodium's row and column are the ones that textbooks begin with.
        through = chosen or elements.get("Na")
        if self.values["along"] == "number":
            return along(measure, words)
        if self.values["along"] == "group" and through.group:
            return along(measure, words, group=through.group)
        return along(measure, words, period=through.period)

    def _about(self, chosen: Element | None, plot: Plot, lang: str) -> str:
        if chosen is None:
            return say("explore.tap_either", lang)
        text = next((point.text for point in plot.points if point.element is chosen), None)
        if text is None:
            return say("explore.not_plotted", lang, symbol=chosen)
        if self.values["along"] == "group" and chosen.group is None:
            return say("explore.period_instead", lang, value=text)
        return text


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
