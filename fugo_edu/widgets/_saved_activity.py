"""The base class of widgets that run one activity by itself and save its work."""

import os
from datetime import datetime
from typing import Any

import traitlets

from .._base import Json
from .._lessons import Activity, ActivityBlock
from ._base import Widget
from ._folders import read_save_dir, store_in


class SavedActivityWidget(Widget):
    """Keeps the documents of ``activity``, whose names begin with ``prefix``, in ``save_dir``."""

    _page_may_set = ("lang",)

    done = traitlets.Bool(read_only=True)

    def __init__(
        self,
        activity: Activity,
        prefix: str,
        save_dir: str | os.PathLike[str] | None,
        options: dict[str, Any],
    ) -> None:
        self._activity = activity
        store = store_in(read_save_dir(save_dir))
        self._block = ActivityBlock(self._bundle, activity, store, prefix)
        super().__init__(**options)
        self._publish()

    def _answer(self, message: Json) -> Json:
        try:
            return self._block.handle(message, self.lang, datetime.now())
        finally:
            self._publish()

    def _publish(self) -> None:
        self._changed(None)  # first, so that a failing observer cannot leave the page behind
        with self.hold_trait_notifications():
            self._update_traits()

    def _update_traits(self) -> None:
        self.set_trait("done", self._activity.done)

    def _draw(self) -> None:
        view = self._block.view(self.lang)
        self._static_data, self._view_state = view["staticData"], view["viewState"]
