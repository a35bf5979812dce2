"""Questions about the rules that need no game."""

from .._climbing import Verdict, judge_any, read_field
from ._referee import referee_for
from ._rules import Rules


def beats(play: object, field: object, *, rules: Rules | None = None) -> Verdict:
    """Whether ``play`` beats ``field``; with a field of ``None``, whether it may be led."""
    referee = referee_for(rules)
    return judge_any(referee, play, read_field(referee, field), False)
