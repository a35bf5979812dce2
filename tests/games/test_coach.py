"""A remark is true of the better move and false of the move played. A hint is true of its move.

``FUGO_EDU_SEEDS`` makes a longer run.
"""

import json
import os
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import fugo_edu
from fugo_edu import bots, genso, zhengfen
from fugo_edu.bots import advise, regret
from tests.support.coach_oracle import FAULTS, OPINIONS, Genso, ZhengFen, reason_in, words

SEEDS = range(int(os.environ.get("FUGO_EDU_SEEDS", "8")))
RULES = {
    genso: [
        {},
        {"deck": "main_group"},
        {},
        {"rank_by": "electronegativity", "deck": "main_group"},
        {"deck": "first_20", "supernova": False},
        {"rank_by": "number", "combinations": False},
        {"deck": "extended"},
    ],
    zhengfen: [{}, {}, {"jokers_in_specials": False, "twos_in_sequences": False}],
}


def table_for(view, record):
    return (Genso if record["game"] == "genso" else ZhengFen)(view, record)


def is_true_hint(table, move, sentence):
    name, values = reason_in(sentence)
    if name not in FAULTS:
        return table.claim(name, values, words(move))
    # It advises a pass, by finding fault with an answer.
    answer = words(values.get("cards"))
    faulty = [answer] if answer in table.answers else table.answers
    return not move.cards and any(table.claim(name, values, cards) for cards in faulty)


def is_true_remark(table, played, better, sentence):
    name, values = reason_in(sentence)
    subject, other = map(words, (played, better) if name in FAULTS else (better, played))
    return (
        name not in OPINIONS
        and len(played.cards) < len(table.hand)
        and table.claim(name, values, subject, other)
        and not table.claim(name, values, other, subject, is_other=True)
    )


def audit(rules, seed):
    """Each hint and remark of one game, as (kind, sentence, whether it is true, the view)."""
    options, random = RULES[rules], Random(seed)
    game = rules.Game(4 + seed % 3, seed=seed, rules=rules.Rules(**options[seed % len(options)]))
    record = game.record()
    for _ in range(2 if rules is genso else 1):  # the second has an exchange
        while not game.is_over:
            view = game.view(game.turn)
            table, (move, sentence) = table_for(view, record), advise(view)
            yield "hint", sentence, is_true_hint(table, move, sentence), view
            for played in dict.fromkeys([bots.easy(view), random.choice(view.legal_moves())]):
                if found := regret(view, played):
                    yield "remark", found[2], is_true_remark(table, played, *found[1:]), view
            game.play(random.choice([move, bots.easy(view)]))
        game.next_deal()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "kinds"), [(genso, 10), (zhengfen, 8)], ids=["genso", "zhengfen"]
)
def test_every_hint_and_remark_is_true(rules, kinds):
    said = [found for seed in SEEDS for found in audit(rules, seed)]
    assert not [(sentence.say("en"), view) for _, sentence, is_true, view in said if not is_true]
    reasons = Counter(reason_in(sentence)[0] for kind, sentence, *_ in said if kind == "remark")
    assert len(reasons) >= kinds
    assert reasons.total() >= 5 * len(SEEDS)


@pytest.mark.parametrize(("name", "number"), [("coach-special", 63), ("coach-last-card", 76)])
def test_no_fault_is_found_with_going_out(name, number):
    record = json.loads((Path(__file__).parent / "records" / f"{name}.json").read_text("utf-8"))
    moves = record["deals"][0]["moves"]
    text, moves[number - 1 :] = moves[number - 1], []
    game = fugo_edu.load(record)
    view = game.view(game.turn)
    assert len(text.split()) == len(view.hand)
    assert regret(view, next(move for move in view.legal_moves() if str(move) == text)) is None


def test_one_full_house_is_not_preferred_to_another_for_its_five_cards():
    game = zhengfen.Game(4, seed=7)
    view = game.view(game.turn)
    played = next(move for move in view.legal_moves() if str(move) == "6D 6C JS JH JD")
    _, better, sentence = regret(view, played)
    assert str(better) == "5C 7S 7D 7C 10S"
    assert reason_in(sentence) == ("leads_points", {"points": 15})
    assert is_true_remark(table_for(view, game.record()), played, better, sentence)
