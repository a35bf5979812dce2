"""Zheng Fen's verdicts, options and notation."""

import copy
import csv
import pickle
from itertools import permutations

import pytest

from fugo_edu import NotationError, zhengfen
from fugo_edu.zhengfen import Rules, beats
from fugo_edu.zhengfen._cards import PACK, read_card
from tests.support import zhengfen_oracle
from tests.support.engine import JAPANESE, TESTS, refusal, written

CASES = (TESTS / "cases" / "zhengfen.tsv").read_text("utf-8").splitlines()
ROWS = list(csv.DictReader(CASES, delimiter="\t"))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['play']} on {row['field']}")
@pytest.mark.parametrize("direction", [1, -1], ids=["as written", "backwards"])
def test_agreed_case(row, direction):
    play, field = (" ".join(row[name].split()[::direction]) for name in ("play", "field"))
    verdict = beats(play, field or None)
    assert bool(verdict) == (row["beats"] == "yes"), row["why"]
    assert not JAPANESE.search(verdict.explain("en"))
    assert JAPANESE.search(verdict.explain("ja"))


@pytest.mark.parametrize(
    ("play", "field", "reason", "english", "japanese"),
    [
        ("8S 8C", None, "ok", "a pair of 8s", "8のペア"),
        ("JS JC JD", None, "ok", "a triple of jacks", "Jのスリーカード"),
        ("**", None, "ok", "the big joker", "大ジョーカー"),
        ("KS", "2C", "weaker", "K ranks below 2", "Kは2より弱い"),
        ("8S", "8C", "equal", "suits have no order", "マークに強弱はなく"),
        ("9S 9C", "8S", "wrong_kind", "the field is a single 8", "8の1枚出し"),
        ("**", "KS 10H 5D", "wrong_kind", "only a higher special", "もっと強い特別役"),
        ("KS 10H 5D", "KC 10C 5C", "weaker", "the specials rise", "順に強く"),
        ("7S 8S 9S 10S JS", "3H 4H 5H 6H 7H 8H", "weaker", "5 ranks against 6", "5対6"),
        ("4S 4D 4C AS AC", "6S 6D 6C 3H 9S", "weaker", "4 ranks below 6", "4は6より弱い"),
        ("9S **", None, "undeclared_wild", "**=7", "**=7"),
        ("**=9", None, "bad_declaration", "Play it as **", "宣言を付けずに"),
        ("9S 9H 9D *=9 **=9", None, "bad_declaration", "fifth 9", "5枚目の9"),
        ("9S 9S", None, "not_a_play", "only one 9S", "9S は1枚"),
        ("*=9 *=9", None, "not_a_play", "only one *", "* は1枚"),
        ("9S 10S", None, "not_a_play", "cards of one rank", "同じ数字のカード"),
        ("9S 9H 9D 4C", None, "not_a_play", "two more cards", "フルハウスは"),
        ("5S 6S 7S 8S 10S", None, "not_a_play", "must be consecutive", "連続している"),
        ("5S 6S 7S 8S 9H", None, "not_a_play", "all of one suit", "すべて同じマーク"),
        ("5S 6S 7S", None, "not_a_play", "at least five", "5枚以上"),
        ("5S 5H 6S 6H", None, "not_a_play", "at least three", "3つ以上"),
        ("KS AS 2S 3S 4S", None, "not_a_play", "from 2 to 3", "2から3へ"),
        ("pass", None, "not_a_play", "not a play of cards", "pass"),
    ],
)
def test_a_verdict_gives_the_rule(play, field, reason, english, japanese):
    verdict = beats(play, field)
    assert verdict.reason == reason
    assert english in verdict.explain("en")
    assert japanese in verdict.explain("ja")


@pytest.mark.parametrize(
    ("play", "field", "is_allowed"),
    [
        ("8S 8H 8D 8C 9H", None, True),  # the 8 of hearts is the extra card
        ("8S 8D 8C *=8 7H", None, True),
        ("KS KH KD KC 5S", None, True),
        ("3S 3H 3D 3C QS", None, True),
        ("8S 8D 8C 2H 3H", None, True),  # for its 3, not as neighbors
        ("8S 8D 8C AH 2H", None, True),
        ("8S 8D 8C JH *=Q", None, True),
        ("2S 2H 2D 2C 3S", "AS AH AD 4S 4H", True),
        ("2S 2H 2D 2C 3S", "AS", False),  # with a fifth card they are a full house
        ("5S 5H 5D KS 10S", "AS", False),  # so is this, with a special inside it
        ("2S 2H 2D *=2", "KC 10C 5C", True),
        ("KS *=10 **=5", "KH 10H 5D", True),
        ("KS 10H *=5", "KH 10C 5D", False),
        ("3S 3H 3D 4S 4H 4D 5S 5H 5D 6S 6H 6D", "QS QH QD KS KH KD AS AH AD", True),
    ],
)
def test_cards_that_come_near_to_more_than_one_kind(play, field, is_allowed):
    orders = permutations(play.split()) if len(play.split()) <= 5 else [play]
    assert {bool(beats(order, field)) for order in orders} == {is_allowed}


