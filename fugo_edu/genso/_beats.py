"""``beats`` and ``stronger_than``, which judge cards outside any game, and the table's marks."""

from .. import elements
from .._base import flag
from .._climbing import Verdict, judge_any, read_field
from ..elements import Element
from ._cards import Move
from ._referee import Referee, referee_for
from ._rules import Rules


def beats(
    play: object, field: object, *, supernova: bool = False, rules: Rules | None = None
) -> Verdict:
    """Whether ``play`` beats ``field``; with a field of ``None``, whether it may be led."""
    referee = referee_for(rules)
    return judge_any(referee, play, read_field(referee, field), flag("supernova", supernova))


def stronger_than(
    field: object, *, supernova: bool = False, rules: Rules | None = None
) -> list[Element]:
    """The elements that beat ``field``, or that are the strongest card of a play that does."""
    referee = referee_for(rules)
    leaders, _ = winners(referee, read_field(referee, field), flag("supernova", supernova))
    return [element for element in referee.ranking.deck if element.number in leaders]


def winners(referee: Referee, field: Move | None, supernova: bool) -> tuple[set[int], set[int]]:
    """Atomic numbers that lead a winning play, and those that are in one at all."""
    table = referee.ranking.tables[supernova]
    shapes = referee.shapes.beating(field, supernova) if field else referee.shapes.of("single", 1)
    leaders = {n for s in shapes for n in s.numbers if table[n] == s.ranks[supernova]}
    return leaders, {number for shape in shapes for number in shape.numbers}


def marks(referee: Referee, field: Move | None, supernova: bool) -> list[str]:
    """How each of the 118 elements stands against the field."""
    leaders, members = winners(referee, field, supernova)
    on_field = {card._number for card in field.cards} if field else set()

    def mark(number: int) -> str:
        if not referee.ranking.tables[supernova][number]:
            return "absent"
        if number in on_field:
            return "field"
        if number in leaders and number in referee.ranking.tops:
            return "top"
        if field is None:
            return "none"
        return "stronger" if number in leaders else "helper" if number in members else "weaker"

    return [mark(element.number) for element in elements.ALL]
