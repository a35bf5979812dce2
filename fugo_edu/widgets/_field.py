"""Traits shared by the widgets that judge cards against a field."""

from collections.abc import Sized
from typing import Any

import traitlets

from .._base import InputError, flag
from .._climbing import read_field, read_move
from .._i18n import Phrase
from ..genso import Card, Move, Referee, Rules, read_card, referee_for
from ._base import Checked, Widget, refusing


def read_cards(value: object) -> tuple[Card, ...]:
    if value is None or (isinstance(value, Sized) and not str(value).strip(" \u3000[]()")):
        return ()
    move = read_move(value, read_card)
    if move.action != "play":
        raise InputError(Phrase("verdict.not_cards", play=move.action))
    return move.cards


def as_notation(_: str, value: object) -> str:
    return " ".join(map(str, read_cards(value)))


class FieldWidget(Widget):
    field = Checked("", as_notation).tag(sync=True)
    supernova = Checked(False, flag).tag(sync=True)
    rules = Checked(Rules(), lambda _, value: referee_for(value).rules)

    @property
    def _referee(self) -> Referee:
        return referee_for(self.rules)

    @property
    def _field(self) -> Move | None:
        return read_field(self._referee, self.field)

    @traitlets.validate("field")
    def _field_is_a_play(self, proposal: Any) -> object:
        with refusing():
            read_field(self._referee, proposal.value)
        return proposal.value

    def _changed(self, change: Any) -> None:
        try:
            read_field(self._referee, self.field)
        except InputError:  # new rules took the field out of the deck
            self.field = ""
        super()._changed(change)
