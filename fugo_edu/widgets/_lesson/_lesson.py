"""A whole lesson: its parts in order, and a bar that shows how far the student is."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakSet

import ipywidgets
import traitlets

from ..._base import Json, choose, whole, write_whole
from ..._i18n import say
from ..._lessons import sources
from ...quiz import Sheet, as_csv
from .._folders import read_save_dir
from ._panel import Content, Panel
from ._part import PartBox

# Running only a lesson's first cell again leaves the parts of the one before on the page.
_LESSONS: "WeakSet[Lesson]" = WeakSet()


class Lesson(Panel):
    """Lesson ``number``, from 1 to 7. Show it, then each of its ``parts`` with ``part(name)``.

    Answers and games are saved under ``save_dir``, or nowhere if that is ``None``. The trait
    ``done`` says whether the exit check has been answered.
    """

    _options = ("save_dir", "lang")

    done = traitlets.Bool(read_only=True)

    def __init__(
        self,
        number: int,
        *,
        save_dir: str | os.PathLike[str] | None = "fugo_edu_answers",
        **options: Any,
    ) -> None:
        self._outline = sources.outline(whole("number", number, 1, sources.numbers()[-1]))
        self._folder = read_save_dir(save_dir)
        self._is_confirming = False
        self._boxes = {
            part.name: PartBox(part, self._sheets_of(part), self._refresh)
            for part in self._outline.parts
        }
        super().__init__(**options)
        self.observe(lambda _: self._refresh(), "lang")
        self._refresh()
        _LESSONS.add(self)

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(self._boxes)

    def part(self, name: str) -> ipywidgets.Widget:
        box = self._boxes[choose("name", name, self._boxes)]
        if box is not self._in_use(name):
            box.read_again()
        box.note_use()
        self._refresh()
        return box

    def start_again(self) -> None:
        """Clear the lesson for the next student. The answers so far stay in their own files."""
        used = self._games()
        for box in self._boxes.values():
            box.start_again()
        run = self._run()
        if used and used == self._games() and os.path.isdir(used):  # noqa: PTH112 (it never raises)
            with suppress(OSError):  # a sketch or a game was saved, but no answer
                fresh = used.with_name(f"{self._games_prefix}{run + 1}")
                fresh.mkdir()
                write_whole(fresh / ".keep", b"")  # the static site stores no empty folder
        copies = self._copies()
        for lesson in copies:
            for box in lesson._boxes.values():
                box.follow_restart()
        for lesson in copies:
            lesson._refresh()

    def _copies(self) -> list["Lesson"]:
        """This lesson, and every open one that saves to the same files."""
        place = self._folder, self._outline.number
        others = [o for o in _LESSONS if o is not self and o.comm and o._folder]
        return [self, *(o for o in others if (o._folder, o._outline.number) == place)]

    def _in_use(self, name: str) -> PartBox:
        """The copy of a part that was last shown or worked in, which is the one on the page."""
        return max((lesson._boxes[name] for lesson in self._copies()), key=lambda b: b.used_at)

    @property
    def _games_prefix(self) -> str:
        return f"lesson-{self._outline.number}-games-"

    def _run(self) -> int:
        """Starting again raises it, which gives the next student games of their own."""
        runs = [sum(sheet.attempt - 1 for sheet in self._sheets)]
        with suppress(OSError):
            folders = self._folder.glob(f"{self._games_prefix}*") if self._folder else ()
            endings = [folder.name.removeprefix(self._games_prefix) for folder in folders]
            runs += [int(ending) for ending in endings if ending.isdecimal()]
        return max(runs)

    def _games(self) -> Path | None:
        return self._folder and self._folder / f"{self._games_prefix}{self._run()}"

    def _sheets_of(self, part: sources.Part) -> dict[int, Sheet]:
        return {
            place: Sheet(block.questions, block.name, self._folder)
            for place, block in enumerate(part.blocks)
            if isinstance(block, sources.Ask)
        }

    @property
    def _sheets(self) -> list[Sheet]:
        return [sheet for box in self._boxes.values() for sheet in box.sheets.values()]

    def _refresh(self) -> None:
        games, copies, before = self._games(), self._copies(), None
        for name in self.parts:
            in_use = self._in_use(name)
            for lesson in copies:
                box = lesson._boxes[name]
                if lesson is self or box.used_at == in_use.used_at:  # the rest were replaced
                    box.refresh(before, games, lesson.lang)
            before = in_use
        for lesson in copies:
            lesson._changed(None)
            lesson.set_trait("done", lesson._in_use(self.parts[-1]).is_done)

    def _content(self) -> Content:
        def said(*names: str) -> dict[str, str]:
            return {name: say(f"lesson.{name}", self.lang) for name in names}

        steps = [
            (
                b.part.heading.say(self.lang),
                "done" if b.is_done else "open" if b.is_open else "closed",
            )
            for b in map(self._in_use, self.parts)
        ]
        if self._is_confirming:
            text, buttons = "again_ask", said("cancel", "again_yes")
        else:
            text, buttons = "saved" if self._folder else "not_saved", said("download", "again")
        return Content(text=said(text)[text], steps=steps, buttons=buttons, primary="again_yes")

    def _press(self, action: str) -> Json | None:
        self._is_confirming = action == "again"
        if action == "again_yes":
            self.start_again()
        return self._download() if action == "download" else None

    def _download(self) -> Json:
        for sheet in self._sheets:
            sheet.catch_up()
        asked = [(q, s.marks.get(i)) for s in self._sheets for i, q in enumerate(s.questions)]
        marks = {index: mark for index, (_, mark) in enumerate(asked) if mark is not None}
        attempt = max(sheet.attempt for sheet in self._sheets)
        text = as_csv([question for question, _ in asked], {attempt: marks}, self.lang)
        return {"name": f"lesson-{self._outline.number}-answers.csv", "text": text}

    def __repr__(self) -> str:
        return f"<Lesson {self._outline.number}>"
