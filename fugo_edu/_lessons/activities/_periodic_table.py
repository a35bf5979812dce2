"""The periodic table, marked by what beats the field or coloured by a property."""

from datetime import datetime
from typing import ClassVar

from ... import _climbing
from ..._base import InputError, Json, as_int, choose, field_of, flag, quote, whole
from ..._i18n import Phrase
from ..._session import board, details, why
from ._coloring import COLORINGS, coloring, coloring_name
from ._explorer import CARDS, CURRICULUM, RULES, SWITCH, Explorer, Option

_COLDEST, _HOTTEST = -273.15, 6000
_LAST_YEAR = 2025


def _read_coloring(name: str, value: object) -> str | None:
    return None if value is None else choose(name, value, COLORINGS)


def _read_temperature(_: str, value: object) -> float:
    degrees = value if isinstance(value, float) else as_int(value)
    if degrees is not None and _COLDEST <= degrees <= _HOTTEST:
        return degrees
    limits = {"low": _COLDEST, "high": _HOTTEST}
    raise InputError(Phrase("explore.bad_temperature", value=quote(value), **limits))


class TableExplorer(Explorer):
    component = "periodic_table"
    options: ClassVar = {
        "field": CARDS,
        "supernova": SWITCH,
        "compare": SWITCH,
        "selected": CARDS,
        "show_marks": Option(True, flag),
        "color_by": Option(None, _read_coloring),
        "temperature": Option(25, _read_temperature),
        "year": Option(_LAST_YEAR, lambda name, value: whole(name, value, 1, 2100)),
        "curriculum": CURRICULUM,
        "rules": RULES,
    }

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        if field_of(message, "type", str) != "combine":
            return super().handle(message, lang, now)
        cards = field_of(message, "cards", str)
        verdict = _climbing.judge_any(self.referee, cards, None, False)
        if verdict:
            self._change({"field": cards})
        return {"ok": bool(verdict), "text": verdict._phrase.say(lang)}

    def drawing(self, lang: str) -> Json:
        referee, field, cards = self.referee, self.field, self.selected
        faces = [card.element for card in cards if card.element]
        shown, curriculum = self.values["show_marks"], self.values["curriculum"]
        rules, words = referee.rules, self.curriculum(lang)
        # Both orders are sent, so that the supernova switch needs no round trip.
        return {
            "field": self.values["field"],
            "showMarks": shown,
            "allows": {"combinations": rules.combinations, "supernova": rules.supernova},
            "boards": [board(referee, field, n, lang, shown, curriculum) for n in (False, True)],
            "details": details(faces[-1], lang, curriculum) if faces else None,
            "why": [self._why(nova, lang) for nova in (False, True)] if cards else [],
            "colorings": [[name, coloring_name(name, words)] for name in COLORINGS],
            "coloring": self._coloring(lang),
        }

    def _coloring(self, lang: str) -> Json | None:
        if (name := self.values["color_by"]) is None:
            return None
        when = {option: self.values[option] for option in ("temperature", "year")}
        return coloring(name, self.referee.ranking, self.curriculum(lang), **when)

    def _why(self, supernova: bool, lang: str) -> Json:
        cards, curriculum = self.selected, self.values["curriculum"]
        if len(cards) == 1 and cards[0].element:
            return why(self.referee, cards[0].element, self.field, supernova, lang, curriculum)
        verdict = self.referee.judge(_climbing.Move("play", cards), self.field, supernova)
        return {"ok": bool(verdict), "text": self.curriculum(lang).say(verdict._phrase)}
