"""How Genso Fugo is shown on a page."""

from collections.abc import Sequence
from typing import Any

from ... import _session, elements, genso
from ..._base import Json
from ..._climbing import Move, cards_to_give, referee_of
from ..._i18n import Phrase, say
from ..._session import Settings, board, details, standings, static_data, why
from ...genso import Result, View, rank_name


class Presenter(_session.Presenter[genso.Game, View]):
    def static_data(self, lang: str, curriculum: str | None = None) -> Json:
        rules = self.game.rules
        tops = " ".join(elements.get(n).symbol for n in sorted(referee_of(self.game).ranking.tops))
        applies = {
            "how.goal": True,
            "how.by_position" if rules.rank_by == "position" else "how.by_value": True,
            "how.combinations" if rules.combinations else "how.singles": True,
            "how.all_pass": True,
            "how.tops": bool(tops),
            "how.supernova": rules.combinations and rules.supernova,
            "how.wilds": True,
            "how.exchange" if rules.exchange else "how.no_exchange": True,
            "page.rank_is_a_rule": True,
        }
        how = [
            say(key, lang, ranking=rank_name(rules), tops=tops) for key in applies if applies[key]
        ]
        return static_data(referee_of(self.game), lang, how_to_play=how, curriculum=curriculum)

    def board(self, view: View, names: Sequence[str], settings: Settings, shown: bool) -> Json:
        lang, curriculum = settings.lang, settings.curriculum
        return board(referee_of(view), view.field, view.supernova, lang, shown, curriculum)

    def lead_prompt(self) -> Phrase:
        return Phrase("log.your_lead" if self.game.rules.combinations else "log.your_lead_single")

    def judge(self, view: View, move: Move[Any], lang: str) -> Json:
        return {"ok": None, "text": say("log.declare", lang), "readings": []}

    def standing(self, view: View, seat: int, settings: Settings) -> str:
        return _title(self.game.results[-1], seat, settings) if cards_to_give(view) else ""

    def inspect(self, view: View, symbol: str, settings: Settings, shown: bool) -> Json:
        element, tells = elements.get(symbol), shown and view.field is not None
        words = settings.lang, settings.curriculum
        reason = (
            why(referee_of(view), element, view.field, view.supernova, *words) if tells else None
        )
        return {"details": details(element, *words), "why": reason}

    def results(self, names: Sequence[str], settings: Settings) -> Json:
        finished = self.game.results
        result, seats = finished[-1], len(names)
        return {
            "note": say("log.stopped", settings.lang) if result.stopped else None,
            "places": [
                {
                    "seat": seat,
                    "place": place + 1,
                    "title": _title(result, seat, settings),
                    "height": round(1 - place / seats, 2),
                    "forfeit": None,
                }
                for place, seat in enumerate(result.order)
            ],
            "standings": standings(result.order, self.game.standings, lowest_leads=True),
            "standingsNote": say("log.sum_of_places", settings.lang, count=len(finished)),
            "target": None,
            "winner": None,
        }


def _title(result: Result, seat: int, settings: Settings) -> str:
    style = "neutral_" if settings.neutral_titles else ""
    return say(f"log.{style}{result.titles[seat]}", settings.lang)
