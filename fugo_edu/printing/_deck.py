"""The deck that a set of rules gives, as the cards and the rules sheet print it."""

from collections.abc import Mapping

from .._base import InputError
from .._i18n import Phrase
from ..genso import rank_name, referee_for


class Deck:
    def __init__(self, rules: object) -> None:
        self.referee = referee = referee_for(rules)
        self.rules = referee.rules
        self.elements = referee.ranking.deck
        self.tops = [e for e in self.elements if e.number in referee.ranking.tops]
        self.ranks = {e: referee.ranking.tables[False][e.number] for e in self.elements}
        self.values = _written(referee.ranking.values or {}, self.rules.rank_by)
        self.ranking = rank_name(self.rules)
        # The number of wilds for each number of players who would get two cards each.
        packs = {seats: len(referee.pack(seats)) for seats in referee.seat_counts}
        self.wilds = {n: size - len(self.elements) for n, size in packs.items() if size >= 2 * n}
        if not self.wilds:
            seats = min(packs)
            raise InputError(Phrase("game.deck_too_small", count=packs[seats], seats=seats))


def _written(values: Mapping[str, float], rank_by: object) -> dict[str, str]:
    """Each value as text, with enough digits to keep unequal values apart."""
    if rank_by == "electronegativity":  # 1.90 is easier than 1.9 to compare with 1.88
        return {symbol: f"{value:.2f}" for symbol, value in values.items()}
    for digits in range(6, 18):
        written = {symbol: f"{value:.{digits}g}" for symbol, value in values.items()}
        if len(set(written.values())) == len(set(values.values())):
            break
    return written
