"""Card rank, reason codes and the sentences that explain them."""

import pytest

import fugo_edu
from fugo_edu import genso
from tests.support.engine import played, second_deal

# From weakest to strongest: column by column, downwards.
RISING = """Li Na K Rb Cs Fr Be Mg Ca Sr Ba Ra Sc Y Ti Zr Hf Rf V Nb Ta Db Cr Mo W Sg Mn Tc Re Bh
Fe Ru Os Hs Co Rh Ir Mt Ni Pd Pt Ds Cu Ag Au Rg Zn Cd Hg Cn B Al Ga In Tl C Si Ge Sn Pb
N P As Sb Bi O S Se Te Po F Cl Br I At Ne Ar Kr Xe Rn""".split()  # noqa: SIM905


def stronger(field, **options):
    return {element.symbol for element in genso.stronger_than(field, **options)}


@pytest.mark.parametrize("supernova", [False, True])
def test_the_whole_order(supernova):
    order = RISING[::-1] if supernova else RISING
    for index, symbol in enumerate(order):
        expected = {*order[index + 1 :], "H", "He"}
        assert stronger(symbol, supernova=supernova) == expected
        assert {s for s in (*order, "H", "He") if genso.beats(s, symbol, supernova=supernova)} == (
            expected
        )


@pytest.mark.parametrize("supernova", [False, True])
@pytest.mark.parametrize("field", ["H", "He", "*=H", "H Na", "He Li Be"])
def test_nothing_beats_a_top_card(field, supernova):
    assert stronger(field, supernova=supernova) == set()


def test_stronger_than_a_combination_lists_the_cards_that_lead_a_winner():
    found = stronger("Rb Sr Y")
    assert {"C", "B", "Ti", "He"} <= found
    assert not {"Be", "Y", "Sc", "Li"} & found


@pytest.mark.parametrize(
    ("play", "field", "reason"),
    [
        ("* *=La Nh Li", "Zr", "undeclared_wild"),
        ("*=La Nh Li", "Zr", "bad_declaration"),
        ("Be *=Be Nh", "Zr", "bad_declaration"),
        ("*=Be *=Be", None, "bad_declaration"),
        ("Nh Li", "Zr", "not_in_deck"),
        ("La", None, "not_in_deck"),
        ("Li Fe", "Zr", "not_a_play"),
        ("Li Li", None, "not_a_play"),
        ("pass", "Zr", "not_a_play"),
        ("Li Be B", "Xe Rn", "wrong_size"),
        ("H", "Li Na", "wrong_size"),
        ("Li Be", "Xe Rn", "wrong_kind"),
        ("He Li", "Li Na", "wrong_kind"),
        ("Na Rb", "Li *=Rb", "equal"),
        ("He", "H", "equal"),
        ("Rn", "H", "weaker"),
        ("Hf", "Zr", "ok"),
    ],
)
def test_the_first_reason_that_applies(play, field, reason):
    assert genso.beats(play, field).reason == reason


def test_reasons_that_need_a_game_come_first():
    game = played("Li * Fe|Be O|K Ca|Ne Ar")
    assert game.check("pass").reason == "must_lead"
    assert game.check("give Xe").reason == "wrong_phase"
    for move in ("* Xe", "*=La Xe", "Nh", "Li Li", "*=Na *=K"):
        assert game.check(move).reason == "not_in_hand"
    assert game.check("* Li Fe").reason == "undeclared_wild"
    assert game.view(1).check("Be").reason == "wrong_phase"
    exchange = second_deal("Li Na|Be O|K Ca|Ne Ar")
    assert {exchange.check(move).reason for move in ("pass", "Li", "Xe")} == {"wrong_phase"}
    game.stop()
    for asker in (game, game.view(0)):
        assert {asker.check(move).reason for move in ("pass", "give Xe", "Li")} == {"deal_over"}


def test_the_sentence_for_titanium_on_zirconium():
    verdict = genso.beats("Ti", "Zr")
    english = "Ti does not beat Zr: both are in group 4, and period 4 comes before period 5."
    japanese = "Ti は Zr に勝てません。どちらも4族で、第4周期は第5周期より上にあります。"
    assert (str(verdict), verdict.explain("ja")) == (english, japanese)
    fugo_edu.set_language("ja")
    assert (str(verdict), verdict.explain("en")) == (japanese, english)


@pytest.mark.parametrize(
    ("play", "field", "supernova", "english", "japanese"),
    [
        ("V", "Zr", False, "group 5 is to the right of group 4", "5族は4族より右"),
        ("Ra", "Zr", True, "after a supernova the lower group wins", "左の族ほど強い"),
        ("Hf", "Zr", True, "period 6 comes after period 5", "第6周期は第5周期より下"),
        ("Ne Na Mg", "N O F", False, "strongest cards are Ne and F", "Ne と F"),
        ("Ne Na Mg", "N O F", True, "strongest cards are Na and N", "Na と N"),
        ("He", "Li", True, "He is a top card", "He は最強"),
        ("Cs", "Li Rb", False, "needs 2, not 1", "1枚ではなく2枚"),
        ("Li Na Na", None, False, "Na more than once", "（Na）"),
    ],
)
def test_sentences_give_the_deciding_fact(play, field, supernova, english, japanese):
    verdict = genso.beats(play, field, supernova=supernova)
    assert english in verdict.explain("en")
    assert japanese in verdict.explain("ja")


def test_whole_values_gain_no_decimal_place():
    verdict = genso.beats("H", "Li", rules=genso.Rules(rank_by="covalent_radius"))
    assert "H has 32 and Li has 133," in verdict.explain()
