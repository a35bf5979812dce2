"""The start screen's form, and who sits where."""

from collections.abc import Iterable
from dataclasses import asdict, fields
from typing import Any

from .._base import InputError, Json, choose, field_of, fold, quote, whole
from .._climbing import MAX_SEED, AnyGame, given_names, referee_of
from .._i18n import Phrase
from .._loading import GAMES
from ._game_session import BOTS, HUMAN
from ._games import PRESENTERS

DEFAULT_BOT = "normal"
_TYPED_NUMBERS = ("target",)


def choices() -> Json:
    """For each game, its usual rules as the form holds them, and how many may play."""
    offered = {}
    for name, presenter in PRESENTERS.items():
        best = presenter.best_seat_count
        counts = referee_of(GAMES[name](best)).seat_counts
        rules = _as_typed(asdict(presenter.rules_type()))
        offered[name] = {"rules": rules, "fewest": counts[0], "best": best, "most": counts[-1]}
    return offered


def first_form() -> Json:
    game = GAMES["genso"](PRESENTERS["genso"].best_seat_count)
    return form_like(game, seat_people(len(game.names), [0]))


def form_like(game: AnyGame, players: Iterable[str]) -> Json:
    """The form for another game with the same people. It cannot show a class's own deck or rank."""
    rules = {field.name: getattr(game.rules, field.name) for field in fields(game.rules)}
    presets = {name: value for name, value in rules.items() if isinstance(value, str | int)}
    return {
        "game": referee_of(game).game,
        "seats": [
            {"player": p, "name": n or ""} for p, n in zip(players, given_names(game), strict=True)
        ],
        "rules": _as_typed(asdict(type(game.rules)()) | presets),
        "seed": "",
    }


def read_form(form: Json) -> tuple[AnyGame, list[str]]:
    name = choose("game", field_of(form, "game", str), GAMES)
    seats, rules = field_of(form, "seats", list), dict(field_of(form, "rules", dict))
    for option in _TYPED_NUMBERS:
        if option in rules:
            rules[option] = _read_number(field_of(rules, option, str), f"session.bad_{option}")
    seed = field_of(form, "seed", str)
    game = GAMES[name](
        [field_of(seat, "name", str) for seat in seats],
        seed=_read_number(seed, "session.bad_seed") if seed.strip() else None,
        rules=PRESENTERS[name].rules_type(**rules),
    )
    return game, read_players([field_of(seat, "player", str) for seat in seats], len(seats))


def read_players(players: list[object], seats: int) -> list[str]:
    if len(players) != seats:
        raise InputError(Phrase("session.malformed", name="players"))
    return [choose("player", player, (HUMAN, *BOTS)) for player in players]


def seat_people(seats: int, humans: object, bot: object = DEFAULT_BOT) -> list[str]:
    """``bot`` takes the other seats: one of ours, or its name."""
    if not isinstance(humans, list | tuple | set | range):
        raise InputError(Phrase("session.humans_not_a_list", value=quote(humans)))
    taken = {whole(Phrase("session.human_seat"), seat, 0, seats - 1) for seat in humans}
    named = choose("bot", next((name for name in BOTS if BOTS[name] is bot), bot), BOTS)
    return [HUMAN if seat in taken else named for seat in range(seats)]


def _as_typed(rules: dict[str, Any]) -> Json:
    return {name: str(value) if name in _TYPED_NUMBERS else value for name, value in rules.items()}


def _read_number(typed: str, refusal: str) -> int:
    digits = fold(typed[:100]).replace(",", "")
    if not digits.isdecimal() or int(digits) > MAX_SEED:
        raise InputError(Phrase(refusal, value=quote(typed)))
    return int(digits)
