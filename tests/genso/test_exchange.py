"""The exchange that starts a later deal."""

import pytest

import fugo_edu
from tests.support.engine import hand, hands, position, second_deal, written

HANDS = "Li Na Rn|Be Mg|B Al|K Fe O|H Ca Ne *"


def test_the_two_swaps_happen_in_turn_and_the_daihinmin_leads():
    game = second_deal(HANDS)
    assert game.turn == 0
    assert written(game.legal_moves()) == ["give Li Na", "give Li Rn", "give Na Rn"]
    game.play("give Li Rn")
    assert hands(game) == ["H Ne Na", "Be Mg", "B Al", "O K Fe", "Li Ca Rn *"]
    assert (game.turn, written(game.legal_moves())) == (1, ["give Be", "give Mg"])
    game.play("give Mg")
    assert hands(game) == ["H Ne Na", "Be O", "B Al", "Mg K Fe", "Li Ca Rn *"]
    assert (game.turn, game.field) == (4, None)


@pytest.mark.parametrize(
    ("gift", "reason"),
    [
        ("give H Ne", "not_in_hand"),
        ("give Li Li", "not_in_hand"),
        ("give Li", "wrong_size"),
        ("give Li Na *", "wrong_size"),
        ("give Li *=Mg", "bad_declaration"),
        ("give Li *", "ok"),
    ],
)
def test_gifts_come_from_the_hand_as_dealt(gift, reason):
    assert second_deal("Li Na *|Be Mg|K Fe|H Ne").check(gift).reason == reason


@pytest.mark.parametrize(
    ("poorest", "received"), [("K Rb * *", "K Rb"), ("K * *", "K *"), ("* *", "* *")]
)
def test_wilds_go_only_when_there_are_too_few_elements(poorest, received):
    game = second_deal(f"Li Na|Be Mg|Fe O|{poorest}")
    game.play("give Li Na")
    assert hand(game, 0) == received


def test_of_equal_cards_the_higher_atomic_number_goes():
    game = second_deal("Li Na|Be Mg|H He|Fe O")
    game.play("give Li Na")
    game.play("give Be")
    assert hand(game, 2) == "H Be"


def test_strongest_follows_rank_by():
    game = second_deal("Li Na|Be Mg|Fe O|H Ne K Ca", rank_by="number")
    game.play("give Li Na")
    assert hand(game, 0) == "K Ca"


def test_two_wilds_make_no_gift_twice():
    game = second_deal("Li * *|Be Mg|Fe O|K Ca")
    assert written(game.legal_moves()) == ["give * *", "give Li *"]


def test_only_the_partners_see_the_cards():
    one, other = second_deal(HANDS), second_deal("Li Na Ne|Be Mg|B Al|K Fe O|H Ca Rn *")
    one.play("give Li Na")
    other.play("give Li Ne")
    assert [one.view(seat) == other.view(seat) for seat in range(5)] == [0, 1, 1, 1, 0]
    assert str(one.view(4).history[0].move) == "give Li Na"
    assert "Li" not in repr(one.view(2).history)


def test_the_exchange_is_recorded_and_can_be_undone():
    game = second_deal(HANDS)
    before = position(game)
    game.play("give Na Li")
    assert game.record()["deals"][1]["moves"] == ["give Li Na"]
    assert position(fugo_edu.load(game.record())) == position(game)
    game.undo()
    assert position(game) == before


def test_a_stop_in_the_exchange_counts_from_the_giver():
    game = second_deal("Li Na|Be Mg|Fe O|K Ca")
    game.play("give Li Na")
    game.stop()
    assert game.result.order == (1, 2, 3, 0)


def test_without_an_exchange_the_daihinmin_still_leads():
    game = second_deal("Li|Be|Fe|K", exchange=False)
    assert (game.turn, written(game.legal_moves())) == (3, ["K"])
