"""Turns, passes, going out, the supernova, stopping and undoing."""

import pytest

from fugo_edu import IllegalMoveError, genso
from tests.support.engine import hand, played, position, written


@pytest.mark.parametrize(
    ("hands", "opener"),
    [("Na|K|Rn Li|Be", 2), ("Be|H|Fr|*", 2), ("*|He|H|Rn", 3), ("*|*|He|*", 2)],
)
def test_the_holder_of_the_weakest_element_opens(hands, opener):
    assert played(hands).turn == opener


def test_a_follower_may_pass_by_choice_and_a_leader_never():
    game = played("Li Na|O Fe|K Ca|Ne Ar")
    assert written(game.legal_moves()) == ["Li", "Li Na", "Na"]
    game.play("Li")
    *plays, last = game.legal_moves()
    assert (written(plays), str(last)) == (["Fe", "O"], "pass")


def test_the_field_clears_after_everyone_else_has_passed_since_the_last_play():
    game = played("Li Na|O S|Fe K|Ca Mg", "Li", "pass", "Fe", "pass", "pass")
    assert (game.turn, str(game.field)) == (1, "Fe")
    game.play("pass")
    assert (game.turn, game.field) == (2, None)


def test_seats_that_are_out_are_skipped_and_not_waited_for():
    game = played("Li|Be|O S|Fe K|Ca Mg", "Li", "Be", "O", "pass", "pass")
    assert (game.turn, game.field) == (2, None)


def test_the_lead_passes_over_every_finished_seat():
    game = played("Li He|Be|B|Fe K|Ca Mg", "Li", "Be", "B", "pass", "pass", "He")
    assert (game.turn, game.field) == (3, None)


@pytest.mark.parametrize("answer", ["H Na", "Na *=H", "He Ne"])
def test_a_top_card_in_a_combination_clears(answer):
    game = played("Li Rb Fe|H He Na Ne *|K|Ca", "Li Rb", answer)
    assert (game.turn, game.field) == (1, None)


def test_a_deal_ends_at_once_and_is_scored_once():
    game = played("Li|Be|H|Na K", "Li", "Be", "H")
    assert (game.is_over, game.turn, game.legal_moves()) == (True, None, [])
    for late in (lambda: game.play("Na"), game.stop):
        with pytest.raises(IllegalMoveError):
            late()
    game.undo()
    assert (game.result, game.results) == (None, [])
    game.play("H")
    game.next_deal()
    assert (len(game.results), game.standings) == (1, (1, 2, 3, 4))


@pytest.mark.parametrize("commoners", [0, 1, 2, 3])
def test_titles_belong_to_seats(commoners):
    rising = ["Li", "Be", "B", "C", "N", "O", "F"][: commoners + 4]
    game = played("|".join([rising[-1], *rising[:-1]]), *rising[:-1])
    assert game.result.order == (*range(1, len(rising)), 0)
    assert game.result.titles == ("daihinmin", "daifugo", "fugo", *["heimin"] * commoners, "hinmin")
    assert not game.result.stopped


def test_a_wild_may_stand_for_a_card_that_is_held_or_played_and_stays_a_wild():
    game = played("Li Fe *|Be|K|Ca", "Fe", "pass", "pass", "pass")
    assert all(game.check(f"*={symbol}") for symbol in ("Fe", "Li", "Be"))
    game.play("*=Li")
    assert (hand(game, 0), str(game.field)) == ("Li", "*=Li")


def test_plays_with_the_second_wild_are_listed():
    moves = written(played("Li * *|Be|K|Ca").legal_moves())
    assert {"Li *=Be *=B", "*=Fe *=Co", "Li *=Na *=Fr", "*=H *=He Li"} <= set(moves)


@pytest.mark.parametrize(
    ("play", "reverses"),
    [("Li Be B", False), ("Li Be B C", True), ("Li Be B C N", True), ("Li Na K *=Rb", True)],
)
def test_four_or_more_cards_make_a_supernova(play, reverses):
    game = played("Li Be B C N Na K *|O|Fe|Ca", play)
    assert (game.supernova, game.view(2).supernova) == (reverses, reverses)


def test_a_supernova_ends_with_its_deal():
    game = played("Li Be B C|O|Fe|Ca", "Li Be B C")
    game.stop()
    game.next_deal()
    assert not game.supernova


def test_stop_keeps_places_then_ranks_by_fewest_cards_then_turn_order():
    game = played("Li Na K|Be|Fe Cu Zn|O S|Ca Mg", "Li", "Be", "Fe")
    game.stop()
    assert (game.result.order, game.result.stopped) == ((1, 3, 4, 0, 2), True)
    game = played("Li Na|O S F|Fe Cu|Ca Mg", "Li")
    before = position(game)
    game.stop()
    assert game.result.order == (0, 2, 3, 1)
    game.undo()
    assert position(game) == before


def test_standings_add_places_over_deals():
    game = played("Li|Be|B|C", "Li", "Be", "B")
    game.next_deal(hands=["Li Na K Rb", "Be Mg Ca", "B Al", "C Si Ge Sn Pb"])
    game.stop()
    assert game.standings == (1 + 3, 2 + 2, 3 + 1, 4 + 4)


def test_undo_takes_back_a_supernova_a_clear_and_going_out_together():
    game = played("H Li Na K|O S|Fe Cu|Ca Mg")
    before = position(game), game.legal_moves()
    game.play("H Li Na K")
    game.undo()
    assert (position(game), game.legal_moves()) == before


def test_a_move_listed_for_an_earlier_position_is_judged_afresh():
    game = genso.Game.from_hands(["Li Na", "Be Mg", "B Al", "C Si"])
    lithium = game.legal_moves()[0]
    game.play(lithium)
    with pytest.raises(ValueError, match="Li"):
        game.play(lithium)
    passing = game.legal_moves()[-1]
    game.undo()
    with pytest.raises(ValueError, match="lead"):
        game.play(passing)
