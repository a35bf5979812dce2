"""What the engine's tests share."""

import json
import re
from pathlib import Path

import pytest

import fugo_edu
from fugo_edu import genso

TESTS = Path(__file__).parents[1]
ROOT = TESTS.parent
RECORDS = TESTS / "records"
JAPANESE = re.compile("[ぁ-んァ-ン一-龥]")


def played(hands, *moves, **options):
    """A prepared game after these moves. Hands are separated by ``|``."""
    game = genso.Game.from_hands(hands.split("|"), seed=1, rules=genso.Rules(**options))
    for move in moves:
        game.play(move)
    return game


def second_deal(hands, **options):
    """A prepared deal that follows one in which the seats finished in rising order."""
    first = ["Li", "Be", "B", "C", "N", "O", "F"][: len(hands.split("|"))]
    game = played("|".join(first), **options)
    game.stop()
    assert game.result.order == tuple(range(len(first)))
    game.next_deal(hands=hands.split("|"))
    return game


def kept(name="v1_three_deals.json"):
    return json.loads((RECORDS / name).read_text("utf-8"))


def hand(game, seat):
    return " ".join(map(str, game.view(seat).hand))


def hands(game):
    return [hand(game, seat) for seat in range(len(game.names))]


def written(moves):
    return sorted(map(str, moves))


def position(game):
    return game.record(), game.results, [game.view(seat) for seat in range(len(game.names))]


def refusal(call, kind=ValueError):
    """The English and the Japanese message of a call that must fail, each short and finished."""
    with pytest.raises(kind) as caught:
        call()
    fugo_edu.set_language("ja")
    japanese = str(caught.value)
    fugo_edu.set_language("en")
    english = str(caught.value)
    assert JAPANESE.search(japanese)
    assert english != japanese
    assert max(len(english), len(japanese)) < 260
    assert "Phrase" not in english + japanese + repr(caught.value)
    return english, japanese
