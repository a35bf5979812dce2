"""The teacher's demonstration table."""

from typing import Any

from .. import _climbing
from .._base import InputError, Json, as_int, choose, field_of, flag, quote, whole
from .._i18n import Phrase
from .._lessons.activities import COLORINGS, coloring, coloring_name
from .._session import board, details, static_data, why
from ..elements import Curriculum, read_curriculum
from ._base import Checked
from ._field import FieldWidget, as_notation, read_cards
from ._picture import coloring_picture, table_picture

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


class PeriodicTable(FieldWidget):
    """All 118 elements, marked by whether they beat ``field`` in Genso Fugo.

    Every keyword is a trait. ``field`` and ``selected`` take anything in the notation and hold it
    as text, ``""`` when empty. ``compare`` shows normal order beside supernova order, and
    ``show_marks=False`` hides the answer while a class predicts.

    ``color_by`` is ``"category"``, ``"block"``, a measure as in ``charts.trend``, ``"state"`` at
    ``temperature`` (°C), ``"discovery"`` up to ``year``, ``"origin"`` or ``"card_rank"``. With
    ``None``, the cards that lose fade. ``curriculum`` is ``"iupac"``, ``"gcse"`` or ``"japanese"``,
    and with ``None`` follows the language.
    """

    _bundle = "periodic_table"
    _page_may_set = (
        "field",
        "supernova",
        "compare",
        "selected",
        "show_marks",
        "color_by",
        "temperature",
        "year",
        "curriculum",
        "lang",
    )
    _options = (*_page_may_set, "rules")

    compare = Checked(False, flag).tag(sync=True)
    selected = Checked("", as_notation).tag(sync=True)
    show_marks = Checked(True, flag).tag(sync=True)
    color_by = Checked(None, _read_coloring).tag(sync=True)
    temperature = Checked(25, _read_temperature).tag(sync=True)
    year = Checked(_LAST_YEAR, lambda name, v: whole(name, v, 1, 2100)).tag(sync=True)
    curriculum = Checked(None, read_curriculum).tag(sync=True)

    def __init__(self, field: object = None, **options: Any) -> None:
        super().__init__(field=field, **options)

    def _draw(self) -> None:
        referee, field = self._referee, self._field
        cards = read_cards(self.selected)
        faces = [card.element for card in cards if card.element]
        lang, curriculum = self.lang, self.curriculum
        words = Curriculum(curriculum, lang)
        self._static_data = static_data(referee, lang, curriculum=curriculum)
        # Both orders are sent, so that the supernova switch needs no round trip.
        self._view_state = {
            "field": self.field,
            "showMarks": self.show_marks,
            "allows": {"combinations": self.rules.combinations, "supernova": self.rules.supernova},
            "boards": [
                board(referee, field, n, lang, self.show_marks, curriculum) for n in (False, True)
            ],
            "details": details(faces[-1], lang, curriculum) if faces else None,
            "why": [self._why(nova) for nova in (False, True)] if cards else [],
            "colorings": [[name, coloring_name(name, words)] for name in COLORINGS],
            "coloring": self._coloring(words),
        }

    def _coloring(self, words: Curriculum) -> Json | None:
        if self.color_by is None:
            return None
        ranking = self._referee.ranking
        return coloring(self.color_by, ranking, words, temperature=self.temperature, year=self.year)

    def _why(self, supernova: bool) -> Json:
        cards = read_cards(self.selected)
        if len(cards) == 1 and cards[0].element:
            element = cards[0].element
            return why(self._referee, element, self._field, supernova, self.lang, self.curriculum)
        verdict = self._referee.judge(_climbing.Move("play", cards), self._field, supernova)
        text = Curriculum(self.curriculum, self.lang).say(verdict._phrase)
        return {"ok": bool(verdict), "text": text}

    def _answer(self, message: Json) -> Json:
        if field_of(message, "type", str) != "combine":
            return super()._answer(message)
        cards = field_of(message, "cards", str)
        verdict = _climbing.judge_any(self._referee, cards, None, False)
        if verdict:
            self.field = cards
        return {"ok": bool(verdict), "text": verdict.explain(self.lang)}

    def _picture(self) -> str:
        boards, groups = self._view_state["boards"], self._static_data["groups"]
        if self.color_by:
            return coloring_picture(self._view_state["coloring"], groups, self.lang)
        return table_picture(
            boards if self.compare else [boards[self.supernova]], self.lang, groups
        )
