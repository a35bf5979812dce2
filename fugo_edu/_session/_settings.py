"""How a game is shown and paced. None of this changes its rules."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from .._base import InputError, as_int, choose, flag, quote, reject_unknown
from .._i18n import LANGUAGES, Phrase, Written
from ..elements import Curriculum, read_curriculum

MARK_LEVELS = ("shown", "predict", "off")
SLOWEST_PACE = 10


@dataclass(frozen=True)
class Settings:
    lang: str = "en"
    marks: str = "shown"
    pace: float = 1.0
    auto_pass: bool = False
    neutral_titles: bool = False
    curriculum: str | None = None

    def __post_init__(self) -> None:
        choose("lang", self.lang, LANGUAGES)
        choose("marks", self.marks, MARK_LEVELS)
        read_curriculum("curriculum", self.curriculum)
        flag("auto_pass", self.auto_pass)
        flag("neutral_titles", self.neutral_titles)
        if (seconds := as_int(self.pace)) is not None:
            object.__setattr__(self, "pace", seconds)
        is_number = isinstance(self.pace, int | float) and not isinstance(self.pace, bool)
        if not (is_number and 0 <= self.pace <= SLOWEST_PACE):
            raise InputError(Phrase("session.bad_pace", value=quote(self.pace), high=SLOWEST_PACE))

    def say(self, phrase: Phrase) -> str:
        """The phrase in this language, with this curriculum's names for the groups."""
        if isinstance(phrase, Written):  # it has no key for a curriculum to replace
            return phrase.say(self.lang)
        return Curriculum(self.curriculum, self.lang).say(phrase)

    def changed(self, changes: Mapping[str, Any]) -> Self:
        reject_unknown("GameTable", changes, asdict(self))
        return replace(self, **changes)
