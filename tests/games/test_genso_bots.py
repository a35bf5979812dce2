"""Genso Fugo's normal and hard bots, and the coach that follows them."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from fugo_edu import bots, genso
from fugo_edu._games.genso.bots._odds import Odds
from fugo_edu._games.genso.bots._position import Position
from fugo_edu.bots import advise, regret
from tests.support.engine import played

BOTS = [bots.normal, bots.hard]
OPTIONS = [
    {},
    {"deck": "extended"},
    {"deck": "main_group"},
    {"deck": "first_20"},
    {"deck": [*range(3, 13), "Fe", "Cu"]},
    {"combinations": False},
    {"supernova": False, "exchange": False},
    {"rank_by": "number"},
    {"rank_by": "electronegativity", "deck": "main_group"},
    {"rank_by": dict.fromkeys(range(1, 21), 1)},
]


def view_of(hands, *moves, **options):
    game = played(hands, *moves, **options)
    return game.view(game.turn)


def before_exchange(hands):
    """Seat 0 is about to give two cards."""
    game = played("Li|Be|B|C")
    game.stop()
    game.next_deal(hands=hands.split("|"))
    return game.view(0)


def move_in(view, text):
    return next(move for move in view.legal_moves() if str(move) == text)


def walk(game, deals=2):
    """Each view to move from, as the hard and easy bots take the seats in turn."""
    for _ in range(deals):
        while game.turn is not None:
            view = game.view(game.turn)
            yield view
            game.play((bots.hard if view.seat % 2 else bots.easy)(view))
        game.next_deal()


def reason(sentence):
    why = sentence.values["why"]
    why = why.values["why"] if why.key.endswith("while_reversed") else why
    return why.key.removeprefix("genso_coach."), why.values


def assert_finished(sentence, move):
    english, japanese = sentence.for_code().say("en"), sentence.for_code().say("ja")
    assert re.fullmatch(r"[A-Z][^{}<>]+\.", english)
    assert re.fullmatch(r"[^{}<>]+。", japanese)
    cards = " ".join(map(str, move.cards))
    assert re.search(f"{re.escape(cards) or '[Pp]ass'}:", english)
    assert (cards or "パス") in japanese


def assert_sound(view):
    assert view.check(bots.normal(view))
    move, sentence = advise(view)
    assert view.check(move)
    assert_finished(sentence, move)
    assert regret(view, move) is None
    if found := regret(view, bots.easy(view)):
        loss, better, why = found
        assert 0 < loss < len(view.hand_sizes)
        assert better == move
        assert_finished(why, better)


@pytest.mark.parametrize(("number", "options"), list(enumerate(OPTIONS)))
def test_moves_and_hints_are_sound_under_every_option(number, options):
    for view in walk(genso.Game(4 + number % 4, seed=number, rules=genso.Rules(**options))):
        assert_sound(view)


@pytest.mark.parametrize(
    "hands",
    [
        "Li * * * *|Fe|Cu|Zn",
        "* *|* *|Li|Be",
        "Li Be B Na Mg K Ca Sc Fe Co Kr * * * *|O S|Cu Zn|H He",
        " ".join(map(str, range(3, 57))) + " * * * *|H|He|Au Hg",
    ],
    ids=["wilds", "only wilds", "four wilds", "huge"],
)
def test_moves_are_legal_in_odd_prepared_deals(hands):
    for bot in BOTS:
        assert sorted(bots.play_out(played(hands), bot).order) == [0, 1, 2, 3]


def test_choices_repeat_in_any_process():
    code = (
        "from fugo_edu import bots, genso; game = genso.Game(5, seed=3); "
        "bots.play_out(game, bots.hard); game.next_deal(); bots.play_out(game, bots.normal); "
        "print(game.record())"
    )
    records = {
        subprocess.run(
            [sys.executable, "-c", code],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    }
    assert len(records) == 1


@pytest.mark.parametrize("seed", range(4))
def test_hidden_cards_change_nothing(seed):
    game = genso.Game(5, seed=seed)
    hands = [list(game.view(seat).hand) for seat in range(5)]
    moves = []
    for _ in range(25):
        moves.append(bots.easy(game.view(game.turn)))
        game.play(moves[-1])
    others = [seat for seat in range(5) if seat != game.turn]
    hidden = {s: [card for card in game.view(s).hand if str(card) != "Li"] for s in others}
    pool = [card for cards in hidden.values() for card in cards]
    Random(seed).shuffle(pool)
    for seat, cards in hidden.items():
        for card in cards:
            hands[seat].remove(card)
        hands[seat] += [pool.pop() for _ in cards]
    twin = played("|".join(" ".join(map(str, hand)) for hand in hands), *moves)
    assert twin.view(others[0]).hand != game.view(others[0]).hand
    view, twin_view = game.view(game.turn), twin.view(game.turn)
    assert [bot(view) for bot in BOTS] == [bot(twin_view) for bot in BOTS]
    assert advise(view)[1].say() == advise(twin_view)[1].say()


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(
    ("hands", "moves", "best"),
    [
        ("Li Be *|Fe|Cu|Zn", [], r"(\*=He Li Be|Li Be \*=B)"),
        ("Be He|Fe Ru|Cu Ag|Zn Cd", [], "He"),
        ("Li Ti Rn|Fe Ru Os Cu|O S|F Cl", ["Ti"], "Cu"),
        ("Li Ti|Be He|O S|F Cl", ["Ti"], "He"),
    ],
    ids=["goes out", "clears and goes out", "keeps a group", "takes the lead to go out"],
)
def test_known_positions(bot, hands, moves, best):
    assert re.fullmatch(best, str(bot(view_of(hands, *moves))))


def test_hard_leads_a_pair_when_a_single_would_let_a_rival_out():
    assert str(bots.hard(view_of("Li Fe Ru Zn|O|S|F"))) == "Fe Ru"


@pytest.mark.parametrize("bot", BOTS)
def test_gifts_are_weak_loose_cards(bot):
    view = before_exchange("Li Na K Ti Mn Rn *|Be Mg Cu Ag|O S Se Te|F Cl Br I")
    assert str(bot(view)) == "give Ti Mn"
    assert str(bot(before_exchange("Li * *|Be Mg|O S|F Cl"))) == "give Li *"


@pytest.mark.parametrize(("bot", "bound"), [(bots.normal, 2.7), (bots.hard, 2.1)])
def test_they_beat_easy(bot, bound):
    places = []
    for seed in range(60):
        seated = [bot if seat == seed % 5 else bots.easy for seat in range(5)]
        places.append(bots.play_out(genso.Game(5, seed=seed), seated).order.index(seed % 5) + 1)
    assert sum(places) / len(places) < bound


def leads_next(game, move):
    """Whether no real hand can answer the move. The game is left as it was."""
    seat, steps = game.turn, 1
    game.play(move)
    while game.field and len(game.legal_moves()) == 1:
        game.play("pass")
        steps += 1
    result = game.field is None and game.turn == seat
    for _ in range(steps):
        game.undo()
    return result


def test_reasons_are_true():
    seen = Counter()
    for seed in range(8):
        game = genso.Game(4 + seed % 2, seed=seed)
        for view in walk(game):
            move, sentence = advise(view)
            key, values = reason(sentence)
            plays = [play for play in view.legal_moves() if play.cards]
            rivals = [n for seat, n in enumerate(view.hand_sizes) if seat != view.seat]
            if key in ("unbeatable", "clears", "sure_route"):
                assert leads_next(game, move)
            elif key in ("lowest_lead", "lowest_answer"):
                nova = view.supernova
                singles = [p for p in plays if len(p.cards) == 1 and not p.cards[0].is_wild]
                assert not any(genso.beats(move, other, supernova=nova) for other in singles)
                assert ("reversed" in sentence.say("en")) == nova
            elif key in ("keeps_whole", "give_keeps_whole"):
                whole = values["combination"].values["cards"]
                assert genso.beats(whole, None)
                assert set(whole.cards) <= set(view.hand) - set(move.cards)
            elif key == "breaks_up":
                whole = set(values["combination"].values["cards"].cards)
                assert values["cards"] in plays
                assert set() < whole & set(values["cards"].cards) < whole <= set(view.hand)
            elif key == "needs_wild":
                assert plays
                assert all(any(card.is_wild for card in play.cards) for play in plays)
            elif key.endswith("last_card"):
                assert 1 in rivals
            assert (key == "cannot_answer") == (not plays)
            assert (key == "goes_out") == (len(move.cards) == len(view.hand))
            seen[key] += 1
    expected = "unbeatable clears sure_route lowest_lead lowest_answer keeps_whole breaks_up"
    assert seen.keys() >= {*expected.split(), "needs_wild", "blocks_last_card", "goes_out"}


def test_a_promised_way_out_cannot_be_stopped():
    kept = 0
    for seed in range(12):
        game = genso.Game(5, seed=seed, rules=genso.Rules(deck="main_group"))
        promised = None
        while game.turn is not None:
            view = game.view(game.turn)
            move, sentence = advise(view)
            if promised in (None, view.seat) or not view.hand_sizes[promised]:
                promised = view.seat if reason(sentence)[0] == "sure_route" else None
                kept += promised is not None
            else:
                assert [str(move) for move in view.legal_moves()] == ["pass"]
            game.play(move)
    assert kept


def test_a_prepared_deal_may_hide_more_wilds_than_the_pack_has():
    hands, deck = "Be Rn H *|Fe Ti|Cu Ag|Zn Cd", "H Be Ti Fe Cu Zn Ag Cd Rn"
    for undealt, is_sure in [("", True), ("K Ca", False)]:
        view = view_of(hands, deck=f"{deck} {undealt}".split())
        position = Position(view)
        radon = position.deck.read(move_in(view, "Rn"))
        assert Odds(position).is_unbeatable(radon, False) == is_sure


def test_a_hint_spells_out_the_way_out():
    sentence = advise(view_of("Be H He|O S|Cu Ag|Zn Cd", combinations=False))[1]
    assert sentence.say("en") == (
        "Play H: nobody can beat it, and then nobody can stop you going out with He, then Be."
    )
    assert "He → Be" in sentence.say("ja")


def test_regret_names_a_missed_way_out():
    view = view_of("Be He|Fe Ru|Cu Ag|Zn Cd")
    loss, better, why = regret(view, move_in(view, "Be"))
    assert loss >= 0.35
    assert str(better) == "He"
    assert why.say("en").startswith("Instead of Be, play He: nobody can beat it")


def test_regret_accepts_any_sure_way_out():
    view = view_of("Be H He|O S|Cu Ag|Zn Cd")
    assert regret(view, move_in(view, "He")) is None


def test_regret_names_a_wasted_wild():
    game = genso.Game(5, seed=0)
    view = next(v for v in walk(game) if v.field is None and "*" in map(str, v.hand))
    assert reason(regret(view, move_in(view, "*=Be"))[2])[0] == "spends_wild"


def test_regret_names_a_poor_gift_and_lets_a_close_one_pass():
    view = before_exchange("He Li Ti Mn Co Rn *|Be Mg Cu Ag|O S Se Te|F Cl Br I")
    assert reason(regret(view, move_in(view, "give Li *"))[2])[0] == "gives_wild"
    assert "He is high in card rank" in regret(view, move_in(view, "give He Li"))[2].say("en")
    assert regret(view, move_in(view, "give Li Mn")) is None


@pytest.mark.parametrize("ask", [*BOTS, advise, lambda view: regret(view, None)])
def test_bad_arguments_are_explained(ask):
    game = played("Li|Be|B|C")
    with pytest.raises(ValueError, match="one seat's view"):
        ask(game)
    with pytest.raises(ValueError, match="not this seat's turn"):
        ask(game.view(1))
