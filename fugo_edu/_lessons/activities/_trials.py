"""A base for experiments: the student sets some menus, runs a test, and sees every result."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from ..._base import Format, Json
from ..._i18n import say
from .._activity import Documents
from .._store import DAMAGE, Series
from ._form import Form, FormActivity, Menu

_FORMAT = Format("fugo_edu.trial", 1)
MOST_SHOWN = 6


class TrialActivity(FormActivity):
    """A form with a test button, and the trials that it has run.

    A trial is the menus' values and what was measured. Each is a document of its own.
    """

    not_saved = "lesson.trial_not_saved"
    menus: ClassVar[Mapping[str, Sequence[str]]]  # each starts at its first value

    def __init__(self) -> None:
        self._trials: dict[int, Json] = {}
        self._last_number = 0  # counts damaged trials too, so that none is written over
        self.chosen = {name: values[0] for name, values in self.menus.items()}

    @property
    def trials(self) -> list[Json]:
        return list(self._trials.values())

    @property
    def is_tested(self) -> bool:
        """Whether the last trial was of what the menus now say."""
        return bool(self._trials) and self.chosen.items() <= self.trials[-1].items()

    def measure(self) -> Json:
        """Whatever cannot be worked out again from the menus' values."""
        return {}

    def is_whole(self, trial: Json) -> bool:
        return all(trial[name] in values for name, values in self.menus.items())

    def option_label(self, menu: str, value: str, lang: str) -> str:
        raise NotImplementedError

    def status(self, lang: str) -> str:
        raise NotImplementedError

    def results(self, lang: str) -> Json:
        """What the component draws below the form, once there is a trial."""
        raise NotImplementedError

    def code(self) -> str:
        return ""

    def say(self, name: str, lang: str, /, **values: object) -> str:
        """A sentence from the catalogue that is named after the component."""
        return say(f"{self.component}.{name}", lang, **values)

    def form(self, lang: str) -> Form:
        def menu(name: str) -> Menu:
            labels = {value: self.option_label(name, value, lang) for value in self.menus[name]}
            return Menu(self.say(name, lang), self.chosen[name], labels)

        return Form(
            heading=self.say("heading", lang),
            text=self.status(lang),
            menus={name: menu(name) for name in self.menus},
            code=self.code(),
            buttons={"test": self.say("test", lang)},
            primary="test",
        )

    def view(self, lang: str) -> Json:
        return super().view(lang) | {"results": self.results(lang) if self._trials else None}

    def choose(self, menu: str, value: str) -> None:
        self.chosen[menu] = value

    def press(self, action: str, lang: str) -> None:
        self._trials[self._last_number + 1] = _FORMAT.header | self.chosen | self.measure()
        self._last_number += 1

    def dump(self) -> Documents:
        return {f"trial-{number:05}.json": trial for number, trial in self._trials.items()}

    def restore(self, documents: Documents) -> None:
        for number, trial in sorted(Series("trial", _FORMAT).numbered(documents).items()):
            self._last_number = max(number, self._last_number)
            with suppress(*DAMAGE):  # a damaged document costs only its own trial
                if _FORMAT.check(trial) and self.is_whole(trial):
                    self._trials[number] = trial
                    self.chosen = {name: trial[name] for name in self.menus}
