"""Reads a simulation's rows, which may have been filtered, joined or saved on the way."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

from .._base import InputError, choose, quote
from .._i18n import Phrase
from .._registry import GAMES, game_spec

_LARGEST = 2**53
_MOST_SEATS = 20


class Rows:
    """A simulation's rows, checked. At least one row, all of one game at one size of table."""

    def __init__(self, given: Any) -> None:
        if hasattr(given, "columns") and hasattr(given, "to_dict"):
            given = given.to_dict("records")
        if not isinstance(given, Iterable) or isinstance(given, str | Mapping):
            raise InputError(Phrase("charts.not_rows", value=quote(given)))
        self._rows: list[Mapping[str, Any]] = []
        for row in given:
            if not isinstance(row, Mapping):
                raise InputError(Phrase("charts.not_rows", value=quote(row)))
            self._rows.append(row)
        if not self._rows:
            raise InputError(Phrase("charts.no_rows"))
        games, seats = set(self.texts("game")), set(self.numbers("seats", 2, _MOST_SEATS))
        if len(games) > 1 or len(seats) > 1:
            raise InputError(Phrase("charts.mixed"))
        self.game = choose("game", games.pop(), GAMES)
        self.spec = game_spec(self.game)
        self.seats = int(seats.pop())
        self.shuffles = self.numbers("seed")
        self.deals = len(set(zip(self.shuffles, self.numbers("deal"), strict=True)))

    def require(self, games: Sequence[str], chart: str) -> None:
        if self.game not in games:
            names = {"needed": game_spec(games[0]).title, "given": self.spec.title}
            raise InputError(Phrase("charts.wrong_game", chart=chart, **names))

    def texts(self, column: str) -> list[str]:
        return list(map(str, self._column(column)))

    def numbers(self, column: str, low: int = 0, high: int = _LARGEST) -> list[float]:
        values = self._column(column)
        for value in values:
            if not isinstance(value, Real) or not low <= value <= high:  # type: ignore[operator]
                raise InputError(Phrase("charts.bad_value", column=column, value=quote(value)))
        return list(map(float, values))

    def _column(self, column: str) -> list[Any]:
        if not all(column in row for row in self._rows):
            raise InputError(Phrase("charts.no_column", column=column))
        return [row[column] for row in self._rows]
