"""Zheng Fen's turns, points and matches."""

import hashlib
import pickle
import random
import tomllib

import pytest

import fugo_edu
from fugo_edu import RecordError, bots, zhengfen
from tests.support.engine import TESTS, hands, position, refusal

DEALS = tomllib.loads((TESTS / "cases" / "deals.toml").read_text("utf-8"))["deal"]


def played(dealt, *moves, **options):
    game = zhengfen.Game.from_hands(dealt.split("|"), seed=1, rules=zhengfen.Rules(**options))
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize(
    "deal", [deal for deal in DEALS if deal["game"] == "zhengfen"], ids=lambda deal: deal["why"]
)
def test_agreed_deal(deal):
    game = played("|".join(deal["hands"]), *deal["moves"])
    shown = {"turn": game.turn, "field": str(game.field or "")}
    if game.is_over:
        shown |= {"order": list(game.result.order), "scores": list(game.result.scores)}
    assert {name: shown[name] for name in deal["expect"]} == deal["expect"]


@pytest.mark.parametrize(
    ("dealt", "opener"),
    [("3S|3H|3D", 1), ("3C|3D|3S", 2), ("3C|3D|4H", 1), ("*|2C|**", 1)],
)
def test_the_lowest_card_opens(dealt, opener):
    assert played(dealt).turn == opener


def test_the_3_of_hearts_opens_every_deal_and_the_spare_cards_move_on():
    game, sizes = zhengfen.Game(4, seed=5), []
    for _ in range(3):
        assert "3H" in hands(game)[game.turn].split()
        sizes.append(game.view(0).hand_sizes)
        bots.play_out(game, bots.easy)
        game.next_deal()
    assert sizes == [(14, 14, 13, 13), (13, 14, 14, 13), (13, 13, 14, 14)]


def test_a_seed_gives_the_same_deal_everywhere():
    assert hands(zhengfen.Game(6, seed=1))[0] == "3D 4H 4C 5S JC QS QD AD AC"
    deals = [hands(zhengfen.Game(n, seed=s)) for n in range(3, 7) for s in (0, 1, 2026, 2**64)]
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == "7018992ca4eb0da7"


def test_a_special_is_played_in_turn_and_clears_nothing():
    game = played("3H 4H|6S 7S|KS 10S 5S 8C", "3H")
    assert game.view(2).check("KS 10S 5S").reason == "wrong_phase"
    for move in ("pass", "KS 10S 5S"):
        game.play(move)
    assert (game.turn, str(game.field)) == (0, "5S 10S KS")


def test_points_wait_in_the_trick_until_it_clears():
    game, seen = played("3H 5S 6S|10S 4C|* 7C"), []
    for move in ("5S", "10S", "pass", "pass"):
        game.play(move)
        seen.append((game.view(2).at_stake, game.view(2).captured))
    assert seen == [(5, (0, 0, 0)), (15, (0, 0, 0)), (15, (0, 0, 0)), (0, (0, 15, 0))]


def test_the_forfeit_is_the_last_seats_tricks_and_hand():
    game = played("3H KS 5D|4C|10C", "KS", "pass", "pass", "3H", "4C", "10C")
    assert (game.view(0).captured, game.view(0).at_stake) == ((10, 0, 10), 0)
    assert (game.result.forfeit, game.result.scores) == (15, (0, 15, 10))


def test_a_stopped_deal_scores_only_the_tricks_taken():
    game = played("3H KS 5D 10D|4C|6C 7C", "KS", "pass", "pass", "5D")
    game.stop()
    result = game.result
    assert (result.order, result.scores) == ((1, 2, 0), (10, 0, 0))
    assert (result.stopped, result.forfeit) == (True, 0)


