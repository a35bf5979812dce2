"""One part of a lesson, which shows nothing beyond the first unanswered question."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

import ipywidgets

from ..._base import Json
from ..._i18n import say
from ..._lessons.sources import Ask, Block, Part, Text
from ...quiz import Sheet
from .._sheet import SheetWidget
from ._activities import activity
from ._output import close_all, prose
from ._panel import Content, Panel

_uses = count(1)


class _Closed(Panel):
    def __init__(self, waits_for: str, skip: Callable[[], None], lang: str) -> None:
        self._waits_for, self._skip = waits_for, skip
        super().__init__(lang=lang)

    def _content(self) -> Content:
        text = say("lesson.closed", self.lang, heading=self._waits_for)
        return Content(text=text, buttons={"skip": say("lesson.skip", self.lang)})

    def _press(self, action: str) -> Json | None:
        self._skip()
        return None


class PartBox(ipywidgets.VBox):  # type: ignore[misc]
    """Blocks are made only when reached, so that the page never holds a later one."""

    def __init__(
        self, part: Part, sheets: dict[int, Sheet], on_progress: Callable[[], None]
    ) -> None:
        super().__init__()
        self.add_class("fg-part")
        self.part = part
        self.sheets = sheets  # by the place of their block
        self.is_open = False
        self.used_at = 0  # orders the copies of a part; 0 until it is shown
        self._lang = ""
        self._on_progress = on_progress
        self._skipped_to = False
        self._shown: list[ipywidgets.Widget] = []
        self._closed: _Closed | None = None

    @property
    def is_done(self) -> bool:
        return self.is_open and not self._waiting()

    def note_use(self) -> None:
        self.used_at = next(_uses)

    def refresh(self, before: "PartBox | None", games: Path | None, lang: str) -> None:
        if lang != self._lang:
            self._clear()
            self._lang = lang
        is_begun = any(sheet.marks for sheet in self.sheets.values())
        self.is_open = before is None or before.is_done or self._skipped_to or is_begun
        if not self.used_at:
            return
        if before and not self.is_open:
            heading = before.part.heading.say(self._lang)
            self._closed = self._closed or _Closed(heading, self._skip_to, self._lang)
            self.children = [self._closed]
            return
        reached = min(self._waiting(), default=len(self.part.blocks) - 1)
        for place in range(len(self._shown), reached + 1):
            if self._is_held_back():
                break
            folder = games / f"{self.part.name}-{place}" if games else None
            made = self._make(self.part.blocks[place], place, folder)
            if made.has_trait("done"):
                made.observe(lambda _: self._progress(), "done")
            self._shown.append(made)
        self.children = list(self._shown)

    def start_again(self) -> None:
        for sheet in self.sheets.values():
            sheet.catch_up()
            sheet.start_again()

    def follow_restart(self) -> None:
        """Forget the last student, after this lesson or a copy of it has started again."""
        self._skipped_to = False
        self.read_again()

    def read_again(self) -> None:
        """The next ``refresh`` makes the blocks afresh, from what is saved."""
        for sheet in self.sheets.values():
            sheet.catch_up()
        self._clear()

    def _clear(self) -> None:
        self.children = []
        for widget in filter(None, [*self._shown, self._closed]):
            close_all(widget)
        self._shown, self._closed = [], None

    def _waiting(self) -> Sequence[int]:
        return [at for at, sheet in self.sheets.items() if len(sheet.marks) < len(sheet.questions)]

    def _is_held_back(self) -> bool:
        """An activity with a ``done`` trait waits too, unless a later question is answered."""
        last = len(self._shown) - 1
        is_passed = any(sheet.marks for at, sheet in self.sheets.items() if at >= last)
        return last >= 0 and not getattr(self._shown[last], "done", True) and not is_passed

    def _skip_to(self) -> None:
        self._skipped_to = True
        self._progress()

    def _progress(self) -> None:
        self.note_use()
        self._on_progress()

    def _make(self, block: Block, place: int, folder: Path | None) -> ipywidgets.Widget:
        if isinstance(block, Text):
            return prose(block.words.say(self._lang))
        if not isinstance(block, Ask):
            return activity(block, self._lang, folder)
        return SheetWidget(self.sheets[place], block.purpose, block.with_table, lang=self._lang)

    def __repr__(self) -> str:
        return f"<Part: {self.part.heading.say(self._lang)}>"
