"""A rack of test tubes in which halogens displace one another."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ... import elements
from ..._base import Format, Json, StaleError, entry, field_of
from ..._i18n import say
from .._activity import Activity, Documents, Row
from .._store import Series

# Fluorine would react with the water itself.
_HALOGENS = ("Cl", "Br", "I")


def _say(key: str, lang: str, **values: object) -> str:
    return say(f"displacement.{key}", lang, **values)


@dataclass(frozen=True)
class _Tube:
    added: str
    halide: str  # of the potassium salt in the tube; empty for plain water

    @property
    def name(self) -> str:
        return f"{self.added}-{self.halide or 'water'}"

    @property
    def reacts(self) -> bool:
        """A halogen takes electrons from the ions of any halogen below it."""
        return bool(self.halide) and (
            elements.get(self.added).period < elements.get(self.halide).period
        )

    @property
    def free_halogen(self) -> str:
        """The ions are colourless, so this alone colours the tube."""
        return self.halide if self.reacts else self.added

    def mixture(self, lang: str) -> str:
        held = _say(f"salt_{self.halide}" if self.halide else "water", lang)
        return _say("mixture", lang, added=_say(f"bottle_{self.added}", lang), held=held)

    def explanation(self, lang: str) -> list[str]:
        if not self.halide:
            key = "control"
        elif self.halide == self.added:
            key = "same_element"
        else:
            key = "displaced" if self.reacts else "not_displaced"
        words = _say(key, lang, added=self.added, halide=self.halide)
        equation = f"{self.added}₂ + 2K{self.halide} → 2K{self.added} + {self.halide}₂"
        return [words, equation] if self.reacts else [words]


_ROWS = [[_Tube(added, halide) for halide in ("", *_HALOGENS)] for added in _HALOGENS]
_TUBES = {tube.name: tube for row in _ROWS for tube in row}
_CONTROLS = frozenset(row[0] for row in _ROWS)


def _parse(saved: Mapping[str, Any]) -> tuple[frozenset[_Tube], _Tube | None, bool]:
    mixed = {name: _TUBES[name] for name in entry(saved, "mixed", list)}
    chosen = None if saved["chosen"] is None else mixed[saved["chosen"]]
    return _CONTROLS.union(mixed.values()), chosen, entry(saved, "explained", bool)


class Displacement(Activity):
    """Shows what a student would see, and says what it means only when asked."""

    component = "displacement"

    def __init__(self) -> None:
        self._series = Series("rack", Format("fugo_edu.rack", 1))
        self._is_begun = False
        self._rinse()

    def _rinse(self) -> None:
        self._mixed = _CONTROLS
        self._chosen: _Tube | None = None
        self._is_explained = False

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        if message.get("type") != "press":
            return super().handle(message, lang, now)
        action = field_of(message, "action", str)
        if action in _TUBES:
            self._chosen, self._is_explained = _TUBES[action], False
            self._mixed |= {self._chosen}
        elif action == "explain" and self._chosen:
            self._is_explained = True
        elif action == "rinse":
            self._rinse()
        else:
            raise StaleError
        self._is_begun = True
        return {"file": None}

    def dump(self) -> Documents:
        if not self._is_begun:
            return {}
        mixed = [name for name, tube in _TUBES.items() if tube in self._mixed]
        chosen = self._chosen and self._chosen.name
        return self._series.dump(mixed=mixed, chosen=chosen, explained=self._is_explained)

    def restore(self, documents: Documents) -> None:
        if saved := self._series.read(documents, _parse):
            self._mixed, self._chosen, self._is_explained = saved
            self._is_begun = True

    def view(self, lang: str) -> Json:
        tube = self._chosen
        said = [self._observation(tube, lang) if tube else _say("start", lang)]
        return {
            "words": {key: _say(key, lang) for key in ("title", "explain", "rinse")},
            "columns": [
                ["H₂O", _say("water", lang)],
                *([f"K{symbol}", _say(f"salt_{symbol}", lang)] for symbol in _HALOGENS),
            ],
            "rows": [
                {
                    "formula": f"{added}₂",
                    "label": _say(f"bottle_{added}", lang),
                    "tubes": [self._tube(each, lang) for each in row],
                }
                for added, row in zip(_HALOGENS, _ROWS, strict=True)
            ],
            "said": said + (tube.explanation(lang) if tube and self._is_explained else []),
            "canExplain": tube is not None and not self._is_explained,
            "notice": None if self._is_begun else self._series.notice(lang),
        }

    def work(self, lang: str) -> list[Row]:
        tried = [tube for tube in _TUBES.values() if tube in self._mixed - _CONTROLS]
        return [Row(tube.mixture(lang), self._color(tube, lang)) for tube in tried]

    def _color(self, tube: _Tube, lang: str) -> str:
        return _say(f"color_{tube.free_halogen}" if tube in self._mixed else "untested", lang)

    def _observation(self, tube: _Tube, lang: str) -> str:
        return _say("seen", lang, mixture=tube.mixture(lang), color=self._color(tube, lang))

    def _tube(self, tube: _Tube, lang: str) -> Json:
        return {
            "name": tube.name,
            "label": self._observation(tube, lang),
            "color": self._color(tube, lang),
            "halogen": tube.free_halogen if tube in self._mixed else None,
            "isChosen": tube == self._chosen,
        }
