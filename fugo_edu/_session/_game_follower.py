"""Subscribes a shared screen to its game, and unsubscribes those that have been replaced."""

from collections.abc import Callable
from weakref import WeakKeyDictionary, ref

from .._climbing import AnyGame, unwatch, watch

_followers: "WeakKeyDictionary[AnyGame, list[ref[GameFollower]]]" = WeakKeyDictionary()


class GameFollower:
    """Calls the method ``on_change`` whenever a game changes. Its owner saves in ``place``.

    Running a cell again leaves the old widget alive, redrawing and saving after every move. So a
    hidden follower stops when a newer one saves in the same place, or if it saves nothing itself.
    """

    def __init__(self, on_change: Callable[[], None], place: object) -> None:
        self._on_change = on_change
        self._place = place
        self._game: AnyGame | None = None
        self._is_off_screen = False

    def follow(self, game: AnyGame) -> None:
        self.stop()
        self._game = game
        watch(game, self._on_change)
        _followers.setdefault(game, []).append(ref(self))
        self._stop_replaced(game)

    def stop(self) -> None:
        if game := self._game:
            unwatch(game, self._on_change)
            listed = _followers.get(game, [])  # the collector may have dropped it first
            listed[:] = [known for known in listed if known() not in (self, None)]
        self._game = None

    @property
    def is_following(self) -> bool:
        return self._game is not None

    def note_screen(self, is_on_screen: bool) -> None:
        self._is_off_screen = not is_on_screen
        if self._game:
            self._stop_replaced(self._game)

    @staticmethod
    def _stop_replaced(game: AnyGame) -> None:
        covered: set[object] = set()
        for follower in filter(None, [known() for known in reversed(_followers[game])]):
            if follower._is_off_screen and follower._place in covered:
                follower.stop()
            covered |= {follower._place, None}
