"""Zheng Fen's referee, and ``beats``."""

from collections.abc import Mapping, Sequence
from typing import Any

from .. import _climbing
from .._base import RecordError, entry
from .._climbing import Verdict, judge_any, read_field
from .._i18n import Phrase
from ._cards import PACK, RANKS, Card, Move, read_card
from ._judging import judge
from ._listing import plays
from ._plays import Play, classify
from ._rules import Rules, read_rules, write_rules

_OPENING_SUITS = ("H", "S", "D", "C", None)
_LEVELS = len(RANKS) + 2


class Referee(_climbing.Referee[Card]):
    game = "zhengfen"
    title = Phrase("game.zhengfen")
    seat_counts = range(3, 7)
    rules: Rules

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @classmethod
    def for_rules(cls, rules: object) -> "Referee":
        return cls(read_rules(rules))

    @classmethod
    def for_record(cls, record: Mapping[str, Any]) -> "Referee":
        options = entry(record, "rules", dict)
        if options.keys() != write_rules(Rules()).keys():
            raise RecordError(Phrase("record.bad_entry", name="rules"))
        return cls(Rules(**options))

    def read_card(self, word: str) -> Card:
        return read_card(word)

    def pack(self, seats: int) -> list[Card]:
        return list(PACK)

    def copies(self, card: Card) -> int:
        return 1

    def opener(self, hands: Sequence[Sequence[Card]], previous: Sequence[int]) -> int:
        def lowest(seat: int) -> tuple[int, int]:
            return min((card._level, _OPENING_SUITS.index(card.suit)) for card in hands[seat])

        return min(range(len(hands)), key=lowest)

    def judge(self, play: Move, field: Move | None, inverted: bool) -> Verdict:
        return judge(self.rules, play, field)

    def plays(self, hand: Sequence[Card], field: Move | None, inverted: bool) -> list[Move]:
        return plays(hand, self.read_play(field) if field else None, self.rules)

    def strength(self, card: Card, inverted: bool) -> int:
        return card._level

    def power(self, play: Move, inverted: bool) -> int:
        kind, length, rank = self.read_play(play)
        return (_LEVELS if kind == "special" else length) * _LEVELS + rank

    def reserves(self, play: Move) -> bool:
        return len(play.cards) in (3, 4) and self.read_play(play).kind == "special"

    def record(self) -> dict[str, Any]:
        return {"rules": write_rules(self.rules)}

    def read_play(self, move: Move) -> Play:
        """What a move that is known to be a play counts as."""
        play = classify(move.cards, self.rules)
        assert play is not None
        return play


def beats(play: object, field: object, *, rules: Rules | None = None) -> Verdict:
    """Whether ``play`` beats ``field``; with a field of ``None``, whether it may be led."""
    referee = Referee.for_rules(rules)
    return judge_any(referee, play, read_field(referee, field), False)
