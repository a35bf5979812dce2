"""Build a three-line bot from menus, and measure it in both games."""

import math
import random
from pathlib import Path
from typing import ClassVar

import ipywidgets

from ..._base import Json
from ..._i18n import say
from ...bots import Estimate
from ...charts import Dot, Scale, draw
from ._bench import Bench, markdown_table
from ._bot_lines import LINES, SCORED_BY, SEATS, measure, source
from ._output import figure, prose

_DEALS = ("40", "160")  # four times the deals halves an interval
_SHOWN = 6


def make(*, lang: str, folder: Path | None) -> ipywidgets.Widget:
    return BotBuilder(lang, folder).box


def verdict(game: str, mean: float, margin: float) -> str:
    """Against par, which is what a bot no different from its opponents would average."""
    lead = mean - Scale(SCORED_BY[game], SEATS).par
    if abs(lead) <= margin:
        return "unclear"
    return "better" if (lead > 0) == (SCORED_BY[game] == "points") else "worse"


class BotBuilder(Bench):
    _area = "bot_builder"
    _choices: ClassVar = {**{line: tuple(LINES[line]) for line in LINES}, "deals": _DEALS}

    def _option(self, menu: str, value: str) -> str:
        if menu == "deals":
            return self._say("deal_count", count=value)
        return self._say(f"{'wait' if menu == 'wait' else 'play'}_{value}")

    def _status(self) -> str:
        if not self._is_tested():
            return self._say("ready")
        said = {g: self._say(verdict(g, *self._trials[-1][g])) for g in SCORED_BY}
        return self._say("tested", number=len(self._trials), **said)

    def _code(self) -> str:
        return source(self._chosen)

    def _measure(self) -> Json:
        # New shuffles every time, so that a repeat is a real repeat.
        deals, seed = int(self._chosen["deals"]), random.randrange(2**32)
        found = {game: measure(self._chosen, game, deals, seed) for game in SCORED_BY}
        return {"seed": seed} | {game: [e.mean, e.margin] for game, e in found.items()}

    def _is_whole(self, trial: Json) -> bool:
        pairs = [trial[game] for game in SCORED_BY]
        numbers = [number for mean, margin in pairs for number in (mean, margin)]
        are_real = all(isinstance(number, float) and math.isfinite(number) for number in numbers)
        return super()._is_whole(trial) and are_real

    def _results(self) -> list[ipywidgets.Widget]:
        latest = list(enumerate(self._trials, 1))[-_SHOWN:]
        charts = [self._chart(game, latest) for game in SCORED_BY]
        for chart in charts:
            chart.layout = {"flex": "1 1 20em", "min_width": "0", "overflow": "hidden"}
        head = [self._say(name) for name in ("column_bot", "column_result")]
        rows = [self._row(number, trial) for number, trial in latest]
        return [
            ipywidgets.Box(charts, layout={"flex_flow": "row wrap"}),
            prose(markdown_table(head, rows)),
        ]

    def _chart(self, game: str, trials: list[tuple[int, Json]]) -> ipywidgets.Widget:
        dots = [
            Dot(self._say("number", number=n), Estimate(t[game][0], t[game][1], int(t["deals"])))
            for n, t in trials
        ]
        scale, title = Scale(SCORED_BY[game], SEATS), say(f"game.{game}", self.lang)
        return figure(draw(dots, scale, title, self._say("whiskers"), self.lang))

    def _row(self, number: int, trial: Json) -> list[str]:
        recipe = " / ".join(self._option(line, trial[line]) for line in LINES)
        results = []
        for game, column in SCORED_BY.items():
            mean, margin = map(Scale(column, SEATS).write, trial[game])
            said = self._say(verdict(game, *trial[game]))
            results.append(self._say(f"result_{game}", mean=mean, margin=margin, verdict=said))
        title = self._say("row", number=number, deals=trial["deals"])
        return [f"{title}<br>{recipe}", "<br>".join(results)]
