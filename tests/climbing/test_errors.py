"""Bad input names its cause in both languages, and changes nothing."""

import pytest

import fugo_edu
from fugo_edu import IllegalMoveError, bots, genso
from fugo_edu.genso import Game, Rules
from tests.support.engine import played, position, refusal

FOUR = ["Li", "Be", "B", "C"]


@pytest.mark.parametrize(
    ("call", "named"),
    [
        *[(lambda n=n: Game(n), repr(n)) for n in (3, 8, -1, 4.0, "5", None, True)],
        (lambda: Game(["A", "B"]), "2"),
        (lambda: Game(["A", "B", "C", 99]), "99"),
        (lambda: Game(["A" * 5000] * 4), "40"),
        (lambda: Game(["A\nB"] * 4), "A\\nB"),
        (lambda: Game(["A\u2028B"] * 4), "A\\u2028B"),
        *[(lambda s=s: Game(4, seed=s), "seed") for s in (-1, 1.5, "1", 10**5000, [10**5000])],
        (lambda: Game(4, sede=1), "sede"),
        (lambda: Game(4, rules={"deck": "first_20"}), "genso.Rules"),
        (lambda: Game(7, rules=Rules(deck=range(1, 10))), "13"),
        (lambda: Game(4, rules=Rules(rank_by={"La": 1})), "rank_by"),
        (lambda: Rules(supernva=False), "supernva"),
        (lambda: Rules(deck="first20"), "first_20"),
        (lambda: Rules(deck=None), "None"),
        (lambda: Rules(deck=["H", "La"]), "La"),
        (lambda: Rules(deck=["Fe", "iron"]), "Fe"),
        (lambda: Rules(deck=["Xx"]), "Xx"),
        *[(lambda o=o: Rules(**{o: "no"}), o) for o in ("combinations", "supernova", "exchange")],
        (lambda: Rules(rank_by="mass"), "mass"),
        (lambda: Rules(rank_by={"Fe": 1, "鉄": 2}), "Fe"),
        *[
            (lambda v=v: Rules(rank_by={"Fe": v}), "Fe")
            for v in ("1", None, True, float("nan"), float("-inf"), 10**5000)
        ],
        (lambda: Game.from_hands("Li Be B C"), "Li Be B C"),
        (lambda: Game.from_hands(FOUR[:3]), "3"),
        (lambda: Game.from_hands(FOUR, names=list("ABCDE")), "5"),
        (lambda: Game.from_hands([*FOUR, "Fe Li"]), "Li"),
        (lambda: Game.from_hands([*FOUR, "Fe Fe"]), "Fe"),
        (lambda: Game.from_hands([*FOUR, " "]), "4"),
        (lambda: Game.from_hands([*FOUR, "Og"]), "Og"),
        (lambda: Game.from_hands([*FOUR, "*=Mg"]), "*=Mg"),
        (lambda: Game.from_hands([*FOUR, "pass"]), "pass"),
        (lambda: Game.from_hands([*FOUR, "* * * * *"]), "5"),
        (lambda: genso.beats("H", "Li Fe"), "Li Fe"),
        (lambda: genso.beats("H", "Li " * 600), "Li"),
        (lambda: genso.beats("H", "give " + "Li " * 600), "give"),
        (lambda: genso.beats("H", "Li", supernova="no"), "supernova"),
        (lambda: genso.stronger_than("Og"), "Og"),
        (lambda: genso.beats("H", "Li").explain("fr"), "fr"),
        (lambda: fugo_edu.set_language("jp"), "jp"),
        (lambda: bots.play_out(Game(4), "easy"), "4"),
        (lambda: bots.play_out(Game(4), [bots.easy] * 3), "4"),
        (lambda: bots.play_out(bots.easy, Game(4)), "play_out(game,"),
        (lambda: bots.easy(Game(4)), "game.view("),
    ],
)
def test_the_cause_is_named(call, named):
    for message in refusal(call):
        assert named in message


@pytest.mark.parametrize(
    ("call", "english", "japanese"),
    [
        (lambda: Rules(deck=[]), "deck is empty", "デッキが空"),
        (lambda: Game.from_hands(["*"] * 4), "only wilds", "オールマイティーのカードだけ"),
    ],
)
def test_a_cause_with_no_value_to_quote_is_put_in_words(call, english, japanese):
    in_english, in_japanese = refusal(call)
    assert english in in_english
    assert japanese in in_japanese


def test_a_misspelt_option_is_a_type_error_with_a_suggestion():
    english, japanese = refusal(lambda: Rules(supernva=False), TypeError)
    assert "Did you mean supernova?" in english
    assert "「supernova」" in japanese


def test_a_refusal_in_mid_deal_changes_nothing():
    game = played("Li Na|Be K *|Fe|Ca", "Na")
    before = position(game)
    for move in ("Li", "*", "*=Na", "Be K", "give Be"):
        refusal(lambda move=move: game.play(move), IllegalMoveError)
    for seat in (-1, 4, None, True, "0"):
        refusal(lambda seat=seat: game.view(seat))
    refusal(game.next_deal)
    refusal(lambda: game.play("Be Xx"))
    refusal(lambda: bots.easy(game.view(0)))
    assert position(game) == before


def test_a_refused_deal_changes_nothing():
    game = played("|".join(FOUR), *FOUR[:3])
    before = position(game)
    for hands in (FOUR, ["Li Na"] * 4, ["Li Na"], [], "Li"):
        refusal(lambda hands=hands: game.next_deal(hands=hands))
    assert position(game) == before


def test_undo_stays_within_a_deal():
    game = played("|".join(FOUR), *FOUR[:3])
    game.next_deal()
    before = position(game)
    refusal(game.undo)
    assert position(game) == before
