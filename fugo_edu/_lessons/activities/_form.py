"""A base for activities that are a few words, menus and buttons, and need no component."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from ..._base import Json, StaleError, choose, field_of
from ..._i18n import section
from .._activity import Activity, labels_only


@dataclass(frozen=True)
class Menu:
    label: str
    value: str
    options: Mapping[str, str]  # each value's label


@dataclass(frozen=True)
class Form:
    heading: str = ""
    text: str = ""
    steps: list[tuple[str, str]] = field(default_factory=list)  # each label and its state
    menus: Mapping[str, Menu] = field(default_factory=dict)
    code: str = ""
    buttons: Mapping[str, str] = field(default_factory=dict)  # each action's label
    primary: str = ""


class FormActivity(Activity):
    """An activity made of words, menus and buttons.

    Only what ``form`` offers now can be chosen or pressed.
    """

    component = "form"

    def form(self, lang: str) -> Form:
        raise NotImplementedError

    def press(self, action: str, lang: str) -> None:
        raise NotImplementedError

    def choose(self, menu: str, value: str) -> None:
        raise NotImplementedError

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        kind, form = message.get("type"), self.form(lang)
        if kind == "press":
            if (action := field_of(message, "action", str)) not in form.buttons:
                raise StaleError
            self.press(action, lang)
            return {"file": None}
        if kind == "choose":
            name = choose("name", message.get("name"), form.menus)
            self.choose(name, choose(name, message.get("value"), form.menus[name].options))
            return {}
        return super().handle(message, lang, now)

    def static_data(self, lang: str) -> Json:
        labels = section("lesson", lang)
        return labels_only(lang, {key: labels[key] for key in labels if key.startswith("step_")})

    def view(self, lang: str) -> Json:
        form = self.form(lang)
        return {
            "heading": form.heading,
            "text": form.text,
            "steps": [list(step) for step in form.steps],
            "menus": [
                {
                    "name": name,
                    "label": menu.label,
                    "value": menu.value,
                    "options": [list(option) for option in menu.options.items()],
                }
                for name, menu in form.menus.items()
            ],
            "code": form.code,
            "buttons": [[a, label, a == form.primary] for a, label in form.buttons.items()],
            "notice": None,
        }
