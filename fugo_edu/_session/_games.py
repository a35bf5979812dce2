"""The games that a table can show."""

from typing import Any

from .. import genso, zhengfen
from ._genso import GensoPresenter
from ._presenter import Presenter
from ._zhengfen import ZhengfenPresenter

AnyGame = genso.Game | zhengfen.Game

PRESENTERS: dict[str, type[Presenter[Any, Any]]] = {
    "genso": GensoPresenter,
    "zhengfen": ZhengfenPresenter,
}


def presenter_for(game: AnyGame) -> Presenter[Any, Any]:
    return PRESENTERS[game._referee.game](game)
