"""A lesson's own controls: the bar at the top, and the notice on a closed part."""

from collections.abc import Callable
from dataclasses import dataclass

from .._base import Json
from .._i18n import Phrase, say
from .activities import Form, FormActivity


@dataclass
class Bar(FormActivity):
    """Shows how far the student is, downloads their answers, and starts again."""

    steps: Callable[[str], list[tuple[str, str]]]
    download: Callable[[str], Json]
    start_again: Callable[[], None]
    is_saved: bool
    _is_confirming: bool = False

    def form(self, lang: str) -> Form:
        if self._is_confirming:
            text, actions = "again_ask", ("cancel", "again_yes")
        else:
            text, actions = "saved" if self.is_saved else "not_saved", ("download", "again")
        return Form(
            text=say(f"lesson.{text}", lang),
            steps=self.steps(lang),
            buttons={action: say(f"lesson.{action}", lang) for action in actions},
            primary="again_yes",
        )

    def press(self, action: str, lang: str) -> Json | None:
        self._is_confirming = action == "again"
        if action == "again_yes":
            self.start_again()
        return self.download(lang) if action == "download" else None


@dataclass
class ClosedPart(FormActivity):
    waits_for: Phrase  # the heading of the part before
    skip: Callable[[], None]

    def form(self, lang: str) -> Form:
        text = say("lesson.closed", lang, heading=self.waits_for)
        return Form(text=text, buttons={"skip": say("lesson.skip", lang)})

    def press(self, action: str, lang: str) -> None:
        self.skip()
