"""A third game: single numbered cards, where the higher wins and the first out takes 6 points."""

from dataclasses import asdict, dataclass
from functools import cache

from fugo_edu import _climbing
from fugo_edu._climbing import Move, Verdict
from fugo_edu._i18n import Written
from fugo_edu._registry import ChartedCard, GameSpec


class Card(_climbing.Card):
    def _repr_html_(self):
        return str(self)


@cache
def card(number):
    return Card(str(number), number, is_wild=False)


@dataclass(frozen=True)
class Rules:
    highest: int = 12


@dataclass(frozen=True)
class Result:
    order: tuple
    scores: tuple


class Referee(_climbing.Referee):
    game = "toy"
    title = Written("Higher Wins")
    seat_counts = range(2, 5)

    def __init__(self, rules):
        self.rules = rules

    @classmethod
    def for_rules(cls, rules):
        return cls(rules or Rules())

    @classmethod
    def for_record(cls, record):
        return cls(Rules(**record["rules"]))

    def record(self):
        return {"rules": asdict(self.rules)}

    def read_card(self, word):
        return card(int(word))

    def pack(self, seats):
        return [card(number) for number in range(1, self.rules.highest + 1)]

    def copies(self, card):
        return 1

    def opener(self, hands, previous):
        return 0

    def strength(self, card, inverted):
        return int(str(card))

    def power(self, play, inverted):
        return self.strength(play.cards[0], inverted)

    def judge(self, play, field, inverted):
        to_beat = self.power(field, inverted) if field else 0
        wins = len(play.cards) == 1 and self.power(play, inverted) > to_beat
        return Verdict("ok" if wins else "weaker", Written("One higher card wins."))

    def plays(self, hand, field, inverted):
        singles = [Move("play", (held,)) for held in hand]
        return [play for play in singles if self.judge(play, field, inverted)]


class Game(_climbing.Game):
    _referee_type = Referee
    _view_type = _climbing.View

    def _result(self, state):
        return Result(state.out, tuple(6 * (s == state.out[0]) for s in range(len(state.hands))))


SPEC = GameSpec(
    game_type=Game,
    rules_type=Rules,
    best_seat_count=3,
    worth_title=Written("What is the 12 worth?"),
    charted_cards=[ChartedCard("has_12", Written("Dealt the 12"), Written("No 12"))],
    columns=lambda game, hand: {"has_12": card(12) in hand},
    points_per_deal=6,
    typed_numbers={"highest": "session.bad_target"},
)
