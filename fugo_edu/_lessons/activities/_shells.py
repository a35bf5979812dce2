"""Shells."""

from ..._base import Json
from ..._i18n import Phrase
from ..._session import atom, outer_electrons
from ...elements import Curriculum, Element

# Beyond calcium, electrons go into an inner shell and the simple pattern ends.
LAST_STEP = 20


def step(element: Element, curriculum: Curriculum) -> Json:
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
