"""The ``Drill`` widget: learning symbols, names, atomic numbers and places by heart."""

import os
from datetime import datetime
from typing import Any

import traitlets

from .._base import Json
from .._i18n import say
from .._lessons import ActivityBlock
from .._lessons.activities import SharedDrill
from ._base import Widget
from ._folders import read_save_dir, store_in
from ._picture import captioned


class Drill(Widget):
    """Practice in ``"symbols"``, ``"names"``, ``"numbers"`` or filling a blank ``"table"``.

    ``among`` is any set of elements, such as ``"1-20"``, ``"halogens"`` or ``"Fe Cu Zn"``. Students
    can change both on screen. Their work is saved in ``save_dir``, or nowhere if that is ``None``.
    The trait ``done`` says whether this student has finished a round of the whole of ``among``.
    """

    _bundle = "drill"
    _options = ("kind", "among", "save_dir", "lang")
    _page_may_set = ("lang",)

    done = traitlets.Bool(read_only=True)

    def __init__(
        self,
        kind: str = "symbols",
        among: object = "1-20",
        *,
        save_dir: str | os.PathLike[str] | None = "fugo_edu_answers",
        **options: Any,
    ) -> None:
        self._drill = SharedDrill(kind, among)
        self._block = ActivityBlock(
            "drill", self._drill, store_in(read_save_dir(save_dir)), "drill-"
        )
        super().__init__(**options)
        self._publish()

    def start_again(self) -> None:
        """Begin afresh for the next student. The last one's work stays, and can be chosen again."""
        with self._block.changing():
            self._drill.start_again()
        self._publish()

    def _answer(self, message: Json) -> Json:
        try:
            return self._block.handle(message, self.lang, datetime.now())
        finally:
            self._publish()

    def _publish(self) -> None:
        self._changed(None)  # first, so that a failing observer cannot leave the page behind
        self.set_trait("done", self._drill.done)

    def _draw(self) -> None:
        view = self._block.view(self.lang)
        self._static_data, self._view_state = view["staticData"], view["viewState"]

    def _picture(self) -> str:
        title = say(f"drill_page.drill_title_{self._view_state['kind']}", self.lang)
        return captioned(f"<b>{title}</b>", self.lang)

    def __repr__(self) -> str:
        return f"<Drill: {self._view_state['kind']}>"
