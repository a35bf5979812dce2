"""What a page needs once: labels, the elements and card ranks. Details are sent when asked for."""

from collections.abc import Sequence
from functools import cache

from .. import elements
from .._base import Json
from .._i18n import Phrase, say, section
from ..elements import MEASURES, Curriculum, Element
from ..genso import TOP, Referee, rank_name, referee_for
from ..zhengfen import POINTS, RANKS
from ._electron_shells import atom, outer_electrons

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# The grid names its marks with these labels.
_MARK_LABELS = {
    "mark_field": "quiz_in_question",
    "mark_absent": "quiz_left_out",
    "mark_stronger": "quiz_hit",
    "mark_helper": "quiz_miss",
    "mark_weaker_long": "quiz_wrong",
}


def static_data(
    referee: Referee, lang: str, *, how_to_play: Sequence[str] = (), curriculum: str | None = None
) -> Json:
    """Only a whole game has ``how_to_play``, and the labels that go with it."""
    words = Curriculum(curriculum, lang)
    labels = words.section("page") | (section("game_page", lang) if how_to_play else {})
    colors = {
        key: label
        for key, label in words.section("elements").items()
        if key.startswith(("category_", "block_"))
    }
    by_position = referee.ranking.values is None
    return {
        "lang": lang,
        "labels": labels,
        "colors": colors,
        "curriculum": words.name,
        "groups": [[words.label(group), _capital(words.group(group))] for group in range(1, 19)],
        "elements": _element_rows(lang),
        "ranks": [table[1:] for table in referee.ranking.tables],
        "topRank": TOP,
        "rankedBy": None if by_position else rank_name(referee.rules).say(lang),
        "howToPlay": list(how_to_play),
        "rankPoints": [[rank, POINTS.get(level, 0)] for level, rank in enumerate(RANKS)],
    }


@cache
def _element_rows(lang: str) -> list[list[str | int]]:
    return [
        [e.symbol, e.name(lang), e.group or 0, e.period, e.category, e.block] for e in elements.ALL
    ]


def quiz_static_data(lang: str, is_prediction: bool) -> Json:
    shared = static_data(referee_for(None), lang)
    own = section("quiz_page", lang) | (section("prediction", lang) if is_prediction else {})
    labels = shared["labels"] | own | {key: own[name] for key, name in _MARK_LABELS.items()}
    # The table of card ranks would answer questions.
    return shared | {"labels": labels, "ranks": [[], []]}


def details(element: Element, lang: str, curriculum: str | None = None) -> Json:
    words = Curriculum(curriculum, lang)
    place = "board.place" if element.group else "board.place_no_group"
    where = Phrase(place, group=element.group, period=element.period, block=element.block)
    return {
        "symbol": element.symbol,
        "place": _capital(words.say(where)),
        "use": element.use(lang),
        "facts": [list(fact) for fact in _facts(element, words)],
        "atom": atom(element, words),
        "note": words.section("elements").get(f"note_{element.symbol}", ""),
    }


def _facts(element: Element, words: Curriculum) -> list[tuple[str, str]]:
    lang = words.lang

    def measured(name: str) -> tuple[str, str]:
        return name, MEASURES[name].full(element, lang)

    if element.sublimes:
        boiling = MEASURES["boiling_point"]
        changes = [("sublimes", f"{boiling.brief(element)} {boiling.unit}")]
    else:
        changes = [measured("melting_point"), measured("boiling_point")]

    weight = "{:.5g}" if element.has_standard_weight else "[{:.0f}]"
    year = element.discovery_year
    origins = [say(f"elements.origin_{origin}", lang) for origin in element.origins]
    facts = [
        ("weight", weight.format(element.weight)),
        ("configuration", " ".join(map(_raise_count, element.configuration.split()))),
        *map(measured, ("electronegativity", "ionization_energy", "covalent_radius")),
        *changes,
        ("discovery", say("board.year", lang, year=year) if year else say("board.ancient", lang)),
        ("origins", say("board.origin_separator", lang).join(origins)),
    ]
    return [
        (words.term("board.shells"), words.shells(element)),
        *outer_electrons(element, words),
        *((words.term(f"board.{name}"), text) for name, text in facts),
    ]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _raise_count(subshell: str) -> str:
    return subshell[:2] + subshell[2:].translate(_SUPERSCRIPTS)
