"""The pieces of a student's bot, and measuring it. What runs is the source that is shown."""

import random
from collections.abc import Mapping
from typing import Any

from ... import bots
from ..._climbing import Move, View, is_inverted, referee_of
from ...bots import Bot, Estimate, estimate
from ...genso import Rules

SEATS = 4
SCORED_BY = {"genso": "place", "zhengfen": "points"}
_RULES = {"genso": Rules(deck="main_group"), "zhengfen": None}

_PLAYS = {"random": "any_play(view)", "weakest": "weakest(view)", "strongest": "strongest(view)"}
# The first option of each line is what the opponents do.
LINES = {
    "lead": {**_PLAYS, "most": "most_cards(view)"},
    "wait": {
        "never": "False",
        "no_points": "points(view) == 0",
        "no_points_early": "points(view) == 0 and len(view.hand) > 6",
        "points": "points(view) > 0",
        "early": "len(view.hand) > 6",
    },
    "answer": _PLAYS,
}


def source(chosen: Mapping[str, str]) -> str:
    lead, wait, answer = (options[chosen[line]] for line, options in LINES.items())
    return (
        "def my_bot(view):\n"
        f"    if view.field is None: return {lead}\n"
        f'    if {wait}: return "pass"\n'
        f"    return {answer}"
    )


def build(chosen: Mapping[str, str]) -> Bot:
    helpers = (any_play, weakest, strongest, most_cards, points)
    names: dict[str, Any] = {helper.__name__: helper for helper in helpers}
    exec(source(chosen), names)  # made only of the pieces in LINES
    bot: Bot = names["my_bot"]
    return bot


def measure(chosen: Mapping[str, str], game: str, deals: int, seed: int) -> Estimate:
    """The bot's mean place or points against opponents that play at random."""
    players = [build(chosen), *[any_play] * (SEATS - 1)]
    rows = bots.simulate(
        players, game=game, deals=deals, seed=seed, rules=_RULES[game], progress=False
    )
    return estimate((row["seed"], row[SCORED_BY[game]]) for row in rows if row["bot"] == "my_bot")


def any_play(view: View[Any]) -> Move[Any]:
    return random.choice(_plays(view))


def weakest(view: View[Any]) -> Move[Any]:
    return bots.easy(view)


def strongest(view: View[Any]) -> Move[Any]:
    return max(_plays(view), key=lambda move: _power(view, move))


def most_cards(view: View[Any]) -> Move[Any]:
    return max(_plays(view), key=lambda move: (len(move.cards), -_power(view, move)))


def points(view: View[Any]) -> int:
    """The points in the open trick. Genso Fugo has none."""
    return getattr(view, "at_stake", 0)


def _plays(view: View[Any]) -> list[Move[Any]]:
    """Passing is left only when nothing can be played."""
    moves = view.legal_moves()
    return [move for move in moves if move.cards] or moves


def _power(view: View[Any], move: Move[Any]) -> int:
    return referee_of(view).power(move, is_inverted(view)) if move.cards else 0
