"""Opens a record as the game it holds."""

import os
from collections.abc import Mapping
from typing import Any

from ._base import InputError, RecordError, entry, quote
from ._climbing import RECORD, AnyGame, read_record, replay
from ._i18n import Phrase
from ._registry import GAMES, game_spec


def load(source: str | os.PathLike[str] | Mapping[str, Any]) -> AnyGame:
    """Open a saved file, or what ``record()`` returned, checking every move on the way."""
    record = read_record(source) if isinstance(source, str | os.PathLike) else RECORD.check(source)
    name = entry(record, "game", str)
    if name not in GAMES:
        raise RecordError(Phrase("record.unknown_game", name=quote(name)))
    try:
        return replay(game_spec(name).game_type, record)
    except RecordError:
        raise
    except InputError as error:
        raise RecordError(Phrase("record.damaged", why=error._phrase)) from None
