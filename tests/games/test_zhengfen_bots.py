"""Zheng Fen's normal and hard bots, its hints, and the moves that a replay points out."""

import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fugo_edu import bots, zhengfen
from fugo_edu._games.zhengfen.bots import advise, hard, normal, regret
from fugo_edu._games.zhengfen.bots._reasons import reason_for, reason_to_prefer
from fugo_edu._games.zhengfen.bots._rollout import Position, World
from fugo_edu._games.zhengfen.bots._search import to_move
from fugo_edu._games.zhengfen.bots._units import BITS, mask_of, options_of, split
from fugo_edu.zhengfen._cards import PACK

JAPANESE = re.compile("[ぁ-んァ-ン一-龥]")
USUAL = zhengfen.Rules()
STRICT = zhengfen.Rules(jokers_in_specials=False, twos_in_sequences=False)


def holding(hand, *moves, before=""):
    """Seat 1's view after seat 0 has led from ``before``; the rest of the pack is dealt too."""
    used = {*hand.split(), *before.split(), "3H"}
    rest = [card for card in PACK if str(card) not in used]
    first = [*before.split(), *rest[::3], *([] if "3H" in hand else ["3H"])]
    game = zhengfen.Game.from_hands([first, hand, rest[1::3], rest[2::3]])
    for move in moves:
        game.play(move)
    assert game.turn == 1
    return game.view(1)


def move_in(view, text):
    return next(move for move in view.legal_moves() if str(move) == text)


@pytest.mark.parametrize("rules", [USUAL, STRICT], ids=["usual", "strict"])
def test_a_split_uses_each_card_once_in_plays_that_the_referee_reads_the_same(rules):
    rng, kinds = random.Random(1), set()
    for _ in range(300):
        hand = rng.sample(PACK, rng.randint(1, 24))
        game = zhengfen.Game.from_hands(
            [hand, *([c] for c in PACK if c not in hand)][:3], rules=rules
        )
        position = Position(game.view(0))
        moves = [to_move(position, unit) for unit in position.plan]
        assert sorted(BITS[c._held] for m in moves for c in m.cards) == sorted(map(BITS.get, hand))
        assert all(zhengfen.beats(move, None, rules=rules) for move in moves)
        kinds |= {game._referee.read_play(move).kind for move in moves}
    assert kinds >= {"single", "four", "pairs", "suit_run", "full_house", "special"}


@pytest.mark.parametrize("seats", range(3, 7))
def test_an_imagined_deal_ends_as_the_real_one_does(seats, monkeypatch):
    # A real seat splits its hand afresh for every move; make the imagined players do so too.
    monkeypatch.setattr(Position, "_without", lambda self, _, __, rest: split(rest, self.options))
    for seed in range(4):
        game, foreseen = zhengfen.Game(seats, seed=seed), set()
        while not game.is_over:
            view = game.view(game.turn)
            hands = [mask_of(game.view(seat).hand) for seat in range(seats)]
            world = World(hands, [split(hand, options_of(USUAL)) for hand in hands])
            position = Position(view)
            foreseen.add((view.seat, position.score(world, position.by_thumb())))
            game.play(to_move(position, position.by_thumb()))
        assert foreseen == set(enumerate(game.result.scores))


def test_imagined_hands_hold_just_the_unseen_cards():
    game = zhengfen.Game(4, seed=1)
    for _ in range(9):
        game.play(normal(game.view(game.turn)))
    view = game.view(game.turn)
    one, other = (Position(view).imagine(random.Random(seed)).hands for seed in (1, 2))
    assert one != other
    assert tuple(hand.bit_count() for hand in one) == view.hand_sizes
    assert one[view.seat] == mask_of(view.hand)
    assert sum(one) == sum(mask_of(game.view(seat).hand) for seat in range(4))


@pytest.mark.parametrize(("seats", "rules"), [(3, USUAL), (4, STRICT), (6, USUAL)])
def test_advice_is_legal_names_its_move_and_is_never_regretted(seats, rules):
    game = zhengfen.Game(seats, seed=seats, rules=rules)
    while not game.is_over:
        view = game.view(game.turn)
        move, sentence = advise(view)
        assert move in view.legal_moves()
        assert regret(view, move) is None
        assert (str(move) if move.cards else "Pass") in sentence.for_code().say("en")
        assert (str(move) if move.cards else "パス") in sentence.for_code().say("ja")
        assert not JAPANESE.search(sentence.say("en"))
        game.play(move)


