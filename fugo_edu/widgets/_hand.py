"""A hand of cards to build activities with."""

from collections import Counter
from typing import Any

import traitlets

from .. import _climbing
from .._base import InputError, choose, flag
from .._climbing import Verdict
from .._i18n import Phrase, say
from .._session import Choices, by_rank, static_data
from ..genso import MOST_WILDS, Card
from ._base import Checked, refusing
from ._field import FieldWidget, as_notation, read_cards
from ._picture import captioned

_SORTS = ("rank", "number")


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


class Hand(FieldWidget):
    """Cards to pick from, with a live verdict against ``field``.

    Every keyword is a trait. ``cards``, ``selected`` and ``field`` take anything in the notation
    and hold it as text. ``sort_by`` is ``"rank"`` or ``"number"``.
    """

    _bundle = "hand"
    _options = (
        "cards",
        "selected",
        "field",
        "supernova",
        "show_marks",
        "sort_by",
        "rules",
        "lang",
    )
    _page_may_set = ("selected", "sort_by")

    cards = Checked("", _read_hand)
    selected = Checked("", as_notation).tag(sync=True)
    show_marks = Checked(True, flag)
    sort_by = Checked("rank", lambda name, value: choose(name, value, _SORTS)).tag(sync=True)

    def __init__(self, cards: object = None, **options: Any) -> None:
        super().__init__(cards=cards, **options)

    @property
    def verdict(self) -> Verdict | None:
        """Whether the selected cards beat the field; ``None`` with nothing selected."""
        cards = read_cards(self.selected)
        if not cards:
            return None
        return self._referee.judge(_climbing.Move("play", cards), self._field, self.supernova)

    @traitlets.validate("selected")
    def _selection_is_held(self, proposal: Any) -> object:
        with refusing():
            if unheld := self._split(proposal.value)[1]:
                raise InputError(Phrase("verdict.not_in_hand", card=unheld[0]))
        return proposal.value

    def _split(self, selection: str) -> tuple[list[Card], list[Card]]:
        """The selected cards that the hand holds, and those that it does not."""
        left = Counter(read_cards(self.cards))
        held: list[Card] = []
        unheld: list[Card] = []
        for card in read_cards(selection):
            (held if left[card._held] > 0 else unheld).append(card)
            left[card._held] -= 1
        return held, unheld

    def _changed(self, change: Any) -> None:
        self.selected = self._split(self.selected)[0]
        super()._changed(change)

    def _draw(self) -> None:
        referee, hand, verdict = self._referee, read_cards(self.cards), self.verdict
        moves = Choices(referee.plays(hand, self._field, self.supernova))
        self._static_data = static_data(referee, self.lang)
        self._view_state = {
            "hand": by_rank(referee, hand, self.supernova),
            "usable": moves.usable() if self.show_marks else None,
            "prompt": self._prompt(stuck=self.show_marks and not moves).say(self.lang),
            "probe": None if verdict is None else self._probe(verdict, moves),
        }

    def _prompt(self, stuck: bool) -> Phrase:
        if not self.field:
            return Phrase("log.pick" if self.rules.combinations else "log.pick_single")
        return Phrase("log.pick_nothing" if stuck else "log.pick_answer", field=self.field)

    def _probe(self, verdict: Verdict, moves: Choices) -> dict[str, Any]:
        undeclared = verdict.reason == "undeclared_wild"
        return {
            "ok": None if undeclared else bool(verdict),
            "text": say("log.choose", self.lang) if undeclared else verdict.explain(self.lang),
            "readings": [],
            "options": moves.advise(read_cards(self.selected)) if self.show_marks else None,
        }

    def _picture(self) -> str:
        return captioned(_climbing.Move("play", read_cards(self.cards))._repr_html_(), self.lang)
