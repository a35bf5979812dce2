"""Judges cards that belong to no game, as someone wrote them."""

from .._text import InputError, Phrase
from ._moves import C, Move
from ._notation import read_move
from ._referee import Referee
from ._verdict import Verdict


def judge_any(referee: Referee[C], play: object, field: Move[C] | None, inverted: bool) -> Verdict:
    move = read_move(play, referee.read_card)
    if move.action != "play":
        return Verdict("not_a_play", Phrase("verdict.not_cards", play=move.action))
    return referee.judge(move, field, inverted)


def read_field(referee: Referee[C], field: object) -> Move[C] | None:
    if field is None or (isinstance(field, str) and not field.strip()):
        return None
    verdict = judge_any(referee, field, None, False)
    if not verdict:
        raise InputError(Phrase("verdict.bad_field", why=verdict._phrase))
    return read_move(field, referee.read_card)
