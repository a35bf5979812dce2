"""Finds what a question is about, from the words in quiz_cues.toml.

The finding only chooses among true facts. A wrong one makes feedback less apt, and never false.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property, partial

from .. import elements
from .._base import fold
from .._i18n import LANGUAGES, Phrase, section
from ..elements import Curriculum, Element
from . import _facts as facts
from ._facts import Fact
from ._scales import SCALES, Scale

Teller = Callable[[Element], Fact | None]

_MOST_NAMED = 4
# With no other cue than these, "the smallest atom" is about its radius.
_BESIDE_SIZE = {"atom", "size", "group", "period", "family", "metal", "neighbour", "ignored"}
_OPENS_A_SENTENCE = re.compile(r"(?:^|(?<=[.?!] ))(?:Am|As|At|Be|He|I|In|No) (?=[a-z])")
_DIATOMIC = {f"{symbol}2": symbol for symbol in ("H", "N", "O", "F", "Cl", "Br", "I")}


class Subject:
    """What one text of a question, its prompt or its explanation, is about."""

    def __init__(self, text: Phrase, key: Collection[Element]) -> None:
        versions = dict.fromkeys(text.say(lang) for lang in LANGUAGES)
        self._versions = [unicodedata.normalize("NFKC", version) for version in versions]
        self._folded = fold("\n".join(versions))
        self._key = key
        self.numbers = [int(digits) for digits in re.findall("[0-9]{1,4}", self._folded)]
        self.cues = {_cues()[word] for word in _cue_pattern().findall(self._folded)}
        if {"atom", "size"} <= self.cues <= _BESIDE_SIZE:
            self.cues.add("covalent_radius")
        if "ion" in self.cues:  # an atom's radius says little about its ion's
            self.cues.discard("covalent_radius")

    @cached_property
    def scales(self) -> list[Scale]:
        return [scale for name, scale in SCALES.items() if name in self.cues]

    @cached_property
    def kinds(self) -> list[Teller]:
        """The facts that sort elements into kinds, the most telling first."""
        cues, is_valence = self.cues, "valence" in self.cues
        has_outer = is_valence or "outer" in cues
        moves_electrons = "transfer" in cues and (has_outer or "electrons" in cues)
        wanted: list[tuple[bool, Teller]] = [
            ("ion" in cues or moves_electrons, facts.ion),
            ("arrangement" in cues or (not has_outer and self._spells_shells()), facts.arrangement),
            (
                has_outer and "shells" in cues,
                partial(facts.shells_and_outer, is_valence=is_valence),
            ),
            (has_outer, partial(facts.outer, is_valence=is_valence)),
            ("shells" in cues, facts.shells),
            ({"group", "period"} <= cues, partial(facts.place, is_gcse=self.is_gcse)),
            ("group" in cues, partial(facts.group, is_gcse=self.is_gcse)),
            ("period" in cues, facts.period),
            ("family" in cues, partial(facts.family, is_gcse=self.is_gcse)),
            ("metal" in cues, facts.metal),
            ("state" in cues, facts.state),
            ("radioactivity" in cues, facts.radioactivity),
            ("origin" in cues, facts.origin),
        ]
        return [teller for is_wanted, teller in wanted if is_wanted]

    @cached_property
    def counts(self) -> list[Teller]:
        """The facts in which any two elements differ, and which therefore explain least."""
        tellers = {"number": facts.number, "protons": facts.protons, "electrons": facts.electrons}
        return [teller for cue, teller in tellers.items() if cue in self.cues]

    @cached_property
    def is_gcse(self) -> bool:
        """Whether it calls a group of the key by its short number, as in "group 7" for F."""
        short = Curriculum("gcse", "en")
        labels = {short.label(e.group) for e in self._key if e.group and e.group >= 13}
        names = [
            fold(name)
            for lang in LANGUAGES
            for label in labels | {"0"}
            for name in section("element_sets", lang)["group"].format(number=label).split("|")
        ]
        return bool(_any_of(names, "0-9").search(self._folded))

    @cached_property
    def named(self) -> list[Element]:
        """The first elements that it mentions."""
        text = "\n".join(_OPENS_A_SENTENCE.sub("", version) for version in self._versions)
        found = (_spellings().get(word) for word in _name_pattern().findall(text))
        return list(dict.fromkeys(filter(None, found)))[:_MOST_NAMED]

    def _spells_shells(self) -> bool:
        """Whether its numbers are those of the key's shells, as in "2, 8 and 5"."""
        written = f" {' '.join(map(str, self.numbers))} "
        is_address = bool({"group", "period"} & self.cues)
        return not is_address and any(
            len(e.shells) > 1 and f" {' '.join(map(str, e.shells))} " in written for e in self._key
        )


def element_in(item: Phrase) -> Element | None:
    """The element that an item to order stands for: "Cl₂", "Chlorine (Cl)" or "Cl: a gas".

    An ion, a compound or a bare number stands for none.
    """
    text = unicodedata.normalize("NFKC", item.say("en"))
    head = text.partition(":")[0].strip()
    found = {_spellings().get(_DIATOMIC.get(w, w)) for w in re.findall(r"[^\s()]+", head)}
    return found.pop() if len(found) == 1 else None


def _any_of(words: Iterable[str], letters: str = "A-Za-z") -> re.Pattern[str]:
    """Matches the longest of the words, but not as part of a longer run of ``letters``."""

    def whole(word: str) -> str:
        before = f"(?<![{letters}])" if re.match(f"[{letters}]", word[0]) else ""
        after = f"(?![{letters}])" if re.match(f"[{letters}]", word[-1]) else ""
        return before + re.escape(word) + after

    return re.compile("|".join(map(whole, sorted(words, key=len, reverse=True))))


@cache
def _cues_as_written() -> dict[str, str]:
    return {
        word: cue
        for lang in LANGUAGES
        for cue, spellings in section("quiz_cues", lang).items()
        for word in filter(None, spellings.split("|"))
    }


@cache
def _cues() -> dict[str, str]:
    return {fold(word): cue for word, cue in _cues_as_written().items()}


@cache
def _cue_pattern() -> re.Pattern[str]:
    return _any_of(_cues())


@cache
def _spellings() -> dict[str, Element]:
    """Symbols keep their capitals here, so that "in" and "CO" are no elements."""
    return {
        spelling: e
        for e in elements.ALL
        for lang in LANGUAGES
        for spelling in (e.symbol, e.name(lang), e.name(lang).lower())
    }


@cache
def _name_pattern() -> re.Pattern[str]:
    """Matches cues too, so that 金属 does not name gold, nor K殻 potassium."""
    return _any_of([*_spellings(), *_cues_as_written()])
