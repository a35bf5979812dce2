"""A game of Genso Fugo, its views and its results."""

from dataclasses import dataclass

from .. import _climbing
from .._i18n import say
from ._cards import Card, Move
from ._referee import Referee
from ._rules import Rules


@dataclass(frozen=True)
class Result:
    """How a deal ended.

    ``order`` lists the seats as they finished; ``titles`` has one title for each seat.
    """

    order: tuple[int, ...]
    titles: tuple[str, ...]
    stopped: bool


class View(_climbing.View[Card]):
    _referee: Referee

    @property
    def supernova(self) -> bool:
        return self._inverted

    @property
    def rules(self) -> Rules:
        return self._referee.rules


class Game(_climbing.Game[Card, Rules, View, Result]):
    """Genso Fugo for 4 to 7 ``players``: a number of seats, or a list of names."""

    _referee: Referee
    _referee_type = Referee
    _view_type = View

    @property
    def supernova(self) -> bool:
        return self._stack[-1].inverted

    @property
    def standings(self) -> tuple[int, ...]:
        """Each seat's sum of places over the finished deals; the lowest leads."""
        totals = [0] * len(self._names)
        for result in self.results:
            for place, seat in enumerate(result.order, 1):
                totals[seat] += place
        return tuple(totals)

    def _result(self, state: _climbing.State[Card]) -> Result:
        order = state.out
        by_place = ["daifugo", "fugo", *["heimin"] * (len(order) - 4), "hinmin", "daihinmin"]
        titles = tuple(by_place[order.index(seat)] for seat in range(len(order)))
        return Result(order, titles, state.stopped)

    def _summary(self, field: Move | str | None) -> list[str]:
        return super()._summary(field) + ([say("genso.in_supernova")] if self.supernova else [])
