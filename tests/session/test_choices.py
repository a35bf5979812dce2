"""The index of legal moves, against a plain reading of every move."""

from collections import Counter
from random import Random

import pytest

from fugo_edu import genso, zhengfen
from fugo_edu._session import Choices


def read_through(moves, selected):
    open_wilds = Counter(card for card in selected if card.is_wild and card is card._held)
    fixed = set(selected) - set(open_wilds)
    extend, declarations = set(), set()
    for move in moves:
        rest = [card for card in move.cards if card not in fixed]
        held = Counter(card._held for card in rest)
        if fixed <= set(move.cards) and open_wilds <= held:
            extend |= set(held - open_wilds)
            declarations |= {c for c in rest if c._held in open_wilds and c is not c._held}
    return {
        "extend": sorted(map(str, extend)),
        "declarations": [str(card) for card in sorted(declarations, key=lambda c: c._order)],
    }


def giving_wilds():
    game = genso.Game.from_hands(["Li", "Be", "B", "C"])
    game.stop()
    game.next_deal(hands=["* * * Li Na", "Be Mg", "B Al", "C Si"])
    assert "give * *" in map(str, game.legal_moves())
    return game


@pytest.mark.parametrize(
    "make",
    [
        lambda: genso.Game.from_hands(["Li Be Na K C * * *", "N O *", "F Ne", "Al Si"]),
        lambda: zhengfen.Game.from_hands(["3H 3S 4H 5H 5D KS * **", "6S 7S", "8S 9S"]),
        giving_wilds,
    ],
)
def test_the_index_agrees_with_reading_every_move(make):
    game, random = make(), Random(1)
    for _ in range(8):
        moves, hand = game.legal_moves(), game.view(game.turn).hand
        choices = Choices(moves)
        assert choices.usable() == sorted({str(c._held) for move in moves for c in move.cards})
        for _ in range(25):
            cards = random.choice([hand, random.choice(moves).cards])
            picked = random.sample(cards, random.randint(0, min(4, len(cards))))
            selected = [random.choice([card, card._held]) for card in picked]
            assert choices.advise(selected) == read_through(moves, selected)
        game.play(moves[0])
        if game.is_over:
            break
