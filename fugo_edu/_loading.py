"""Opens a record as the game it holds."""

import os
from collections.abc import Mapping
from typing import Any

from . import genso, zhengfen
from ._climbing import check_header, entry, read_record
from ._text import InputError, Phrase, RecordError, quote

GAMES: dict[str, type[genso.Game] | type[zhengfen.Game]] = {
    "genso": genso.Game,
    "zhengfen": zhengfen.Game,
}


def load(source: str | os.PathLike[str] | Mapping[str, Any]) -> genso.Game | zhengfen.Game:
    """Open a saved file, or what ``record()`` returned, checking every move on the way."""
    record = read_record(source) if isinstance(source, str | os.PathLike) else check_header(source)
    name = entry(record, "game", str)
    if name not in GAMES:
        raise RecordError(Phrase("record.unknown_game", name=quote(name)))
    try:
        return GAMES[name]._from_record(record)
    except RecordError:
        raise
    except InputError as error:
        raise RecordError(Phrase("record.damaged", why=error._phrase)) from None
