"""Questions that are answered by choosing one option, or all that apply."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from .._base import InputError, fold, language, quote
from .._i18n import Phrase, Written, joined
from ._question import Mark, Question, feedback

_NUMBERS = re.compile(r"[0-9]{1,3}([\s,、・]+[0-9]{1,3})*")
_BETWEEN = Written("; ", ja="／")  # an option may hold commas


class Option(NamedTuple):
    text: Phrase
    misconception: str | None = None
    feedback: Phrase | None = None
    mistake: Phrase | None = None  # a teacher's own label, in place of a misconception code

    @property
    def label(self) -> str | None:
        return self.mistake.say("en") if self.mistake else self.misconception

    @property
    def remark(self) -> Phrase | None:
        return self.feedback or feedback(self.misconception)


def read_positions(text: str, count: int, wanted: int | None) -> list[int]:
    """Option numbers from 1, as places from 0: ``wanted`` different ones, or any number."""
    folded = fold(text)
    numbers = re.findall("[0-9]+", folded) if _NUMBERS.fullmatch(folded) else []
    positions = [int(number) - 1 for number in numbers]
    offered = len(set(positions) & set(range(count)))
    if not positions or len(positions) != offered or wanted not in (None, offered):
        key = "quiz.not_options" if wanted else "quiz.not_some_options"
        raise InputError(Phrase(key, count=wanted, last=count, value=quote(text)))
    return positions


def write_positions(positions: list[int] | tuple[int, ...]) -> str:
    return " ".join(str(position + 1) for position in positions)


@dataclass(frozen=True, repr=False, eq=False)
class Choice(Question):
    kind = "choice"
    _options: tuple[Option, ...]
    _right: frozenset[int]

    @property
    def _listed(self) -> tuple[Phrase, ...]:
        return tuple(option.text for option in self._options)

    def answer(self, lang: str | None = None) -> str:
        return self._in_words(sorted(self._right)).say(language(lang))

    def _in_words(self, positions: list[int]) -> Phrase:
        return joined((self._options[position].text for position in positions), _BETWEEN)

    def _chosen(self, text: str) -> list[int]:
        return read_positions(text, len(self._options), 1)

    def _remarks(self, chosen: list[int]) -> list[Phrase | None]:
        return [self._options[position].remark for position in chosen]

    def _mark(self, text: str) -> Mark:
        chosen = self._chosen(text)
        labelled = next((self._options[p] for p in chosen if self._options[p].label), None)
        return Mark(
            set(chosen) == self._right,
            write_positions(chosen),
            labelled.label if labelled else None,
            joined(self._remarks(chosen)),
            self._in_words(chosen),
            _mistake=labelled.mistake if labelled else None,
        )


@dataclass(frozen=True, repr=False, eq=False)
class Several(Choice):
    kind = "several"

    def _chosen(self, text: str) -> list[int]:
        return sorted(read_positions(text, len(self._options), None))

    def _remarks(self, chosen: list[int]) -> list[Phrase | None]:
        counts = {"extra": len(set(chosen) - self._right), "missed": len(self._right - set(chosen))}
        tally = [Phrase(f"quiz_marking.options_{k}", count=n) for k, n in counts.items() if n]
        remarks = [
            Phrase("quiz_marking.about_option", option=option.text, remark=option.remark)
            for option in (self._options[position] for position in chosen)
            if option.remark
        ]
        return [*tally, *remarks]
