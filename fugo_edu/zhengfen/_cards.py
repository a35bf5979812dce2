"""Playing cards and the two jokers."""

from collections.abc import Callable, Iterable
from functools import cache

from .. import _climbing
from .._base import NotationError, fold, quote, suggest
from .._i18n import Phrase, say

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUITS = ("S", "H", "D", "C")
THREE, FIVE, TEN, KING, ACE, TWO = map(RANKS.index, ("3", "5", "10", "K", "A", "2"))
POINTS = {FIVE: 5, TEN: 10, KING: 10}

_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_SUIT_WORDS = {
    "S": ("S", "♠", "♤", "スペード", "スペードの"),
    "H": ("H", "♥", "♡", "❤", "ハート", "ハートの"),
    "D": ("D", "♦", "♢", "ダイヤ", "ダイヤの"),
    "C": ("C", "♣", "♧", "クラブ", "クラブの", "クローバー", "クローバーの"),
}
_RANK_WORDS = {
    "10": ("T",),
    "J": ("jack", "ジャック"),
    "Q": ("queen", "クイーン"),
    "K": ("king", "キング"),
    "A": ("ace", "エース"),
}
_JOKER_WORDS = (
    ("*", "joker", "ジョーカー", "小joker", "小ジョーカー"),
    ("**", "大joker", "大ジョーカー"),
)


class Card(_climbing.Card):
    """A playing card or a joker.

    ``rank`` is what the card counts as: ``None`` for a joker that is itself.

    A joker has no ``suit`` and no ``points``, whatever it stands for.
    """

    __slots__ = ("_level", "points", "rank", "suit")

    def __init__(self, level: int, suit: str | None = None, joker: "Card | None" = None) -> None:
        self._level = level  # the index of the rank; the jokers follow the 2
        self.rank = RANKS[level] if level <= TWO else None
        self.suit = suit
        self.points = POINTS.get(level, 0) if suit else 0
        if suit:
            super().__init__(f"{self.rank}{suit}", 8 * level + SUITS.index(suit), is_wild=False)
        elif joker:
            order = 8 * level + len(SUITS) + joker._level - TWO
            super().__init__(f"{joker}={self.rank}", order, is_wild=True, held=joker)
        else:
            super().__init__("*" * (level - TWO), 8 * level, is_wild=True)

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return read_card, (self._text,)

    def _words(self, lang: str) -> str:
        if self.suit:
            # The selector keeps a phone from drawing a suit as an emoji.
            return f"{self.rank}{_SIGNS[self.suit]}\ufe0e"
        joker = "big_joker" if self._held is BIG_JOKER else "small_joker"
        key = f"zhengfen.{joker}_as" if self.rank else f"zhengfen.the_{joker}"
        return say(key, lang, rank=self.rank)

    def _repr_html_(self) -> str:
        is_red = self.suit in ("H", "D") or self._held is BIG_JOKER
        style = (
            "display:inline-block;min-width:3em;padding:.6em .4em;border:1px solid #8a8f9c;"
            f"border-radius:8px;background:#fff;color:{'#c2202e' if is_red else '#1c1f2b'};"
            "text-align:center;line-height:1.3"
        )
        if self.suit:
            foot = f'<span style="font-size:1.5em">{_SIGNS[self.suit]}</span>'
        else:
            foot = say("zhengfen.big_joker" if is_red else "zhengfen.small_joker")
        head = self.rank or "★"
        return f'<span style="{style}"><b style="font-size:1.5em">{head}</b><br>{foot}</span>'


Move = _climbing.Move[Card]

JOKERS = Card(TWO + 1), Card(TWO + 2)
BIG_JOKER = JOKERS[1]
NATURAL = {(level, suit): Card(level, suit) for level in range(len(RANKS)) for suit in SUITS}
DECLARED = {(level, j): Card(level, joker=j) for level in range(len(RANKS)) for j in JOKERS}
PACK = (*NATURAL.values(), *JOKERS)
_BY_TEXT = {card._text: card for card in (*PACK, *DECLARED.values())}


def points_in(cards: Iterable[Card]) -> int:
    return sum([card.points for card in cards])


def read_card(word: str) -> Card:
    if word in _BY_TEXT:
        return _BY_TEXT[word]
    name, equals, face = map(fold, word.partition("="))
    card = _spellings().get(name)
    if not equals:
        if card is not None:
            return card
        if name in _levels():
            raise NotationError(Phrase("zhengfen.no_suit", rank=RANKS[_levels()[name]]))
        hint = suggest(word, map(str, PACK))
        raise NotationError(Phrase("zhengfen.unreadable_card", value=quote(word), hint=hint))
    # A joker takes whichever suit the play needs, so a suit that was named is dropped.
    level = _spellings()[face]._level if face in _spellings() else _levels().get(face)
    if card is None or level is None or (level, card) not in DECLARED:
        raise NotationError(Phrase("zhengfen.unreadable_declaration", value=quote(word)))
    return DECLARED[level, card]


@cache
def _levels() -> dict[str, int]:
    return {
        fold(word): level
        for level, rank in enumerate(RANKS)
        for word in (rank, *_RANK_WORDS.get(rank, ()))
    }


@cache
def _spellings() -> dict[str, Card]:
    known = {fold(w): j for j, words in zip(JOKERS, _JOKER_WORDS, strict=True) for w in words}
    for rank, level in _levels().items():
        for suit, words in _SUIT_WORDS.items():
            for word in map(fold, words):
                known[rank + word] = known[word + rank] = NATURAL[level, suit]
    return known
