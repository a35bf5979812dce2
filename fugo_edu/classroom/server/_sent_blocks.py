"""``SentBlocks``: the blocks of a lesson that one page already has, so that a tap sends little."""

from collections.abc import Sequence

from ..._base import Json

_MOST_STATICS = 60  # then the keys begin again


class SentBlocks:
    def __init__(self) -> None:
        self._blocks: dict[str, Json] = {}
        self._statics: list[Json] = []  # each one's key is its place here

    def news(self, blocks: Sequence[Json]) -> Json:
        """What a frame must bring for the page to show ``blocks``."""
        if len(self._statics) >= _MOST_STATICS:
            self._blocks, self._statics = {}, []
        known = len(self._statics)
        before, self._blocks = self._blocks, {block["id"]: self._keyed(block) for block in blocks}
        news = {
            "blocks": {name: b for name, b in self._blocks.items() if b != before.get(name)},
            "statics": {str(key): data for key, data in enumerate(self._statics) if key >= known},
        }
        return {name: entries for name, entries in news.items() if entries}

    def _keyed(self, block: Json) -> Json:
        rest = dict(block)
        if (static := rest.pop("staticData", None)) is None:
            return rest
        if static not in self._statics:
            self._statics.append(static)
        return rest | {"static": str(self._statics.index(static))}
