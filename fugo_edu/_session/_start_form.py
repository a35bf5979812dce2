"""The start screen's form, and who sits where."""

from collections.abc import Iterable
from dataclasses import asdict, fields

from .._base import InputError, Json, choose, field_of, fold, quote, whole
from .._climbing import MAX_SEED, AnyGame, given_names, read_name, referee_of
from .._i18n import Phrase, section
from .._registry import DEFAULT_GAME, GAMES, GameSpec, game_spec
from ._game_session import BOTS, HUMAN

DEFAULT_BOT = "normal"


def game_options() -> Json:
    """For each game, its usual rules as the form holds them, and how many may play."""
    return {name: _options(game_spec(name)) for name in GAMES}


def _options(spec: GameSpec) -> Json:
    return {
        "rules": _form_rules(spec, {}),
        "fewest": spec.seat_counts[0],
        "best": spec.best_seat_count,
        "most": spec.seat_counts[-1],
    }


def default_game() -> AnyGame:
    spec = game_spec(DEFAULT_GAME)
    return spec.game_type(spec.best_seat_count)


def first_form() -> Json:
    game = default_game()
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
        "rules": _form_rules(game_spec(referee_of(game).game), presets),
        "seed": "",
    }


def read_form(form: Json) -> tuple[AnyGame, list[str]]:
    spec = game_spec(choose("game", field_of(form, "game", str), GAMES))
    seats, rules = field_of(form, "seats", list), dict(field_of(form, "rules", dict))
    for option, refusal in spec.typed_numbers.items():
        if option in rules:
            rules[option] = _read_number(field_of(rules, option, str), refusal)
    seed = field_of(form, "seed", str)
    game = spec.game_type(
        [_read_name(field_of(seat, "name", str), number) for number, seat in enumerate(seats, 1)],
        seed=_read_number(seed, "session.bad_seed") if seed.strip() else None,
        rules=_read_rules(spec, rules),
    )
    return game, read_players([field_of(seat, "player", str) for seat in seats], len(seats))


def _read_name(typed: str, number: int) -> str | None:
    try:
        return read_name(typed)
    except InputError as error:
        label = Phrase("game_page.seat_name", number=number)
        raise InputError(Phrase("session.in_field", label=label, problem=error._phrase)) from None


def _read_rules(spec: GameSpec, rules: Json) -> object:
    """A refusal names the rule as the form labels it, and not by its keyword."""
    try:
        return spec.rules_type(**rules)
    except InputError as error:
        key, values = error._phrase.key, error._phrase.values
        if values.get("option") not in section("game_page", "en"):
            raise
        label = Phrase(f"game_page.{values['option']}")
        raise InputError(Phrase(key, **values | {"option": label})) from None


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


def _form_rules(spec: GameSpec, changes: Json) -> Json:
    """The usual rules with these changes. A number that is typed is held as text."""
    rules = asdict(spec.rules_type()) | changes
    return rules | {name: str(rules[name]) for name in spec.typed_numbers}


def _read_number(typed: str, refusal: str) -> int:
    digits = fold(typed[:100]).replace(",", "")
    if not digits.isdecimal() or int(digits) > MAX_SEED:
        raise InputError(Phrase(refusal, value=quote(typed)))
    return int(digits)
