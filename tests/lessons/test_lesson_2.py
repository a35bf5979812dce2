import pytest

from fugo_edu import bots
from tests.support.claims import LESSONS
from tests.support.lesson import BlockPage, alone, dealt

[DEAL] = [
    block["options"]
    for part in LESSONS["2_families"]["part"]
    for block in part["block"]
    if block.get("show") == "GameTable"
]


@pytest.mark.parametrize("lead", ["Li Na K", "F Ne Na", "Mg Ca", "Na Mg", "F Cl Br", "Li"])
def test_the_student_leads_with_a_group_or_a_run_and_the_deal_is_short(lead):
    game = dealt(DEAL)
    assert game.turn == 0
    game.play(lead)
    bots.play_out(game, bots.easy)
    assert game.is_over
    assert len(game.view(0).history) < 60


@pytest.mark.parametrize("symbol", ["He", "Ne", "Ar"])
def test_the_shells_agree_that_a_noble_gas_has_no_valence_electrons(symbol):
    shown = BlockPage(alone("Shells", "ja", number=symbol)).view_state
    assert shown["steps"][shown["values"]["number"] - 1]["facts"][-1][1] == "0"
