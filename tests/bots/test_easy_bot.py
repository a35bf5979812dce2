"""The plain opponent, and playing a deal out."""

import pytest

from fugo_edu import IllegalMoveError, bots, genso
from tests.support.engine import played, second_deal


def choice(game):
    return str(bots.easy(game.view(game.turn)))


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("Li Na Be B", "Li Be B"),
        ("Li Na K Be", "Li Na K"),
        ("Li N O F Ne", "Li"),
        ("Li Na * *", "Li Na"),
    ],
)
def test_it_leads_the_largest_wild_free_play_with_its_weakest_card(hand, lead):
    assert choice(played(f"{hand}|Fe|Cu|Zn")) == lead


@pytest.mark.parametrize(
    ("hand", "answer"),
    [("K Cu Ru H", "Ru"), ("K Rn *", "Rn"), ("K He *", "He"), ("K *", "*=Ru"), ("K Ca", "pass")],
)
def test_it_answers_weakly_keeps_wilds_and_never_passes_by_choice(hand, answer):
    assert choice(played(f"Li Fe|{hand}|O|S", "Fe")) == answer


def test_it_follows_a_supernova():
    game = played("Li Be B C Fe Rn|Na Ti|O|S", "Li Be B C", "pass", "pass", "pass")
    assert choice(game) == "Rn"
    game.play("Rn")
    assert choice(game) == "Ti"


def test_it_goes_out_on_its_last_wilds():
    game = played("Li H * *|Fe|Cu|Zn", "H Li")
    game.play(choice(game))
    assert game.view(0).hand == ()


def test_it_gives_its_weakest_cards():
    assert choice(second_deal("H K Fe Rn *|Be Mg|O S|Li Ca")) == "give K Fe"


def test_play_out_shows_each_bot_its_own_seat():
    seen = set()

    def bot_for(seat):
        return lambda view: seen.add((seat, view.seat)) or bots.easy(view)

    game = genso.Game(4, seed=2)
    assert bots.play_out(game, [bot_for(seat) for seat in range(4)]) == game.result
    assert game.is_over
    assert seen == {(seat, seat) for seat in range(4)}


def test_an_illegal_move_from_a_bot_is_refused():
    with pytest.raises(IllegalMoveError) as caught:
        bots.play_out(genso.Game(4, seed=2), lambda view: "pass")
    assert caught.value.verdict.reason == "must_lead"