def test_normal_outscores_easy():
    points = 0
    for seed in range(80):
        table = [bots.easy] * 4
        table[seed % 4] = normal
        points += bots.play_out(zhengfen.Game(4, seed=seed), table).scores[seed % 4]
    assert points / 80 > 29


def test_normal_goes_out_with_a_joker_when_it_can():
    assert str(normal(holding("3H 7S 7D 9C *"))) == "3H 7S 7D *=7 9C"


def test_hard_repeats_itself_in_another_process():
    code = (
        "from fugo_edu import bots, zhengfen; game = zhengfen.Game(4, seed=8)\n"
        "bots.play_out(game, [bots.hard, bots.easy] * 2); print(game.record()['deals'])"
    )
    game = zhengfen.Game(4, seed=8)
    bots.play_out(game, [hard, bots.easy] * 2)
    where = {"cwd": Path(__file__).parents[2], "env": os.environ | {"PYTHONHASHSEED": "7"}}
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, **where)
    assert printed.strip() == str(game.record()["deals"])


@pytest.mark.parametrize(
    ("hand", "field", "move", "english"),
    [
        ("9S", "4C", "9S", "first player out"),
        ("4S 5S 10H KD 7C", "KS", "5S 10H KD", "worth 35 points"),
        (
            "4S 7C **",
            "10S",
            "**",
            "only a special could beat it now, and the trick is then worth 10",
        ),
        ("4S 7C *", "10S", "*", "they go to whoever plays last"),  # the big joker is unseen
        ("4S 7C AS AH 2S 2H 2D *", "6S 6H", "AS AH", "few cards rank above it"),
        ("4S 7C AS AH 2S 2H * ** 2D", "6S 6H", "AS AH", "only a special could beat it now"),
        ("4S 4H 9C", "6S", "9C", "go out in one play"),
        ("4S 7C 9C", "6S", "7C", "keeps your best combinations whole"),
        ("4S 7C 7D 9C", "6S", "7C", "without putting any points"),
        ("4S 7C KC", "6S", "KC", "puts 10 points"),
        ("3H 3S 4S 4H 5C 5D 9C JC", None, "3S 3H 4S 4H 5D 5C", "6 cards in one turn"),
        ("3H 9C JC", None, "3H", "keeps your higher cards"),
        ("4S 7C", "9S", "pass", "nothing in your hand"),
        ("4S 5S 10H KD", "AS", "pass", "only a special would"),
        ("4S QS QH", "9S", "pass", "break up a combination"),
        ("4S KH", "9S", "pass", "your own point cards"),
        ("4S AH", "9S", "pass", "no points in this trick"),
        ("4S JH", "10S", "pass", "10 points, but cards that you have not seen"),
        ("4S **", "10S", "pass", "earn more later"),
    ],
)
def test_the_reason_for_a_move(hand, field, move, english):
    view = holding(hand, field, before=field) if field else holding(hand)
    reason = reason_for(Position(view), move_in(view, move))
    assert english in reason.for_code().say("en")
    assert JAPANESE.search(reason.say("ja"))


@pytest.mark.parametrize(
    ("hand", "field", "played", "better", "english"),
    [
        ("4S 2S", "KS", "pass", "2S", "left 10 points"),
        ("5S 10H KD 9C", "4C", "5S", "9C", "broke up 5S 10H KD"),
        ("5S 10H KD 9C", "4C", "5S 10H KD", "9C", "used up a special"),
        ("10H 9C 3S", "4C", "10H", "9C", "10 of your own points"),
        ("2H 9C 3S", "4C", "2H", "9C", "no points in it"),
    ],
)
def test_the_reason_against_a_move(hand, field, played, better, english):
    view = holding(hand, field, before=field)
    reason = reason_to_prefer(Position(view), move_in(view, better), move_in(view, played))
    assert english in reason.for_code().say("en")
    assert JAPANESE.search(reason.say("ja"))


def test_a_blunder_is_regretted_and_a_change_of_suit_is_not():
    field = "KS KD KC KH 10S"
    view = holding("2S 2H 2D 2C * **", field, before=field)
    loss, better, sentence = regret(view, move_in(view, "pass"))
    assert str(better) == "2S 2H 2D 2C"
    assert 10 < loss < 100
    assert (
        sentence.for_code()
        .say("en")
        .startswith("It was better to play 2S 2H 2D 2C: passing left 50")
    )
    view = holding("9S 9H", "4C", before="4C")
    assert [regret(view, move_in(view, card)) for card in ("9S", "9H")] == [None, None]
