"""Electron shells beside the table, stepped through from H to Ca."""

from functools import cache
from typing import Any, ClassVar

from ... import elements
from ..._base import Json, whole
from ..._i18n import Phrase
from ..._session import atom, outer_electrons
from ...elements import Curriculum, Element
from ._explorer import CURRICULUM, Explorer, Option

# Beyond calcium, electrons go into an inner shell and the simple pattern ends.
_LAST_STEP = 20


def _read_number(name: str, value: Any) -> int:
    number = elements.get(value).number if isinstance(value, str | Element) else value
    return whole(name, number, 1, _LAST_STEP)


class ShellsExplorer(Explorer):
    component = "shells"
    options: ClassVar = {"number": Option(1, _read_number), "curriculum": CURRICULUM}

    def drawing(self, lang: str) -> Json:
        # Every step is sent, so that stepping needs no round trip.
        return {"steps": _steps(self.values["curriculum"], lang)}


@cache
def _steps(curriculum: str | None, lang: str) -> list[Json]:
    words = Curriculum(curriculum, lang)
    return [_step(element, words) for element in elements.ALL[:_LAST_STEP]]


def _step(element: Element, curriculum: Curriculum) -> Json:
    assert element.group is not None
    outer, group = element.shells[-1], curriculum.group(element.group)
    if element.group == 18:
        column = "explore.full_first_shell" if element.number == 2 else "explore.octet"
    else:
        column = "explore.outer_gives_group"
    lines = [
        Phrase("explore.shells_give_period", count=len(element.shells)),
        Phrase(column, count=outer, group=group),
        Phrase(_arrival(element), count=element.number),
    ]
    return {
        "atom": atom(element, curriculum),
        "written": curriculum.shells(element),
        "facts": [list(fact) for fact in outer_electrons(element, curriculum)],
        "lines": [curriculum.say(line) for line in lines],
    }


def _arrival(element: Element) -> str:
    special = {1: "explore.first_electron", 19: "explore.fourth_shell"}
    usual = "explore.new_shell" if element.shells[-1] == 1 else "explore.same_shell"
    return special.get(element.number, usual)
