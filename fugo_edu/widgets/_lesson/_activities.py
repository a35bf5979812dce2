"""The widgets that a lesson's source can name in ``show``."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import ipywidgets

from ... import genso
from ..._lessons.sources import Show
from ..._registry import game_spec
from .._game_table import GameTable
from .._hand import Hand
from .._linked_chart import LinkedChart
from .._periodic_table import PeriodicTable
from .._resuming import resumed
from .._shells import Shells

# Each is called with lang= and the source's options.
_PLAIN: dict[str, Callable[..., ipywidgets.Widget]] = {
    "Hand": Hand,
    "LinkedChart": LinkedChart,
    "PeriodicTable": PeriodicTable,
    "Shells": Shells,
}


def activity(show: Show, lang: str, folder: Path | None) -> ipywidgets.Widget:
    """Work is saved in ``folder``, and goes on from there after a restart."""
    options = dict(show.options)
    if show.activity == "GameTable":
        return _game(folder, lang=lang, **options)
    if show.activity not in _PLAIN:  # one of the modules beside this one
        module = import_module(f"._{show.activity}", __package__)
        return module.make(lang=lang, folder=folder, **options)
    if "rules" in options:
        options["rules"] = genso.Rules(**options["rules"])
    return _PLAIN[show.activity](lang=lang, **options)


def _game(
    folder: Path | None,
    *,
    game: str = "genso",
    seats: int = 4,
    hands: list[str] | None = None,
    seed: int | None = None,
    rules: dict[str, Any] | None = None,
    humans: list[int] | None = None,
    bot: str = "easy",
    **settings: Any,
) -> GameTable:
    settings |= {"save_dir": folder, "neutral_titles": True}
    if folder and (table := resumed(folder, settings["lang"])):
        return table
    kind, chosen = game_spec(game).game_type, game_spec(game).rules_type(**rules or {})
    dealt = (
        kind.from_hands(hands, seed=seed, rules=chosen)
        if hands
        else kind(seats, seed=seed, rules=chosen)
    )
    return GameTable(dealt, humans=humans, bot=bot, **settings)
