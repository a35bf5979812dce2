"""Genso Fugo's entry in the list of games."""

from collections.abc import Sequence

from ..._base import Json
from ..._climbing import history_of
from ..._i18n import Phrase
from ..._registry import ChartedCard, GameSpec
from ...genso import Card, Game, Rules


def _columns(game: Game, hand: Sequence[Card]) -> Json:
    symbols = set(map(str, hand))
    supernovas = sum(step.inverted for step in history_of(game))
    return {"has_h": "H" in symbols, "has_he": "He" in symbols, "supernovas": supernovas}


SPEC = GameSpec(
    game_type=Game,
    rules_type=Rules,
    best_seat_count=5,
    worth_title=Phrase("charts.genso_worth"),
    charted_cards=[
        ChartedCard("wilds", Phrase("charts.with_wild"), Phrase("charts.without_wild")),
        ChartedCard("has_h", Phrase("charts.with_h"), Phrase("charts.without_h")),
        ChartedCard("has_he", Phrase("charts.with_he"), Phrase("charts.without_he")),
    ],
    columns=_columns,
    room_rules={"deck": "main_group"},  # the short deck fits a lesson
)
