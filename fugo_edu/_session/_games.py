"""The games that a table can show."""

from typing import Any

from .._climbing import AnyGame, referee_of
from ._genso import GensoPresenter
from ._presenter import Presenter
from ._zhengfen import ZhengfenPresenter

PRESENTERS: dict[str, type[Presenter[Any, Any]]] = {
    "genso": GensoPresenter,
    "zhengfen": ZhengfenPresenter,
}


def presenter_for(game: AnyGame) -> Presenter[Any, Any]:
    return PRESENTERS[referee_of(game).game](game)
