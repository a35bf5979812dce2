"""Menus and a test button, above the results of every test so far."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

import ipywidgets

from ..._base import Json, write_whole
from ..._i18n import say
from ._output import close_all
from ._panel import Content, Menu, Panel
from ._work_file import UNREADABLE, read_work

_FORMAT = {"format": "fugo_edu.trial", "version": 1}


class Bench(Panel):
    """A trial is the menus' values and what was measured. Each is saved in a file of its own."""

    _area: ClassVar[str]  # its section of the catalogue
    _choices: ClassVar[Mapping[str, Sequence[str]]]  # each menu starts at its first value

    def __init__(self, lang: str, folder: Path | None) -> None:
        self._folder = folder
        self._is_unsaved = False
        self._trials = self._saved()
        last = self._trials[-1] if self._trials else {}
        self._chosen = {name: last.get(name, values[0]) for name, values in self._choices.items()}
        super().__init__(lang=lang)
        self.box = ipywidgets.VBox([self])
        self._show()

    def _measure(self) -> Json:
        """Whatever cannot be worked out again from the menus' values."""
        return {}

    def _is_whole(self, trial: Json) -> bool:
        return all(trial[name] in values for name, values in self._choices.items())

    def _results(self) -> list[ipywidgets.Widget]:
        raise NotImplementedError

    def _option(self, menu: str, value: str) -> str:
        raise NotImplementedError

    def _status(self) -> str:
        raise NotImplementedError

    def _code(self) -> str:
        return ""

    def _say(self, name: str, **values: object) -> str:
        return say(f"{self._area}.{name}", self.lang, **values)

    def _content(self) -> Content:
        menus = {
            name: Menu(
                self._say(name), self._chosen[name], {v: self._option(name, v) for v in values}
            )
            for name, values in self._choices.items()
        }
        text = self._status()
        return Content(
            heading=self._say("heading"),
            text=f"{text} {say('bench.unsaved', self.lang)}" if self._is_unsaved else text,
            menus=menus,
            code=self._code(),
            buttons={"test": self._say("test")},
            primary="test",
        )

    def _is_tested(self) -> bool:
        return bool(self._trials) and self._chosen.items() <= self._trials[-1].items()

    def _choose(self, name: str, value: str) -> None:
        self._chosen[name] = value

    def _press(self, action: str) -> Json | None:
        self._trials.append(self._chosen | self._measure())
        self._save(self._trials[-1])
        self._show()
        return None

    def _show(self) -> None:
        old = self.box.children[1:]
        self.box.children = [self, *(self._results() if self._trials else [])]
        for widget in old:
            close_all(widget)

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob("trial-*.json")) if self._folder else []

    def _saved(self) -> list[Json]:
        trials = []
        for path in self._files():
            # A damaged file costs one trial, and is left as it is.
            with suppress(*UNREADABLE):
                if self._is_whole(trial := read_work(path, _FORMAT)):
                    trials.append(trial)
        return trials

    def _save(self, trial: Json) -> None:
        if self._folder is None:
            return
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            number = len(self._files()) + 1
            while (path := self._folder / f"trial-{number:05}.json").exists():
                number += 1
            write_whole(path, json.dumps(_FORMAT | trial).encode(), replace=False)
            self._is_unsaved = False
        except OSError:
            self._is_unsaved = True


def markdown_table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
