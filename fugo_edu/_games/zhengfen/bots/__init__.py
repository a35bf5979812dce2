"""Zheng Fen's stronger bots and its coach. Each is a function of one seat's view alone."""

from ._coach import advise, regret
from ._search import hard, normal

__all__ = ["advise", "hard", "normal", "regret"]
