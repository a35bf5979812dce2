"""The ``Drill`` widget: learning symbols, names, atomic numbers and places by heart."""

import os
from typing import Any

from .._i18n import say
from .._lessons.activities import SharedDrill
from ._picture import captioned
from ._saved_activity import SavedActivityWidget


class Drill(SavedActivityWidget):
    """Practice in ``"symbols"``, ``"names"``, ``"numbers"`` or filling a blank ``"table"``.

    ``among`` is any set of elements, such as ``"1-20"``, ``"halogens"`` or ``"Fe Cu Zn"``. Students
    can change both on screen. Their work is saved in ``save_dir``, or nowhere if that is ``None``.
    The trait ``done`` says whether this student has finished a round of the whole of ``among``.
    """

    _bundle = "drill"
    _options = ("kind", "among", "save_dir", "lang")

    def __init__(
        self,
        kind: str = "symbols",
        among: object = "1-20",
        *,
        save_dir: str | os.PathLike[str] | None = "fugo_edu_answers",
        **options: Any,
    ) -> None:
        self._drill = SharedDrill(kind, among)
        super().__init__(self._drill, self._drill.prefix, save_dir, options)

    def start_again(self) -> None:
        """Begin afresh for the next student. The last one's work stays, and can be chosen again."""
        with self._block.changing():
            self._drill.start_again()
        self._publish()

    def _picture(self) -> str:
        title = say(f"drill_page.drill_title_{self._view_state['kind']}", self.lang)
        return captioned(f"<b>{title}</b>", self.lang)

    def __repr__(self) -> str:
        return f"<Drill: {self._view_state['kind']}>"
