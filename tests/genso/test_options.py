"""The class options."""

from fractions import Fraction

import pytest

from fugo_edu import elements, genso
from fugo_edu.genso import Rules
from tests.support.engine import hands, played, written


def test_the_defaults_are_the_published_game():
    assert genso.Game(4).rules == Rules(
        deck="official", combinations=True, supernova=True, exchange=True, rank_by="position"
    )


@pytest.mark.parametrize(
    ("deck", "play", "field", "reason"),
    [
        ("extended", "Og", "Rn", "ok"),
        ("extended", "Og", "He", "weaker"),
        ("extended", "Cn *=Nh", None, "ok"),
        ("main_group", "Ca Ga", None, "not_a_play"),
        ("main_group", "Ca *=Sc", None, "bad_declaration"),
        ("first_20", "Sc", None, "not_in_deck"),
    ],
)
def test_a_deck_bounds_plays_and_declarations(deck, play, field, reason):
    assert genso.beats(play, field, rules=Rules(deck=deck)).reason == reason


def test_singles_only():
    game = played("Li Na Be|O|Fe|Ca", combinations=False)
    assert written(game.legal_moves()) == ["Be", "Li", "Na"]
    assert game.check("Li Na").reason == "not_a_play"


def test_without_supernovas_a_big_play_reverses_nothing():
    game = played("Li Be B C Fe|N O F Ne|K|Ca", "Li Be B C", supernova=False)
    assert not game.supernova
    assert game.check("N O F Ne")


@pytest.mark.parametrize(
    ("rank_by", "high", "low"),
    [
        ("number", "K", "Ar"),
        ("electronegativity", "F", "Cl"),
        ("ionization_energy", "N", "O"),
        ("covalent_radius", "Cs", "H"),
        ("melting_point", "W", "Hg"),
        ({"li": 2.5, "ヘリウム": -1}, "Li", "He"),
        ({"Li": Fraction(1, 2), "He": Fraction(1, 3)}, "Li", "He"),
    ],
)
def test_the_larger_value_wins_until_a_supernova(rank_by, high, low):
    rules = Rules(rank_by=rank_by)
    reasons = [
        genso.beats(play, field, supernova=supernova, rules=rules).reason
        for supernova in (False, True)
        for play, field in ((high, low), (low, high))
    ]
    assert reasons == ["ok", "weaker", "weaker", "ok"]


@pytest.mark.parametrize(
    "name", ["number", "electronegativity", "ionization_energy", "covalent_radius", "melting_point"]
)
def test_elements_without_a_value_leave_the_deck_and_the_weakest_opens(name):
    game = genso.Game(4, seed=5, rules=Rules(rank_by=name))
    deck = [e for e in elements.ALL[:112] if e.group and getattr(e, name) is not None]
    assert set(" ".join(hands(game)).split()) == {"*", *(e.symbol for e in deck)}
    weakest = min(deck, key=lambda element: getattr(element, name))
    assert weakest.symbol in hands(game)[game.turn].split()


def test_equal_values_do_not_beat_and_the_lower_atomic_number_opens():
    values = {"Fe": 1, "O": 1.0, "Li": 2, "K": 3}
    game = played("Li|K|O|Fe", rank_by=values)
    assert game.turn == 2
    game.play("O")
    assert game.check("Fe").reason == "equal"


def test_hydrogen_and_helium_are_ordinary_under_rank_by():
    game = played("H Na|He K|Li|Be", "H", "He", rank_by="number")
    assert (game.turn, str(game.field)) == (2, "He")


def test_rules_keep_their_own_copy_of_a_deck_and_values():
    deck, values = ["Li", "H"], {"H": 1, "Li": 2}
    rules = Rules(deck=deck, rank_by=values)
    deck.pop()
    values["H"] = 9
    assert {rules} == {Rules(deck=[1, 3], rank_by={"Li": 2, "H": 1})}
