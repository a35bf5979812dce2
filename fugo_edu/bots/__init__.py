"""Computer players. A bot is any function from a view to a move."""

from ._estimates import Estimate as Estimate, estimate as estimate, share_interval as share_interval
from ._opponents import advise as advise, easy, hard, normal, regret as regret
from ._play_out import Bot as Bot, BotError, play_out
from ._simulation import simulate

# The public names. Those imported with `as` are for the rest of fugo_edu, and may change.
__all__ = ["BotError", "easy", "hard", "normal", "play_out", "simulate"]


def __dir__() -> list[str]:
    return __all__
