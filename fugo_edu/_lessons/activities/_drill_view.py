"""A drill's view state. A cell or a card holds an answer only once it has been given."""

from ..._base import Json
from ..._drill import LONGEST_RESPONSE, Learner, Round, Screen, fact, places, why_wrong
from ..._i18n import joined, say
from ...elements import Element


def drill_view(learner: Learner, screen: Screen, lang: str) -> Json:
    under_way = screen.round if screen.round and screen.round.waiting else None
    if under_way:
        states = _states_in(under_way, screen)
    else:
        states = {element: learner.standing(screen.kind, element) for element in screen.among}
    return {
        "kind": screen.kind,
        "table": _table(screen, states, lang),
        "question": under_way and _question(screen.kind, under_way, lang),
        "rest": None if under_way else _rest(learner, screen, list(states.values()), lang),
    }


def _states_in(under_way: Round, screen: Screen) -> dict[Element, str]:
    states = dict.fromkeys(screen.among, "idle") | dict.fromkeys(under_way.waiting, "new")
    # Where a missed element lies would tell its atomic number when it comes back.
    if screen.kind != "numbers":
        states |= dict.fromkeys(under_way.missed, "missed")
    for element in under_way.solved:
        states[element] = "mended" if element in under_way.missed else "known"
    if under_way.wrong is not None:
        states[under_way.waiting[0]] = "shown"
    return states


def _table(screen: Screen, states: dict[Element, str], lang: str) -> Json:
    groups, periods, cells = places(screen.among)
    under_way = screen.round
    asked = under_way.waiting[:1] if under_way and screen.kind == "table" else []

    def cell(element: Element) -> Json:
        row, column = cells[element]
        found: Json = {"row": row, "column": column, "state": states.get(element, "outside")}
        if found["state"] in ("known", "mended", "shown"):
            found |= _card(element, lang)
        elif screen.kind == "table" and element in states:
            found["number"] = element.number
        return found | ({"isAsked": True} if element in asked else {})

    return {"groups": groups, "periods": periods, "cells": list(map(cell, cells))}


def _card(element: Element, lang: str) -> Json:
    return {
        "number": element.number,
        "symbol": element.symbol,
        "name": element.name(lang),
        "color": element.category,
    }


def _question(kind: str, under_way: Round, lang: str) -> Json:
    element, wrong = under_way.waiting[0], under_way.wrong
    card = _card(element, lang)
    verdict = None
    if wrong is not None:
        why = why_wrong(kind, element, wrong) if wrong else None
        verdict = {"ok": False, "text": joined([why, fact(kind, element)]).say(lang)}
    else:
        clues = {"symbols": ["name"], "names": ["symbol"], "numbers": ["symbol", "name"]}
        card = {part: card[part] for part in clues.get(kind, ["number"])}
        if under_way.is_just_solved:
            verdict = {"ok": True, "text": fact(kind, under_way.solved[-1]).say(lang)}
    place = None
    if kind == "table" and element.group:
        place = say("drill.place", lang, period=element.period, group=element.group)
    return {
        "card": card,
        "place": place,
        "wrong": wrong,
        "verdict": verdict,
        "isAgain": wrong is None and element in under_way.missed,
        "solved": len(under_way.solved),
        "size": under_way.size,
        "longest": LONGEST_RESPONSE,
    }


def _rest(learner: Learner, screen: Screen, states: list[str], lang: str) -> Json:
    """What is shown between rounds."""
    best, ended = learner.bests.get(screen.name), screen.round
    result = ended and {
        "right": ended.right,
        "size": ended.size,
        "time": _time(ended.milliseconds, lang),
        "isBest": ended.is_best,
        "missed": [_card(element, lang) for element in ended.missed],
    }
    return {
        "size": len(states),
        "known": states.count("known"),
        "due": states.count("due"),
        "toPractise": len(learner.to_practise(screen)),
        "daysToWait": learner.days_to_wait(screen),
        "best": best and {"right": best.right, "time": _time(best.milliseconds, lang)},
        "result": result,
    }


def _time(milliseconds: int, lang: str) -> str:
    minutes, tenths = divmod(milliseconds // 100, 600)
    if minutes:
        return say("drill.minutes", lang, minutes=minutes, seconds=tenths // 10)
    return say("drill.seconds", lang, seconds=tenths / 10)
