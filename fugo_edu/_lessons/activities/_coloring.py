"""Colourings of the table: a colour and a value for each of the 118 cells, and a legend."""

from collections.abc import Callable

from ..._base import Json
from ..._i18n import say
from ...elements import ALL, MEASURES, Curriculum, Element, Measure, state_at
from ...genso import TOP, Ranking
from ._palette import CLASSES, INVENTED, MEASURED, ink_on, shade

COLORINGS = ("category", "block", *MEASURES, "state", "discovery", "origin", "card_rank")
_RECENT_YEARS = 10


def coloring_name(name: str, curriculum: Curriculum) -> str:
    if name in MEASURES:
        return MEASURES[name].label(curriculum)
    return say(f"explore.by_{name}", curriculum.lang)


def coloring(
    name: str, ranking: Ranking, curriculum: Curriculum, *, temperature: float, year: int
) -> Json:
    lang = curriculum.lang
    if name in MEASURES:
        return by_measure(MEASURES[name], curriculum)
    if name == "card_rank":
        return _by_card_rank(ranking, lang)
    classifiers: dict[str, Callable[[Element], str | None]] = {
        "category": lambda element: element.category,
        "block": lambda element: element.block,
        "state": lambda element: state_at(element, temperature),
        "discovery": lambda element: _known_by(element, year),
        "origin": lambda element: element.origins[0],
    }
    classes = [classifiers[name](element) for element in ALL]
    area = "elements" if name in ("category", "block", "origin") else "explore"
    labels = {key: curriculum.term(f"{area}.{name}_{key}") for key in CLASSES[name]}
    missing = say("explore.not_yet" if name == "discovery" else "board.missing", lang)

    def cell(element: Element, key: str | None) -> list[str]:
        if key is None:
            return _blank(missing)
        if name == "discovery" and (found := element.discovery_year):
            return _paint(CLASSES[name][key], str(found), say("board.year", lang, year=found))
        brief = key if name == "block" else say(f"explore.brief_{key}", lang)
        return _paint(CLASSES[name][key], brief, labels[key])

    degrees = f"{temperature:zg}".replace("-", "−")
    count = sum(key is not None for key in classes)
    return {
        "title": say(f"explore.title_{name}", lang, temperature=degrees, year=year, count=count),
        "note": say(f"explore.about_{name}", lang),
        "cells": list(map(cell, ALL, classes)),
        "scale": None,
        "classes": [[fill, labels[key]] for key, fill in CLASSES[name].items()],
        "missing": missing if None in classes else None,
    }


def by_measure(measure: Measure, curriculum: Curriculum) -> Json:
    lang = curriculum.lang
    values = [measure.of(element) for element in ALL]
    known = [value for value in values if value is not None]
    low, high = min(known), max(known)
    missing = say("board.missing", lang)

    def cell(element: Element, value: float | None) -> list[str]:
        if value is None:
            return _blank(missing)
        fill = shade(MEASURED, (value - low) / (high - low))
        return _paint(fill, measure.brief(element), measure.full(element, lang))

    ends = [measure.write(low), f"{measure.write(high)} {measure.unit}".strip()]
    return {
        "title": measure.title(curriculum),
        "note": say(f"explore.about_{measure.name}", lang),
        "cells": list(map(cell, ALL, values)),
        "scale": {"colors": list(MEASURED), "ends": ends},
        "classes": [],
        "missing": missing if None in values else None,
    }


def _by_card_rank(ranking: Ranking, lang: str) -> Json:
    ranks = ranking.tables[False][1:]
    # The rank table skips numbers, which would look like missing cards.
    places = {rank: place for place, rank in enumerate(sorted(set(ranks) - {0}), 1)}
    absent = say("page.mark_absent", lang)

    def cell(rank: int) -> list[str]:
        if rank == 0:
            return _blank(absent)
        if rank == TOP:
            return _paint(INVENTED[-1], say("explore.brief_top", lang), say("page.mark_top", lang))
        fill = shade(INVENTED, (places[rank] - 1) / max(len(places) - 1, 1))
        return _paint(fill, str(places[rank]), say("explore.card_rank", lang, rank=places[rank]))

    ends = [say(f"explore.{end}", lang) for end in ("weakest", "strongest")]
    return {
        "title": say("explore.title_card_rank", lang),
        "note": say("page.rank_is_a_rule", lang),
        "cells": list(map(cell, ranks)),
        "scale": {"colors": list(INVENTED), "ends": ends},
        "classes": [],
        "missing": absent if 0 in ranks else None,
    }


def _known_by(element: Element, year: int) -> str | None:
    if element.discovery_year is None:
        return "ancient"
    age = year - element.discovery_year
    return None if age < 0 else "recent" if age < _RECENT_YEARS else "known"


def _paint(fill: str, brief: str, spoken: str) -> list[str]:
    return [fill, ink_on(fill), brief, spoken]


def _blank(spoken: str) -> list[str]:
    return ["", "", "–", spoken]
