import random

import pytest

from fugo_edu import bots, zhengfen
from fugo_edu.widgets import GameTable
from fugo_edu.zhengfen._cards import RANKS
from tests.support.page import Page

SPADE = "♠\ufe0e"


def seated(hands, *moves, rules=None, **options):
    match = zhengfen.Game.from_hands(hands, seed=1, rules=rules)
    for move in moves:
        match.play(move)
    return Page(GameTable(match, **{"humans": [match.turn or 0], "bot": "easy"} | options))


@pytest.mark.parametrize(
    ("field", "options", "marks"),
    [
        # 3 to 2, the two jokers, the three specials
        ("8S", {}, "wwwwwfsssssss ss ttt"),
        ("*", {}, "wwwwwwwwwwwww fs ttt"),
        ("AS AC", {}, "wwwwwwwwwwwfs aa ttt"),
        ("AS AC AD AH", {}, "wwwwwwwwwwwfs aa ttt"),
        ("5S 6S 7S 8S 9S", {}, "wwwwwhfssssss aa ttt"),
        ("5S 6S 7S 8S 9S", {"twos_in_sequences": False}, "wwwwwhfsssssa aa ttt"),
        ("7S 8S 9S 10S JS", {}, "wwwwwhhhfssss aa ttt"),
        ("8S 8D 8C 3S QS", {}, "wwwwwfsssssss aa ttt"),
        ("KS 10S 5S", {}, "wwwwwwwwwwwww ww wft"),
    ],
)
def test_the_ladder_shows_what_beats_the_field(field, options, marks):
    page = seated([f"{field} 3H", "4C", "6C"], field, rules=zhengfen.Rules(**options))
    assert page.game["board"]["marks"] == marks.replace(" ", "")


def test_the_ladder_agrees_with_the_engine_on_every_pair():
    for low in RANKS:
        page = seated([f"{low}S {low}C 3H", "4D", "5D"], f"{low}S {low}C")
        for rank, mark in zip(RANKS, page.game["board"]["marks"], strict=False):
            assert (mark == "s") == bool(zhengfen.beats(f"{rank}H {rank}D", f"{low}S {low}C"))


@pytest.mark.parametrize(
    ("cards", "ok", "readings", "text"),
    [
        ("*", True, [], "can be led"),
        ("9S *", True, ["9S *=9"], "a pair of 9s"),
        ("KS 10S *", True, ["*=5 10S KS"], "in one suit"),
        ("9S 9H QS QH *", None, ["9S 9H *=9 QS QH", "9S 9H QS QH *=Q"], "Choose"),
        ("9S QH *", False, [], "whatever rank"),
    ],
)
def test_a_joker_is_declared_by_itself_when_it_has_one_reading(cards, ok, readings, text):
    probe = seated(["3H 9S 9H 10S QS QH KS *", "4C", "6C"]).ask("probe", move=cards)
    assert probe["ok"] is ok
    assert [" ".join(reading["cards"]) for reading in probe["readings"]] == readings
    assert text in probe["text"]


def test_a_joker_that_cannot_win_is_told_why():
    page = seated(["3H KS KC", "9S *", "6C"], "KS KC")
    assert (
        f"9{SPADE} 9 (small joker) does not beat K{SPADE}" in page.ask("probe", move="9S *")["text"]
    )


def test_the_readings_offered_are_exactly_the_legal_plays():
    rng = random.Random(3)
    page = seated(["3H 3S 4S 5S 6S 7S 7H 7D 10S KS 2S 2H * **", "4C", "6C"])
    moves = [move for move in page.widget.game.legal_moves() if len(move.cards) > 1]
    for move in rng.sample([m for m in moves if any(c.is_wild for c in m.cards)], 25):
        held = " ".join(str(card).split("=")[0] for card in move.cards)
        readings = [" ".join(r["cards"]) for r in page.ask("probe", move=held)["readings"]]
        assert all(page.widget.game.check(reading) for reading in readings)
        ties = [r for r in readings if zhengfen.beats(r, move).reason == "equal"]
        assert len(ties) == 1


def test_points_at_stake_captures_and_the_forfeit():
    page = seated(["3H KS 5D", "4C", "6C"], "KS", humans=[0], rules=zhengfen.Rules(target=15))
    match = page.widget.game
    assert page.game["board"]["atStake"] == 10
    for move in ("pass", "pass", "3H", "4C"):
        match.play(move)
    board = page.game["board"]
    assert (board["atStake"], list(board["captured"])) == (0, [10, 0, 0])
    assert "Curie" in board["forfeit"]
    match.play("6C")
    results = page.game["results"]
    assert [(p["seat"], p["place"], p["title"], p["forfeit"]) for p in results["places"]] == [
        (1, 1, "15 points", "including 15 from the forfeit"),
        (2, 2, "0 points", None),
        (0, 2, "0 points", "after forfeiting 15"),
    ]
    assert [seat["status"] for seat in page.game["seats"]] == ["0 pt", "15 pt", "0 pt"]
    assert results["winner"] == "Match winner: Curie"
    assert "match is won" in page.attempt("next_deal")["error"]


def test_the_podium_ranks_by_points_and_not_by_going_out():
    differed = 0
    for seed in range(8):
        match = bots.play_out(game := zhengfen.Game(4, seed=seed), bots.easy)
        places = Page(GameTable(game, save_dir=None)).game["results"]["places"]
        scores = [match.scores[place["seat"]] for place in places]
        assert scores == sorted(match.scores, reverse=True)
        assert [place["place"] for place in places] == [scores.index(s) + 1 for s in scores]
        differed += places[0]["seat"] != match.order[0]
    assert differed


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, ["the field clears", "between 3 and 2", "may hold jokers", "First to 500"]),
        ({"twos_in_sequences": False}, ["between 3 and A"]),
        ({"jokers_in_specials": False, "target": 200}, ["may not hold jokers", "First to 200"]),
    ],
)
def test_how_to_play_follows_the_options(options, said):
    table = GameTable(zhengfen.Game(4, rules=zhengfen.Rules(**options)))
    how = " ".join(table._static_data["howToPlay"])
    assert [words for words in said if words not in how] == []


def test_a_name_that_looks_like_a_card_is_left_alone():
    match = zhengfen.Game.from_hands(["3H 3S", "4C", "6C"], names=["3C", "2H", "AS"])
    match.play("3S")
    assert Page(GameTable(match)).game["log"] == [f"3C played 3{SPADE}."]


def test_zheng_fen_is_chosen_on_the_start_screen_and_resumes():
    page = Page(GameTable())
    start = page.view_state["start"]
    rules = start["games"]["zhengfen"]["rules"] | {"target": "１,０００"}
    form = start["form"] | {"game": "zhengfen", "seats": start["form"]["seats"][:3], "rules": rules}
    for typed, cause in [("lots", "must be a whole number, such as"), ("0", "from 1 to")]:
        bad = form | {"rules": rules | {"target": typed}}
        assert cause in page.attempt("start", form=bad)["error"]
    page.ask("start", form=form)
    assert page.widget.game.rules == zhengfen.Rules(target=1000)
    bots.play_out(page.widget.game, bots.easy)
    later = Page(GameTable())
    (save,) = later.view_state["start"]["saves"]
    assert save["title"] == "Zheng Fen"
    later.ask("resume", file=save["file"])
    assert later.game["results"] == page.game["results"]
