"""A rack of test tubes in which halogens displace one another."""

from dataclasses import dataclass
from html import escape
from pathlib import Path

from ... import elements
from ..._base import Json, StaleError, entry, field_of
from ..._i18n import say
from .._base import Widget
from ._panel import small_kit
from ._work_file import WorkFile

# Fluorine would react with the water itself.
_HALOGENS = ("Cl", "Br", "I")
_FORMAT = {"format": "fugo_edu.rack", "version": 1}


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


_ROWS = [[_Tube(added, halide) for halide in ("", *_HALOGENS)] for added in _HALOGENS]
_TUBES = {tube.name: tube for row in _ROWS for tube in row}


def _parse(saved: Json) -> tuple[set[_Tube], _Tube | None, bool]:
    mixed = {name: _TUBES[name] for name in entry(saved, "mixed", list)}
    chosen = None if saved["chosen"] is None else mixed[saved["chosen"]]
    return set(mixed.values()), chosen, entry(saved, "explained", bool)


class Displacement(Widget):
    """Shows what a student would see, and says what it means only when asked."""

    _bundle = "displacement"
    _options = ("lang",)
    _chosen: _Tube | None

    def __init__(self, lang: str, folder: Path | None = None) -> None:
        self._rinse()
        self._file = WorkFile(folder, "rack", _FORMAT, "displacement")
        if saved := self._file.read(_parse):
            mixed, self._chosen, self._is_explained = saved
            self._mixed |= mixed
        super().__init__(lang=lang)

    def _rinse(self) -> None:
        self._mixed = {tube for tube in _TUBES.values() if not tube.halide}
        self._chosen = None
        self._is_explained = False

    def _answer(self, message: Json) -> Json:
        if message.get("type") != "press":
            return super()._answer(message)
        action = field_of(message, "action", str)
        if action in _TUBES:
            self._chosen, self._is_explained = _TUBES[action], False
            self._mixed.add(self._chosen)
        elif action == "explain" and self._chosen:
            self._is_explained = True
        elif action == "rinse":
            self._rinse()
        else:
            raise StaleError
        self._save()
        self._changed(None)
        return {"file": None}

    def _save(self) -> None:
        mixed = [name for name, tube in _TUBES.items() if tube in self._mixed]
        chosen = self._chosen and self._chosen.name
        self._file.write({"mixed": mixed, "chosen": chosen, "explained": self._is_explained})

    def _say(self, key: str, **values: object) -> str:
        return say(f"displacement.{key}", self.lang, **values)

    def _mixture(self, tube: _Tube) -> str:
        held = self._say(f"salt_{tube.halide}" if tube.halide else "water")
        return self._say("mixture", added=self._say(f"bottle_{tube.added}"), held=held)

    def _color(self, tube: _Tube) -> str:
        return self._say(f"color_{tube.free_halogen}" if tube in self._mixed else "untested")

    def _observation(self, tube: _Tube) -> str:
        return self._say("seen", mixture=self._mixture(tube), color=self._color(tube))

    def _explanation(self, tube: _Tube) -> str:
        if not tube.halide:
            key = "control"
        elif tube.halide == tube.added:
            key = "same_element"
        else:
            key = "displaced" if tube.reacts else "not_displaced"
        return self._say(key, added=tube.added, halide=tube.halide)

    def _tube(self, tube: _Tube) -> Json:
        return {
            "name": tube.name,
            "label": self._observation(tube),
            "color": self._color(tube),
            "halogen": tube.free_halogen if tube in self._mixed else None,
            "isChosen": tube == self._chosen,
        }

    def _draw(self) -> None:
        tube = self._chosen
        self._static_data = small_kit(self.lang, {})
        said = [self._observation(tube) if tube else self._say("start")]
        if tube and self._is_explained:
            said.append(self._explanation(tube))
            if tube.reacts:
                said.append(f"{tube.added}₂ + 2K{tube.halide} → 2K{tube.added} + {tube.halide}₂")
        if self._file.notice:
            said.append(self._file.notice.say(self.lang))
        self._view_state = {
            "words": {key: self._say(key) for key in ("title", "explain", "rinse")},
            "columns": [
                ["H₂O", self._say("water")],
                *([f"K{symbol}", self._say(f"salt_{symbol}")] for symbol in _HALOGENS),
            ],
            "rows": [
                {
                    "formula": f"{added}₂",
                    "label": self._say(f"bottle_{added}"),
                    "tubes": [self._tube(each) for each in row],
                }
                for added, row in zip(_HALOGENS, _ROWS, strict=True)
            ],
            "said": said,
            "canExplain": tube is not None and not self._is_explained,
        }

    def _picture(self) -> str:
        seen = [self._observation(tube) for tube in _TUBES.values() if tube in self._mixed]
        return "".join(f"<p>{escape(line)}</p>" for line in seen)


def make(*, lang: str, folder: Path | None) -> Displacement:
    return Displacement(lang, folder)
