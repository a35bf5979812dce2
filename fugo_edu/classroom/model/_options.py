"""The teacher's options: ``Setup`` is fixed once dealt, and ``PlaySettings`` can change."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar

from ..._base import Json, choose, field_of, flag, reject_unknown, whole
from ..._climbing import AnyGame
from ..._registry import DEFAULT_GAME, GAMES, game_spec
from ..._session import BOTS, DEFAULT_BOT, HUMAN, Settings, game_options, read_form

LONGEST_TURN = 600


def offered_games() -> Json:
    """Each game's options, with the rules that a room begins with."""
    return {
        name: options | {"rules": options["rules"] | game_spec(name).room_rules}
        for name, options in game_options().items()
    }


@dataclass(frozen=True)
class Setup:
    """The game that a room deals. ``rules`` are as the form holds them."""

    game: str = DEFAULT_GAME
    rules: Json = field(default_factory=lambda: offered_games()[DEFAULT_GAME]["rules"])
    size: int = field(default_factory=lambda: game_spec(DEFAULT_GAME).best_seat_count)
    bot: str = DEFAULT_BOT
    same_deal: bool = False

    def __post_init__(self) -> None:
        offered = game_options()[choose("game", self.game, GAMES)]
        # Only what the form can show, and not a class's own deck or rank.
        reject_unknown("Rules", field_of(vars(self), "rules", dict), offered["rules"])
        for name in self.rules:
            field_of(self.rules, name, type(offered["rules"][name]))
        whole("size", self.size, offered["fewest"], offered["most"])
        choose("bot", self.bot, BOTS)
        flag("same_deal", self.same_deal)
        self.new_game(0)

    def __hash__(self) -> int:
        return hash((self.game, self.size, frozenset(self.rules.items())))

    def new_game(self, seed: int) -> AnyGame:
        seats = [{"name": "", "player": HUMAN}] * self.size
        return read_form(asdict(self) | {"seats": seats, "seed": str(seed)})[0]


@dataclass(frozen=True)
class PlaySettings:
    marks: str = "shown"
    pace: float = 1.0
    auto_pass: bool = False
    neutral_titles: bool = True
    timer: int = 0  # seconds for a turn; 0 is no limit
    may_deal: bool = False  # whether a table that has finished may deal again by itself

    def __post_init__(self) -> None:
        self.settings("en")
        whole("timer", self.timer, 0, LONGEST_TURN)
        flag("may_deal", self.may_deal)

    def settings(self, lang: str) -> Settings:
        return Settings(lang, self.marks, self.pace, self.auto_pass, self.neutral_titles)


Options = TypeVar("Options", Setup, PlaySettings)


def changed(options: Options, message: Mapping[str, Any]) -> Options:
    changes = field_of(message, "changes", dict)
    reject_unknown(type(options).__name__, changes, asdict(options))
    return replace(options, **changes)
