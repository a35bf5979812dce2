"""``Rules``: the options of Zheng Fen, and their checks."""

from dataclasses import asdict, dataclass
from typing import Any

from .._base import InputError, KnownKeywords, flag, quote, whole
from .._i18n import Phrase

MAX_TARGET = 100_000


@dataclass(frozen=True, kw_only=True)
class Rules(KnownKeywords):
    """Options for a match. The defaults are the usual game.

    ``target`` is the total that wins. Without ``jokers_in_specials``, 2 2 2 and a joker is an
    ordinary four and K 10 and a joker is no play. Without ``twos_in_sequences``, consecutive
    ranks end at the ace.
    """

    target: int = 500
    jokers_in_specials: bool = True
    twos_in_sequences: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "target", whole("target", self.target, 1, MAX_TARGET))
        flag("jokers_in_specials", self.jokers_in_specials)
        flag("twos_in_sequences", self.twos_in_sequences)


def read_rules(rules: object) -> Rules:
    if rules is None:
        return _USUAL
    if not isinstance(rules, Rules):
        raise InputError(Phrase("zhengfen.not_rules", value=quote(rules)))
    return rules


def write_rules(rules: Rules) -> dict[str, Any]:
    return asdict(rules)


_USUAL = Rules()
