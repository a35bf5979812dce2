"""Element cards and wilds."""

from collections.abc import Callable

from .. import _climbing, elements
from .._base import NotationError, fold, quote
from .._i18n import Phrase, say
from ..elements import Element

_WILD_WORDS = {fold(word) for word in ("*", "wild", "素粒子", "そりゅうし", "ワイルド")}


class Card(_climbing.Card):
    """An element card or a wild.

    ``element`` is what the card counts as: ``None`` for a wild not yet declared.
    """

    __slots__ = ("_number", "element")

    def __init__(self, element: Element | None, *, wild: "Card | None" = None) -> None:
        self.element = element
        self._number = element.number if element else 0
        if element is None:
            super().__init__("*", 1000, is_wild=True)
        elif wild:
            super().__init__(f"*={element.symbol}", 2 * element.number + 1, is_wild=True, held=wild)
        else:
            super().__init__(element.symbol, 2 * element.number, is_wild=False)

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return read_card, (self._text,)

    def _words(self, lang: str) -> str:
        if not self.is_wild:
            return self._text
        return say("genso.wild_as" if self.element else "genso.a_wild", lang, element=self.element)

    def _repr_html_(self) -> str:
        if self.element and not self.is_wild:
            return self.element._repr_html_()
        style = (
            "display:inline-block;min-width:4em;padding:.7em .4em;border-radius:8px;"
            "background:#2a2350;color:#fff;text-align:center"
        )
        face = f'<b style="font-size:1.5em">{self.element or "✦"}</b>'
        return f'<span style="{style}">{face}<br>{say("genso.wild")}</span>'


Move = _climbing.Move[Card]

WILD = Card(None)
NATURAL = {element.number: Card(element) for element in elements.ALL}
DECLARED = {element.number: Card(element, wild=WILD) for element in elements.ALL}
_BY_TEXT = {card._text: card for card in (WILD, *NATURAL.values(), *DECLARED.values())}


def read_card(word: str) -> Card:
    if word in _BY_TEXT:
        return _BY_TEXT[word]
    name, equals, face = word.partition("=")
    is_wild = fold(name) in _WILD_WORDS
    if not equals:
        return WILD if is_wild else NATURAL[elements.get(word).number]
    if not is_wild or not face:
        raise NotationError(Phrase("genso.unreadable_declaration", value=quote(word)))
    return DECLARED[elements.get(face).number]
