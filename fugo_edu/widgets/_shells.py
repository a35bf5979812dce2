"""Electron shells beside the table, one element at a time."""

from html import escape
from typing import Any

from .. import elements
from .._base import whole
from .._lessons.activities import LAST_STEP, step
from .._session import static_data
from ..elements import Curriculum, read_curriculum
from ..genso import referee_for
from ._base import Checked, Widget
from ._picture import captioned


def _read_number(name: str, value: Any) -> int:
    number = elements.get(value).number if isinstance(value, str | elements.Element) else value
    return whole(name, number, 1, LAST_STEP)


class Shells(Widget):
    """Steps from H to Ca, adding a proton and an electron, as shells and position change together.

    Every keyword is a trait. ``number`` takes 1 to 20, or one of those elements.
    """

    _bundle = "shells"
    _options = _page_may_set = ("number", "curriculum", "lang")

    number = Checked(1, _read_number).tag(sync=True)
    curriculum = Checked(None, read_curriculum).tag(sync=True)

    def __init__(self, number: object = 1, **options: Any) -> None:
        super().__init__(number=number, **options)

    def _draw(self) -> None:
        words = Curriculum(self.curriculum, self.lang)
        self._static_data = static_data(referee_for(None), self.lang, curriculum=self.curriculum)
        # Every step is sent, so that stepping needs no round trip.
        self._view_state = {"steps": [step(element, words) for element in elements.ALL[:LAST_STEP]]}

    def _picture(self) -> str:
        shown = self._view_state["steps"][self.number - 1]
        lines = [shown["atom"]["label"], *shown["lines"]]
        return captioned("".join(f"<p>{escape(line)}</p>" for line in lines), self.lang)
