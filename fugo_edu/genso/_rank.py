"""Card rank: which elements are cards, and which is above which."""

from collections.abc import Iterable, Mapping

from .. import elements
from .._base import InputError
from .._i18n import Phrase
from ..elements import Element
from ._cards import Card
from ._rules import DECKS, Rules, Values, read_elements

TOP = 200
_ABOVE_ALL = TOP + 1


class Ranking:
    """Ranks a deck by ``values``, or by position where there are none.

    ``tables[supernova][number]`` is a card's rank: larger is stronger, and 0 is not in the deck.
    """

    def __init__(self, deck: tuple[Element, ...], values: Values | None) -> None:
        self.deck = deck
        self.values = values
        self.tops = frozenset(e.number for e in deck if e.number <= 2 and values is None)
        keys = {
            e.number: (e.group or 0, e.period) if values is None else (values[e.symbol], 0)
            for e in deck
        }
        rising = sorted(set(keys.values()))
        self.tables = (self._table(keys, rising), self._table(keys, rising[::-1]))

    def _table(
        self, keys: Mapping[int, tuple[float, int]], weakest_first: list[tuple[float, int]]
    ) -> list[int]:
        ranks = {key: rank for rank, key in enumerate(weakest_first, 1)}
        table = [_ABOVE_ALL] + [0] * len(elements.ALL)  # number 0 is an undeclared wild
        for number, key in keys.items():
            table[number] = TOP if number in self.tops else ranks[key]
        return table

    def strongest(self, cards: Iterable[Card], supernova: bool) -> Card:
        table = self.tables[supernova]
        return max(cards, key=lambda card: table[card._number])


def deck_and_values(rules: Rules) -> tuple[tuple[Element, ...], Values | None]:
    """The deck that these rules name, and the values that rank it."""
    if isinstance(rules.deck, str):
        deck = tuple(e for e in elements.ALL if e.group and DECKS[rules.deck](e))
    else:
        deck = read_elements(rules.deck)
    if rules.rank_by == "position":
        return deck, None
    if isinstance(rules.rank_by, str):
        measured = {e.symbol: getattr(e, rules.rank_by) for e in deck}
    else:
        measured = {e.symbol: rules.rank_by.get(e.symbol) for e in deck}
    values = Values({symbol: value for symbol, value in measured.items() if value is not None})
    if not values:
        raise InputError(Phrase("genso.no_values"))
    return tuple(e for e in deck if e.symbol in values), values
