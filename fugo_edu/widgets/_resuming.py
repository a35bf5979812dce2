"""Puts the last game back on the table, for pages that are run afresh at each visit."""

import os
from contextlib import suppress

from .._base import InputError, language, read_path
from ._folders import GameFolder
from ._game_table import GameTable


def resumed(folder: str | os.PathLike[str], lang: str | None = None) -> GameTable | None:
    if saves := GameFolder(read_path(folder)).listing(language(lang)):
        table = GameTable(save_dir=folder, lang=lang)
        with suppress(InputError):  # a damaged save is left alone
            table._answer({"type": "resume", "file": saves[0]["file"]})
            return table
        table.close()
    return None
