"""The teacher's page of a class room, inside a notebook."""

from html import escape
from typing import Any

from .._base import InputError, quote
from .._i18n import LANGUAGES, Phrase, language_button, say, section
from ._base import Checked, Widget


def _read_name(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise InputError(Phrase("teacher_page.widget_bad_name", value=quote(value)))
    return value


class Classroom(Widget):
    """Opens a room that students join from their own devices, and shows its controls.

    The same ``name`` gives the same room again. The room lives in the Jupyter server, which needs
    ``jupyter server extension enable fugo_edu.classroom``. The page talks to it directly, so a
    kernel restart does not disturb it, and no key or student's name reaches a saved notebook.
    """

    _bundle = "classroom"
    _options = ("name", "lang")

    name = Checked("", _read_name).tag(sync=True)

    def __init__(self, name: str = "", *, lang: str | None = None, **options: Any) -> None:
        super().__init__(name=name, lang=lang, **options)

    def _draw(self) -> None:
        # Only what is said before a room is open. The room sends the rest.
        self._static_data = {lang: _opening_labels(lang) for lang in LANGUAGES}

    def _picture(self) -> str:
        return f"<p>{escape(say('teacher_page.widget_still', self.lang))}</p>"


def _opening_labels(lang: str) -> dict[str, str]:
    own = {k: v for k, v in section("teacher_page", lang).items() if k.startswith("widget_")}
    return own | language_button(lang)
