"""A student sketches a trend, locks it in, and only then sees the real values over it."""

from html import escape
from itertools import pairwise
from pathlib import Path
from typing import Any

import traitlets

from ... import elements
from ..._base import InputError, Json, choose, entry, field_of, whole
from ..._i18n import Phrase, say, section
from ...charts import value_ticks
from ...elements import Curriculum, read_measure
from .._base import Widget, refusing
from ._panel import small_kit
from ._work_file import WorkFile

_FORMAT = {"format": "fugo_edu.sketch", "version": 1}
_LEVELS = 50  # of height, from zero to the top of the axis


class Sketch(Widget):
    """The first of ``cards`` is given, for scale. ``heights`` holds the student's other points.

    ``cards`` run from the weakest. ``top`` ends the axis, which would give the trend away if it
    were fitted to the data.
    """

    _bundle = "sketch"
    _options = ("lang", "heights")
    _page_may_set = ("heights",)

    heights = traitlets.Any(()).tag(sync=True)
    done = traitlets.Bool(read_only=True)

    def __init__(self, measure: str, cards: str, top: int, folder: Path | None, lang: str) -> None:
        self._measure = read_measure(measure)
        self._cards = [elements.get(symbol) for symbol in cards.split()]
        self._real = [self._value_of(card) for card in self._cards]
        self._top = whole("top", top, max(_LEVELS, *self._real), 100_000)
        about = {"measure": measure, "cards": [card.symbol for card in self._cards]}
        self._file = WorkFile(folder, "sketch", _FORMAT | about, "sketch")
        blank = (None,) * (len(self._cards) - 1)
        heights, is_locked = self._file.read(self._parse) or (blank, False)
        super().__init__(lang=lang, heights=heights)
        self.set_trait("done", is_locked)
        self._draw()

    def _value_of(self, card: elements.Element) -> int:
        value = self._measure.of(card)
        if value is None or value < 0:
            raise InputError(Phrase("sketch.no_value", symbol=card))
        return round(value)

    def _parse(self, saved: Json) -> tuple[tuple[int | None, ...], bool]:
        heights, is_locked = self._check(saved["heights"]), entry(saved, "locked", bool)
        if is_locked and None in heights:
            raise ValueError(heights)
        return heights, is_locked

    def _check(self, heights: object) -> tuple[int | None, ...]:
        if not isinstance(heights, list | tuple) or len(heights) != len(self._cards) - 1:
            raise InputError(Phrase("session.malformed", name="heights"))
        return tuple(None if h is None else whole("heights", h, 0, self._top) for h in heights)

    @traitlets.validate("heights")
    def _validate_heights(self, proposal: Any) -> tuple[int | None, ...]:
        with refusing():
            if self.done:
                raise InputError(Phrase("sketch.already_locked"))
            return self._check(proposal["value"])

    def _answer(self, message: Json) -> Json:
        if message.get("type") != "press":
            return super()._answer(message)
        choose("action", field_of(message, "action", str), ["lock"])
        if None in self.heights:
            missing = self._cards[self.heights.index(None) + 1]
            raise InputError(Phrase("sketch.unfinished", symbol=missing))
        with self.hold_trait_notifications():  # so that it is saved before the lesson goes on
            self.set_trait("done", True)
            self._changed(None)
        return {"file": None}

    def _changed(self, change: Any) -> None:
        if change is None or change["name"] == "heights":
            self._file.write({"heights": self.heights, "locked": self.done})
        super()._changed(change)

    def _draw(self) -> None:
        labels = {f"sketch_{key}": text for key, text in section("sketch", self.lang).items()}
        self._static_data = small_kit(self.lang, labels)
        self._view_state = {
            "title": self._measure.title(Curriculum(None, self.lang)),
            "unit": self._measure.unit,
            "symbols": [card.symbol for card in self._cards],
            "top": self._top,
            "step": self._top // _LEVELS,
            "ticks": [tick for tick in value_ticks([self._top]) if tick <= self._top],
            "real": self._real if self.done else self._real[:1],
            "locked": self.done,
            "said": self._comparison() if self.done else self._instruction(),
            "notice": self._file.notice and self._file.notice.say(self.lang),
        }

    def _instruction(self) -> str:
        key = "sketch.how" if None in self.heights else "sketch.ready"
        return say(key, self.lang, symbol=self._cards[0])

    def _comparison(self) -> str:
        """The shape is what counts, so each step is judged only on whether it rises or falls."""
        drawn = [self._real[0], *self.heights]
        steps = zip(pairwise(self._cards), _slopes(drawn), _slopes(self._real), strict=True)
        missed = [f"{a} → {b}" for (a, b), mine, real in steps if mine != real]
        if not missed:
            return say("sketch.all_match", self.lang)
        listed = say("sketch.comma", self.lang).join(missed)
        total = len(self.heights)
        return say("sketch.match", self.lang, right=total - len(missed), total=total, steps=listed)

    def _picture(self) -> str:
        return f"<p>{escape(self._view_state['title'])}: {escape(self._view_state['said'])}</p>"


def _slopes(values: list[int]) -> list[int]:
    return [(after > before) - (after < before) for before, after in pairwise(values)]


def make(*, lang: str, folder: Path | None, measure: str, cards: str, top: int) -> Sketch:
    return Sketch(measure, cards, top, folder, lang)
