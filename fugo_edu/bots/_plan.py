"""A simulation's deals. Each depends on its number alone, so any worker may play any of them."""

import os
import random
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any, NamedTuple

from .._climbing import AnyGame
from .._registry import game_spec
from ._play_out import Bot, play_named

MAX_DEALS = 100_000
MAX_SEED = 2**32

Row = dict[str, Any]

# One for each process, as a forked worker would inherit a held lock and wait for ever.
_LOCKS: dict[int, RLock] = {}


class Plan(NamedTuple):
    game: str
    rules: object
    seed: int
    bots: tuple[tuple[str, Bot], ...]

    def play(self, numbers: range) -> list[Row]:
        return [row for number in numbers for row in self._play_one(number)]

    def _play_one(self, number: int) -> list[Row]:
        seats = len(self.bots)
        # With one bot in every seat, a rotation would only repeat the deal.
        shuffle, turn = divmod(number, seats if len(dict(self.bots)) > 1 else 1)
        seed = self.seed * MAX_DEALS + shuffle  # so that two seeds share no shuffle
        # A new order for each shuffle, or one bot would always play after the same other.
        draw = random.Random(f"order/{seed}").random
        order = sorted(self.bots, key=lambda _: draw())
        seated = order[turn:] + order[:turn]

        game = new_game(self.game, seats, seed, self.rules)
        hands = [game.view(seat).hand for seat in range(seats)]
        with _seeded_random(f"bots/{seed}/{turn}"):
            result = play_named(game, seated)
        spec = game_spec(self.game)
        return [
            {
                "game": self.game,
                "deal": number + 1,
                "seed": seed,
                "seats": seats,
                "seat": seat,
                "bot": seated[seat][0],
                "place": result.order.index(seat) + 1,
                "hand": " ".join(map(str, hand)),
                "wilds": sum(card.is_wild for card in hand),
                **({"points": spec.points(result, seat)} if spec.points_per_deal else {}),
                **spec.columns(game, hand),
            }
            for seat, hand in enumerate(hands)
        ]


def new_game(name: str, seats: int, seed: int, rules: Any) -> AnyGame:
    return game_spec(name).game_type(seats, seed=seed, rules=rules)


@contextmanager
def _seeded_random(seed: str) -> Iterator[None]:
    """Lend the ``random`` module to one deal. Threads share it, so they take turns."""
    with _LOCKS.setdefault(os.getpid(), RLock()):
        before = random.getstate()
        random.seed(seed)
        try:
            yield
        finally:
            random.setstate(before)
