"""A few words, menus and buttons, in the look of the other widgets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from typing import ClassVar

from ..._base import Json, StaleError, choose, field_of
from ..._i18n import section
from .._base import Widget


@dataclass(frozen=True)
class Menu:
    label: str
    value: str
    options: Mapping[str, str]  # each value's label


@dataclass(frozen=True)
class Content:
    heading: str = ""
    text: str = ""
    steps: list[tuple[str, str]] = field(default_factory=list)
    menus: Mapping[str, Menu] = field(default_factory=dict)
    code: str = ""
    buttons: Mapping[str, str] = field(default_factory=dict)  # each action's label
    primary: str = ""


def small_kit(lang: str, own_labels: Mapping[str, str]) -> Json:
    """For a widget that draws no elements."""
    page = section("page", lang)
    labels = {name: page[name] for name in ("kernel_gone", "kernel_slow", "close")}
    return {"lang": lang, "labels": {**labels, **own_labels}, "elements": []}


class Panel(Widget):
    """Only what ``_content`` offers now can be chosen or pressed."""

    _bundle = "panel"
    _options: ClassVar[tuple[str, ...]] = ("lang",)

    def _content(self) -> Content:
        raise NotImplementedError

    def _press(self, action: str) -> Json | None:
        """May return the ``name`` and ``text`` of a file to download."""
        raise NotImplementedError

    def _choose(self, name: str, value: str) -> None:
        raise NotImplementedError

    def _answer(self, message: Json) -> Json:
        kind, content = message.get("type"), self._content()
        reply: Json = {}
        if kind == "press":
            if (action := field_of(message, "action", str)) not in content.buttons:
                raise StaleError
            reply = {"file": self._press(action)}
        elif kind == "choose":
            name = choose("name", message.get("name"), content.menus)
            self._choose(name, choose(name, message.get("value"), content.menus[name].options))
        else:
            return super()._answer(message)
        self._changed(None)
        return reply

    def _draw(self) -> None:
        content = self._content()
        steps = {k: v for k, v in section("lesson", self.lang).items() if k.startswith("step_")}
        self._static_data = small_kit(self.lang, steps)
        self._view_state = {
            "heading": content.heading,
            "text": content.text,
            "steps": [list(step) for step in content.steps],
            "menus": [
                {
                    "name": name,
                    "label": menu.label,
                    "value": menu.value,
                    "options": [list(option) for option in menu.options.items()],
                }
                for name, menu in content.menus.items()
            ],
            "code": content.code,
            "buttons": [[a, label, a == content.primary] for a, label in content.buttons.items()],
        }

    def _picture(self) -> str:
        return f"<p>{escape(self._view_state['heading'] or self._view_state['text'])}</p>"
