"""The sketch: a student draws a trend, locks it in, and only then sees the real values."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import Any

from ... import elements
from ..._base import Format, InputError, Json, choose, entry, field_of, whole
from ..._i18n import Phrase, say, section
from ...charts import value_ticks
from ...elements import Curriculum, read_measure
from .._activity import Activity, Documents, Row, labels_only
from .._store import Series

_LEVELS = 50  # of height, from zero to the top of the axis


class Sketch(Activity):
    """A graph that the student draws.

    ``cards`` run from the weakest. The first is given, for scale, and the student adds the rest.

    ``top`` ends the axis, which would give the trend away if it were fitted to the data.
    """

    component = "sketch"

    def __init__(self, measure: str, cards: str, top: int) -> None:
        self._measure = read_measure(measure)
        self._cards = [elements.get(symbol) for symbol in cards.split()]
        self._real = [self._value_of(card) for card in self._cards]
        if len(self._cards) < 2:
            raise InputError(Phrase("sketch.few_cards"))
        if max(self._real) < _LEVELS / 2:  # heights are whole numbers
            raise InputError(Phrase("sketch.small_values", least=_LEVELS // 2))
        self._top = whole("top", top, max(_LEVELS, *self._real), 100_000)
        self._subject = {"measure": measure, "cards": [card.symbol for card in self._cards]}
        self._series = Series("sketch", Format("fugo_edu.sketch", 1))
        self._heights: list[int | None] = [None] * (len(self._cards) - 1)
        self._is_begun = self._is_locked = False

    def _value_of(self, card: elements.Element) -> int:
        value = self._measure.of(card)
        if value is None or value < 0:
            raise InputError(Phrase("sketch.no_value", symbol=card))
        return round(value)

    @property
    def done(self) -> bool:
        return self._is_locked

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        if message.get("type") == "set":
            if self._is_locked:
                raise InputError(Phrase("sketch.already_locked"))
            self._heights = self._checked(field_of(message, "changes", dict).get("heights"))
            self._is_begun = True
            return {}
        if message.get("type") != "press":
            return super().handle(message, lang, now)
        choose("action", field_of(message, "action", str), ["lock"])
        if None in self._heights:
            missing = self._cards[self._heights.index(None) + 1]
            raise InputError(Phrase("sketch.unfinished", symbol=missing))
        self._is_locked = True
        return {"file": None}

    def _checked(self, heights: object) -> list[int | None]:
        if not isinstance(heights, list) or len(heights) != len(self._heights):
            raise InputError(Phrase("session.malformed", name="heights"))
        return [None if h is None else whole("heights", h, 0, self._top) for h in heights]

    def dump(self) -> Documents:
        if not self._is_begun:
            return {}
        return self._series.dump(**self._subject, heights=self._heights, locked=self._is_locked)

    def restore(self, documents: Documents) -> None:
        if saved := self._series.read(documents, self._parse):
            self._heights, self._is_locked = saved
            self._is_begun = True

    def _parse(self, saved: Mapping[str, Any]) -> tuple[list[int | None], bool]:
        heights, is_locked = self._checked(saved["heights"]), entry(saved, "locked", bool)
        is_of_other_cards = any(saved[key] != value for key, value in self._subject.items())
        if is_of_other_cards or (is_locked and None in heights):
            raise ValueError(saved)
        return heights, is_locked

    def static_data(self, lang: str) -> Json:
        return labels_only(lang, {f"sketch_{k}": v for k, v in section("sketch", lang).items()})

    def view(self, lang: str) -> Json:
        return {
            "title": self._title(lang),
            "unit": self._measure.unit,
            "symbols": [card.symbol for card in self._cards],
            "top": self._top,
            "step": self._top // _LEVELS,
            "ticks": [tick for tick in value_ticks([self._top]) if tick <= self._top],
            "real": self._real if self._is_locked else self._real[:1],
            "locked": self._is_locked,
            "said": self._comparison(lang) if self._is_locked else self._instruction(lang),
            "notice": None if self._is_begun else self._series.notice(lang),
            "values": {"heights": self._heights},
        }

    def overlaid(self, sketches: Sequence["Sketch"], lang: str, *, with_real: bool) -> Json:
        """This graph, with the lines of those of ``sketches`` that are locked in."""
        axes = {key: self.view(lang)[key] for key in ("title", "unit", "symbols", "top", "ticks")}
        # Sorted, so that their order says nothing of who drew them.
        lines = sorted([self._real[0], *own._heights] for own in sketches if own.done)
        return axes | {"lines": lines, "real": self._real if with_real else None}

    def work(self, lang: str) -> list[Row]:
        points = zip(self._cards[1:], self._heights, strict=True)
        drawn = say("language.comma", lang).join(f"{card} {height}" for card, height in points)
        return [Row(self._title(lang), drawn if self._is_locked else None)]

    def _title(self, lang: str) -> str:
        return self._measure.title(Curriculum(None, lang))

    def _instruction(self, lang: str) -> str:
        key = "sketch.how" if None in self._heights else "sketch.ready"
        return say(key, lang, symbol=self._cards[0])

    def _comparison(self, lang: str) -> str:
        """The shape is what counts, so each step is judged only on whether it rises or falls."""
        drawn = [self._real[0], *(height or 0 for height in self._heights)]
        steps = zip(pairwise(self._cards), _slopes(drawn), _slopes(self._real), strict=True)
        missed = [f"{a} → {b}" for (a, b), mine, real in steps if mine != real]
        if not missed:
            return say("sketch.all_match", lang)
        listed, total = say("language.comma", lang).join(missed), len(self._heights)
        return say("sketch.match", lang, right=total - len(missed), total=total, steps=listed)


def _slopes(values: list[int]) -> list[int]:
    return [(after > before) - (after < before) for before, after in pairwise(values)]