def test_a_match_is_won_after_a_deal_and_undo_reopens_it():
    game = played("3H KS 4S|6C|7C 8C", "KS", "pass", "pass", "3H", "6C", target=10)
    assert (game.totals, game.winner) == ((0, 0, 0), None)
    for move in ("pass", "pass", "7C", "pass", "8C"):
        game.play(move)
    assert (game.totals, game.winner) == ((0, 10, 0), 1)
    assert "Player 2 wins" in repr(game)
    before = position(game)
    assert "match is won" in refusal(game.next_deal)[0]
    assert position(game) == before
    game.undo()
    assert (game.totals, game.winner) == ((0, 0, 0), None)


def test_a_tie_at_the_top_means_another_deal_which_the_highest_total_wins():
    game = played("3H KS|10C|4C 6C", "KS", "pass", "pass", "3H", "pass", "pass", target=10)
    game.play("10C")
    assert (game.totals, game.winner) == ((10, 10, 0), None)
    game.next_deal(hands=["3H 5S", "4C", "6C"])
    for move in ("3H", "4C", "6C"):
        game.play(move)
    assert (game.totals, game.winner) == ((10, 15, 0), 1)


@pytest.mark.parametrize("seats", range(3, 7))
def test_every_full_deal_totals_100(seats):
    rng = random.Random(seats)
    game = zhengfen.Game(seats, seed=seats, rules=zhengfen.Rules(target=10_000))
    for number in range(1, 13):
        while not game.is_over:
            view = game.view(game.turn)
            held = sum(card.points for seat in range(seats) for card in game.view(seat).hand)
            assert sum(view.captured) + view.at_stake + held == 100
            game.play(rng.choice(view.legal_moves()))
        assert sum(game.result.scores) == 100
        assert game.result.scores[game.result.order[-1]] == 0
        assert sum(game.totals) == 100 * number
        game.next_deal()


def test_a_match_survives_saving_and_pickling():
    game = played("3H KS|4C|6C 7C", "KS", target=40, twos_in_sequences=False)
    game.save("match.json")
    for twin in (fugo_edu.load("match.json"), pickle.loads(pickle.dumps(game))):
        assert (twin.rules, position(twin)) == (game.rules, position(game))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda record: record["rules"].pop("target"), '"rules"'),
        (lambda record: record["rules"].update(deck="official"), '"rules"'),
        (lambda record: record["rules"].update(target="many"), "target"),
        (lambda record: record["rules"].update(target=5), "deal 2 cannot begin"),
        (lambda record: record["deals"][0]["moves"].insert(1, "4C"), "move 2"),
    ],
)
def test_a_damaged_record_names_the_cause(damage, cause):
    game = played("3H KS|4C|6C", "KS", "pass", "pass", "3H", "4C")
    game.next_deal()
    record = game.record()
    damage(record)
    assert cause in refusal(lambda: fugo_edu.load(record), RecordError)[0]


@pytest.mark.parametrize(
    ("dealt", "moves", "choice"),
    [
        ("3H 3S 4S 4H 5S 5H 9C|JC|QC", [], "3S 3H 4S 4H 5S 5H"),
        ("3H 9C * **|JC|QC", [], "3H"),
        ("5S 10H KD AC|JC|QC", [], "5S"),
        ("5S 10H KD|JC|QC", [], "5S 10H KD"),
        ("3H AS|5S 10H KD 2C *|QC", ["AS"], "2C"),
        ("3H 2S|5S 10H KD 4C *|QC", ["2S"], "*"),
        ("3H **|5S 10H KD 4C *|QC", ["**"], "5S 10H KD"),
        ("3H 8S 8H|9C AS AH *|QC", ["8S 8H"], "AS AH"),
        ("3H 2S|4C|QC", ["2S"], "pass"),
    ],
)
def test_the_easy_bot_keeps_jokers_and_specials_for_last(dealt, moves, choice):
    game = played(dealt, *moves)
    assert str(bots.easy(game.view(game.turn))) == choice


def test_a_kept_record_scores_as_it_did():
    game = fugo_edu.load(TESTS / "records" / "v1_zhengfen_won.json")
    assert (game.totals, game.winner) == ((0, 10, 190), 2)
