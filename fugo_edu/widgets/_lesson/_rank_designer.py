"""Design a card rank, and test it as a model of a real property."""

from collections import Counter
from html import escape
from pathlib import Path
from typing import ClassVar

import ipywidgets

from ..._base import Json
from ..._i18n import say
from ..._lessons.activities import ink_on, shade
from ...elements import MEASURES, Element
from ._bench import Bench, markdown_table
from ._output import prose
from ._rank_rules import SETS, Outcome, groups_of, judge

_MISSES = ("#ffffff", "#f4b6d2", "#882255")
_SHOWN = 6
_EXAMPLES = 3
_CELL = "border:1px solid #8a8f9c;border-radius:.4em;padding:.2em 0"


def make(*, lang: str, folder: Path | None) -> ipywidgets.Widget:
    return RankDesigner(lang, folder).box


def _judged(trial: Json) -> Outcome:
    return judge(trial["first"], trial["then"], trial["measure"], trial["cards"])


class RankDesigner(Bench):
    _area = "rank_designer"
    _choices: ClassVar = {
        "first": ("right", "left", "down", "up", "top_right", "bottom_left"),
        "then": ("down", "up", "right", "left", "none"),
        "measure": (
            "covalent_radius",
            "ionization_energy",
            "electronegativity",
            "melting_point",
            "weight",
        ),
        "cards": tuple(SETS),
    }

    def _option(self, menu: str, value: str) -> str:
        if menu == "measure":
            return say(f"board.{value}", self.lang)
        return self._say(f"{'cards' if menu == 'cards' else 'wins'}_{value}")

    def _status(self) -> str:
        if not self._is_tested():
            return self._say("changed" if self._trials else "ready")
        found = _judged(self._chosen)
        counts = {name: len(getattr(found, name)) for name in ("right", "wrong", "ties")}
        return self._say("tested", percent=found.percent, pairs=found.pairs, **counts)

    def _results(self) -> list[ipywidgets.Widget]:
        trial = self._trials[-1]
        found = _judged(trial)
        words = [*self._findings(found, trial["measure"]), self._history()]
        return [ipywidgets.HTML(self._map(trial, found)), prose("\n\n".join(words))]

    def _findings(self, found: Outcome, measure: str) -> list[str]:
        def valued(element: Element) -> str:
            value = MEASURES[measure].full(element, self.lang)
            return self._say("valued", symbol=element, value=value)

        misses = [
            "- " + self._say("miss", winner=valued(winner), loser=valued(loser))
            for winner, loser in found.wrong[:_EXAMPLES]
        ]
        lines = [self._say("misses"), "\n".join(misses)] if misses else [self._say("no_misses")]
        if found.ties:
            lines.append(self._say("ties", one=found.ties[0][0], other=found.ties[0][1]))
        if found.gaps:
            lines.append(self._say("gaps", symbols=" ".join(map(str, found.gaps))))
        return lines

    def _history(self) -> str:
        head = [self._say(f"column_{name}") for name in ("rule", "score")]
        rows = []
        for trial in self._trials[-_SHOWN:]:
            first, then, measure, cards = (
                self._option(name, trial[name]) for name in self._choices
            )
            tried = self._say("tried", first=first, then=then, measure=measure, cards=cards)
            rows.append([tried, f"**{_judged(trial).percent}%**"])
        return markdown_table(head, rows)

    def _map(self, trial: Json, found: Outcome) -> str:
        members, groups = SETS[trial["cards"]], groups_of(trial["cards"])
        places = {(e.group, e.period): e for e in members}
        misses = Counter(element for pair in found.wrong for element in pair)

        def cell(element: Element | None) -> str:
            if element is None:
                return "<td></td>"
            # One scale for every rule, so that a better rule gives a paler table.
            # The root keeps a single miss visible.
            fill = shade(_MISSES, (misses[element] / (len(members) - 1)) ** 0.5)
            look = f"background:{fill};color:{ink_on(fill)}"
            if element in found.gaps:
                look = "border-style:dashed"
            value = MEASURES[trial["measure"]].brief(element)
            mark = f"✗{misses[element]}" if misses[element] else "&nbsp;"
            return (
                f"<td data-symbol='{element}' style='{_CELL};{look}'><b>{element}</b>"
                f"<div style='font-size:.75em'>{value}<br>{mark}</div></td>"
            )

        rows = ["<td style='width:1.2em'></td>" + "".join(f"<th>{g}</th>" for g in groups)]
        rows += [
            f"<th>{period}</th>" + "".join(cell(places.get((g, period))) for g in groups)
            for period in sorted({e.period for e in members})
        ]
        measure = MEASURES[trial["measure"]]
        name = self._option("measure", measure.name) + (f" ({measure.unit})" * bool(measure.unit))
        return (
            "<table style='width:100%;max-width:40em;table-layout:fixed;border-collapse:separate;"
            "border-spacing:2px;text-align:center;line-height:1.25;font-size:min(16px,3.2vw)'>"
            "<caption style='caption-side:top;text-align:left;color:inherit;padding:.6em 0'>"
            f"{escape(self._say('legend', measure=name))}</caption>"
            f"{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"
        )
