"""Builds one seat's view state, from nothing but its view and the public results."""

from collections.abc import Sequence
from typing import Any

from .._base import Json
from .._climbing import View, cards_to_give, exchange_partner, is_inverted, referee_of
from .._i18n import Phrase, say
from . import _narration
from ._presenter import Presenter
from ._selection import Choices, by_rank
from ._settings import Settings

AnyPresenter = Presenter[Any, Any]


def position(
    presenter: AnyPresenter,
    view: View[Any],
    moves: Choices,
    names: Sequence[str],
    settings: Settings,
    shown: bool,
) -> Json:
    """``shown`` says whether the marks, and so the usable cards, may be seen."""
    cards = moves.usable() if moves and shown else None
    return {
        "seat": view.seat,
        "turn": view.turn,
        "inverted": is_inverted(view),
        "board": board(presenter, view, names, settings, shown),
        "hand": by_rank(referee_of(view), view.hand, is_inverted(view)),
        "usable": cards,
        "received": _received(view),
        "giving": cards_to_give(view) if moves else 0,
        "canPass": bool(moves) and view.field is not None,
        "prompt": _prompt(presenter, view, names, stuck=cards == []).say(settings.lang),
        "moves": len(view.history),
        "lastPlay": _last_play(view),
    }


def seats(
    presenter: AnyPresenter, view: View[Any], names: Sequence[str], settings: Settings
) -> list[Json]:
    latest = _narration.latest_moves(view, settings.lang)

    def status(seat: int) -> str:
        if seat in view.out:
            place = _narration.place(view, seat).say(settings.lang)
            return presenter.score(view, seat, settings) or place
        return latest.get(seat) or presenter.standing(view, seat, settings)

    return [
        {"name": name, "cards": view.hand_sizes[seat], "status": status(seat)}
        for seat, name in enumerate(names)
    ]


def board(
    presenter: AnyPresenter, view: View[Any], names: Sequence[str], settings: Settings, shown: bool
) -> Json:
    drawn, lang = presenter.board(view, names, settings, shown), settings.lang
    if cards_to_give(view):
        drawn |= {"headline": say("board.exchange", lang), "advice": say("board.swap_rule", lang)}
    elif view.field is None and view.turn is not None:
        key = "board.your_lead" if view.turn == view.seat else "board.leader"
        drawn["headline"] = say(key, lang, name=names[view.turn])
    if not any(step.partner is None for step in view.history):
        for step in view.history:
            if step.move.cards:
                drawn["advice"] = _narration.line(step, names, view, lang)
    return drawn


def _received(view: View[Any]) -> list[str]:
    """Cards that came in the exchange, until the seat makes its first play or pass."""
    cards: list[str] = []
    for step in view.history:
        if step.partner is not None:
            cards += map(str, step.received if step.seat == view.seat else step.move.cards)
        elif step.seat == view.seat:
            return []
    return cards


def _last_play(view: View[Any]) -> Json | None:
    for number in range(len(view.history), 0, -1):
        step = view.history[number - 1]
        if step.move.action == "play":
            return {"number": number, "seat": step.seat, "cards": list(map(str, step.move.cards))}
    return None


def _prompt(presenter: AnyPresenter, view: View[Any], names: Sequence[str], stuck: bool) -> Phrase:
    if view.turn is None:
        return Phrase("verdict.deal_over")
    if view.turn != view.seat:
        return Phrase("log.waiting", name=names[view.turn])
    if (partner := exchange_partner(view)) is not None:
        return Phrase("log.choose_gift", count=cards_to_give(view), partner=names[partner])
    if view.field is None:
        return presenter.lead_prompt()
    return Phrase("log.stuck" if stuck else "log.your_answer", field=view.field)
