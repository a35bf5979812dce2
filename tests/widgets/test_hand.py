import ipywidgets
import pytest

from fugo_edu import genso
from fugo_edu.widgets import Hand, PeriodicTable
from tests.support.page import Page


def test_cards_are_sorted_by_rank_in_either_order():
    hand = Hand("He * Fe Li Ne")
    assert hand._view_state["hand"] == ["Li", "Fe", "Ne", "He", "*"]
    hand.supernova = True
    assert hand._view_state["hand"] == ["Ne", "Fe", "Li", "He", "*"]


def test_a_selection_gets_a_verdict_and_ways_to_go_on():
    hand = Hand("Be Mg Fe *", field="Li Na")
    assert hand.verdict is None
    Page(hand).set(selected="Be")
    assert hand.verdict.reason == "wrong_size"
    assert hand._view_state["probe"]["options"]["extend"] == ["*", "Mg"]
    hand.selected = "Be *"
    assert hand._view_state["probe"]["options"]["declarations"] == [
        "*=Mg",
        "*=Ca",
        "*=Sr",
        "*=Ba",
        "*=Ra",
    ]
    hand.selected = "Be *=Ca"
    assert hand.verdict


def test_only_cards_that_can_win_are_usable():
    hand = Hand("Li Ti Hf", field="Zr")
    assert hand._view_state["usable"] == ["Hf"]
    hand.show_marks = False
    assert hand._view_state["usable"] is None


def test_new_cards_keep_only_the_part_of_the_selection_still_held():
    hand = Hand("Li Na K", selected="Li Na")
    hand.cards = "Na K"
    assert hand.selected == "Na"


def test_a_hand_takes_a_view():
    game = genso.Game.from_hands(["Li Na", "Be *", "K Ca", "Ne Ar"])
    game.play("Li")
    hand = Hand(game.view(1).hand, field=game.field)
    assert (hand.cards, hand.field) == ("Be *", "Li")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cards": "Li Li"}, "twice"),
        ({"cards": "* * * * *"}, "at most 4"),
        ({"cards": "Li", "selected": "Na"}, "Na is not in your hand"),
        ({"cards": "Li", "sort_by": "size"}, "rank, number"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Hand(**options)


def test_a_hand_and_a_table_make_an_activity():
    table, hand = PeriodicTable("Zr"), Hand("Ti Hf")
    ipywidgets.link((table, "field"), (hand, "field"))
    ipywidgets.dlink((hand, "selected"), (table, "selected"))
    Page(hand).set(selected="Hf")
    assert table._view_state["why"][0]["ok"]
    Page(table).set(field="Fe")
    assert hand.verdict.reason == "weaker"


@pytest.mark.parametrize(
    ("options", "prompt"),
    [
        ({"rules": genso.Rules(combinations=False)}, "Pick one card."),
        ({"field": "H"}, "Nothing in this hand beats H."),
        ({"field": "H", "show_marks": False}, "Pick cards that beat H."),
    ],
)
def test_the_prompt_asks_only_for_what_is_possible(options, prompt):
    assert Hand("Li Na", **options)._view_state["prompt"] == prompt


def test_the_curriculum_names_the_groups():
    hand = Hand("Cl Na", field="S", selected="Cl", curriculum="gcse")
    assert "group 7 is to the right of group 6" in hand._view_state["probe"]["text"]
    assert hand._static_data["groups"][16][0] == "7"
    hand.curriculum = "iupac"
    assert "group 17 is to the right of group 16" in hand._view_state["probe"]["text"]
