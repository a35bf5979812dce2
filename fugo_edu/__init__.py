"""Card games and Jupyter widgets that teach the periodic table."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

__all__ = ["IllegalMoveError", "NotationError", "RecordError", "load", "set_language"]

if TYPE_CHECKING:
    from ._base import NotationError, RecordError, set_language
    from ._climbing import IllegalMoveError
    from ._loading import load
else:
    # Importing the package costs nothing until one of its parts is used.
    _ON_FIRST_USE = {
        "IllegalMoveError": "._climbing",
        "load": "._loading",
        **dict.fromkeys(["NotationError", "RecordError", "set_language"], "._base"),
    }

    def __getattr__(name: str) -> object:
        if name in _ON_FIRST_USE:
            return getattr(_import_module(_ON_FIRST_USE[name], __name__), name)
        if name == "elements" or (
            not name.startswith("_") and name in _import_module("._registry", __name__).GAMES
        ):
            return _import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
