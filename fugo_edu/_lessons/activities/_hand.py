"""A hand of cards to pick from, with a live verdict against the field."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar

from ..._base import InputError, Json, choose, flag
from ..._climbing import Move, Verdict
from ..._i18n import Phrase, say
from ..._session import Choices, by_rank
from ...genso import MOST_WILDS, Card
from ._explorer import CARDS, CURRICULUM, RULES, SWITCH, Explorer, Option, as_notation, read_cards

SORTS = ("rank", "number")


def _read_hand(name: str, value: object) -> str:
    held = Counter(card._held for card in read_cards(value))
    for card, count in held.items():
        if card.is_wild and count > MOST_WILDS:
            raise InputError(
                Phrase("game.too_many_copies", card=card, count=count, limit=MOST_WILDS)
            )
        if not card.is_wild and count > 1:
            raise InputError(Phrase("game.dealt_twice", card=card))
    return as_notation(name, list(held.elements()))


def _split_selection(values: Mapping[str, Any]) -> tuple[list[Card], list[Card]]:
    """The selected cards that the hand holds, and those that it does not."""
    left = Counter(read_cards(values["cards"]))
    held: list[Card] = []
    unheld: list[Card] = []
    for card in read_cards(values["selected"]):
        (held if left[card._held] > 0 else unheld).append(card)
        left[card._held] -= 1
    return held, unheld


class HandExplorer(Explorer):
    component = "hand"
    options: ClassVar = {
        "cards": Option("", _read_hand, page_may_set=False),
        "selected": CARDS,
        "field": CARDS._replace(page_may_set=False),
        "supernova": SWITCH._replace(page_may_set=False),
        "show_marks": Option(True, flag, page_may_set=False),
        "sort_by": Option("rank", lambda name, value: choose(name, value, SORTS)),
        "curriculum": CURRICULUM,
        "rules": RULES,
    }

    @classmethod
    def check(cls, name: str, values: Mapping[str, Any]) -> None:
        super().check(name, values)
        if name == "selected" and (unheld := _split_selection(values)[1]):
            raise InputError(Phrase("verdict.not_in_hand", card=unheld[0]))

    @classmethod
    def corrections(cls, values: Mapping[str, Any]) -> dict[str, Any]:
        held, unheld = _split_selection(values)
        return super().corrections(values) | ({"selected": as_notation("", held)} if unheld else {})

    @property
    def verdict(self) -> Verdict | None:
        if not self.selected:
            return None
        return self.referee.judge(Move("play", self.selected), self.field, self.values["supernova"])

    def drawing(self, lang: str) -> Json:
        hand, verdict = read_cards(self.values["cards"]), self.verdict
        supernova, shown = self.values["supernova"], self.values["show_marks"]
        moves = Choices(self.referee.plays(hand, self.field, supernova))
        return {
            "hand": by_rank(self.referee, hand, supernova),
            "usable": moves.usable() if shown else None,
            "prompt": self._prompt(stuck=shown and not moves).say(lang),
            "probe": None if verdict is None else self._probe(verdict, moves, lang),
        }

    def _prompt(self, stuck: bool) -> Phrase:
        if self.field is None:
            return Phrase("log.pick" if self.referee.rules.combinations else "log.pick_single")
        return Phrase("log.pick_nothing" if stuck else "log.pick_answer", field=self.field)

    def _probe(self, verdict: Verdict, moves: Choices, lang: str) -> Json:
        undeclared = verdict.reason == "undeclared_wild"
        return {
            "ok": None if undeclared else bool(verdict),
            "text": say("log.choose", lang)
            if undeclared
            else self.curriculum(lang).say(verdict._phrase),
            "readings": [],
            "options": moves.advise(self.selected) if self.values["show_marks"] else None,
        }