@pytest.mark.parametrize(
    ("option", "play", "field", "usually", "why"),
    [
        ("jokers_in_specials", "KS 10S *=5", None, True, "cannot hold a joker"),
        ("jokers_in_specials", "2S 2H 2D *=2", "AS", True, "it is four 2s"),
        ("twos_in_sequences", "JS QS KS AS 2S", None, True, "end at the ace"),
        ("twos_in_sequences", "KS KH AS AH 2S 2H", None, True, "end at the ace"),
        ("twos_in_sequences", "8S 8D 8C AH 2H", None, True, "end at the ace"),
        ("jokers_in_specials", "KS 10H 5D", "2S 2H 2D *=2", False, "every ordinary play"),
    ],
)
def test_an_option_changes_the_verdict(option, play, field, usually, why):
    changed = beats(play, field, rules=Rules(**{option: False}))
    assert (bool(beats(play, field)), bool(changed)) == (usually, not usually)
    assert why in changed.explain("en")


@pytest.mark.parametrize(
    ("hand", "options"),
    [
        ("3H 3S 3D 3C 4S 4H 4D 4C 5S 5H 5D *", {}),
        ("3H 4H 5H 6H 7H 8H 9H 7S 7D *", {}),
        ("3H 5S 10S KS KH 2S * **", {}),
        ("3H QS KS AS AH 2S 2H 2D *", {"twos_in_sequences": False}),
        ("3H 5S 10S KH 2S 2H 2D 2C *", {"jokers_in_specials": False}),
    ],
)
@pytest.mark.slow
def test_rich_hands_list_what_brute_force_finds(hand, options):
    view = zhengfen.Game.from_hands([hand, "JC", "QC"], rules=Rules(**options)).view(0)
    judged = zhengfen_oracle.judged(view, None)
    assert written(view.legal_moves()) == sorted(move for move in judged if judged[move])


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *[(king, "KS") for king in ("ks", "SK", "♠K", "K♠", "♠️K", "♤k", "ＫＳ", "スペードのK")],
        *[(ten, "10H") for ten in ("10h", "TH", "♥10", "❤️10", "１０Ｈ", "はーと10")],
        ("♦A、♣A", "AD AC"),
        ("ジョーカー", "*"),
        ("大Joker", "**"),
        ("＊＊ ＝ ｑ + qd", "QD **=Q"),
        ("7C, joker=7S", "7C *=7"),
    ],
)
def test_notation_is_read_generously(typed, read):
    assert beats(typed, None).explain("en").startswith(f"{read} can be led")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("K", "K needs a suit"),
        ("10X", "Did you mean 10"),
        ("Fe", "not a playing card"),
        ("***", "not a playing card"),
        *[(text, "Declare a joker") for text in ("*=", "*=11", "*=**", "KS=7", "=7", "*=7=8")],
    ],
)
def test_unreadable_cards(typed, cause):
    assert cause in refusal(lambda: beats(typed, None), NotationError)[0]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Rules(target=0), "target"),
        (lambda: Rules(target=True), "target"),
        (lambda: Rules(twos_in_sequences="no"), "True or False"),
        (lambda: Rules(taget=100), "Did you mean target"),
        (lambda: beats("3S", "4S 5S"), "cannot be the field"),
        (lambda: beats("3S", None, rules={}), "zhengfen.Rules"),
        (lambda: zhengfen.Game(2), "3 to 6"),
        (lambda: zhengfen.Game(7), "3 to 6"),
        (lambda: zhengfen.Game(4, target=100), "no option"),
        (lambda: zhengfen.Game.from_hands(["3S *", "4S *", "5S"]), "* is dealt twice"),
        (lambda: zhengfen.Game.from_hands(["3S", "*=4", "5S"]), "not a hand"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    assert cause in refusal(call)[0]


def test_cards_show_their_faces_and_survive_copying():
    cards = [read_card(word) for word in ("10H", "5C", "2S", "*", "**=K")]
    assert [(card.rank, card.suit, card.points) for card in cards] == [
        ("10", "H", 10),
        ("5", "C", 5),
        ("2", "S", 0),
        (None, None, 0),
        ("K", None, 0),
    ]
    assert pickle.loads(pickle.dumps(cards)) == copy.deepcopy(cards) == cards
    assert "♥" in cards[0]._repr_html_()
    assert "Big joker" in cards[4]._repr_html_()
    assert len({card._repr_html_() for card in PACK}) == 54
