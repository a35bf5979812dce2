"""Decks, wilds and seeds."""

import hashlib
import random

import pytest

from fugo_edu import elements, genso
from tests.support.engine import hands, played

OFFICIAL = [*range(1, 57), *range(72, 89), *range(104, 113)]
MAIN_GROUP = [*range(1, 21), *range(31, 39), *range(49, 57)]


@pytest.mark.parametrize(("seats", "wilds"), [(4, 1), (5, 2), (6, 3), (7, 4)])
@pytest.mark.parametrize(
    ("deck", "numbers"),
    [
        ("official", OFFICIAL),
        ("extended", [*OFFICIAL, *range(113, 119)]),
        ("main_group", MAIN_GROUP),
        ("first_20", range(1, 21)),
        (["鉄", "og", elements.get("Cu"), *range(3, 10)], [*range(3, 10), 26, 29, 118]),
    ],
)
def test_every_card_is_dealt_evenly(seats, wilds, deck, numbers):
    game = genso.Game(seats, seed=3, rules=genso.Rules(deck=deck))
    expected = [elements.get(number).symbol for number in numbers] + ["*"] * wilds
    assert sorted(" ".join(hands(game)).split()) == sorted(expected)
    sizes = game.view(0).hand_sizes
    assert max(sizes) - min(sizes) <= 1
    assert "Li" in hands(game)[game.turn].split()


def test_the_seat_dealt_to_first_moves_on_each_deal():
    game = genso.Game(4, seed=1, rules=genso.Rules(deck="first_20"))
    for first in (0, 1, 2, 3, 0):
        assert game.view(0).hand_sizes.index(6) == first
        game.stop()
        game.next_deal()


def test_a_seed_gives_these_deals_for_good():
    game = genso.Game(4, seed=1, rules=genso.Rules(deck="first_20"))
    assert hands(game) == ["H C Mg P Ar Ca", "Na Al Si K *", "B N F S Cl", "He Li Be O Ne"]
    game.stop()
    game.next_deal()
    assert hands(game) == ["N Ne Al Cl Ar", "B F Na Mg K Ca", "H Be C P S", "He Li O Si *"]
    deals = [hands(genso.Game(n, seed=s)) for n in range(4, 8) for s in (0, 1, 2026, 2**64)]
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == "eec6057cb230bc00"


def test_shuffling_draws_on_random_alone(monkeypatch):
    for name in ("shuffle", "sample", "choice", "randrange", "randint", "getrandbits"):
        monkeypatch.setattr(random.Random, name, None)
    before = random.getstate()
    genso.Game(5, seed=1)
    assert random.getstate() == before


def test_a_drawn_seed_repeats_its_deal():
    game = genso.Game(["Curie", "Mendeleev", " Ogawa ", None])
    assert hands(genso.Game(4, seed=game.seed)) == hands(game)
    assert game.names == ("Curie", "Mendeleev", "Ogawa", "Player 4")


def test_deals_after_a_prepared_one_follow_the_seed():
    games = played("Li|Be|B|C"), genso.Game(4, seed=1)
    for game in games:
        game.stop()
        game.next_deal()
    assert hands(games[0]) == hands(games[1])
