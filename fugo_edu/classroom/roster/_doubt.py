"""Something about a list that the teacher must settle before it is used."""

from typing import Literal, NamedTuple

from ..._i18n import Phrase


class Doubt(NamedTuple):
    """A "fault" must be mended. The others can be answered by agreeing with the proposal."""

    about: Literal["sheet", "columns", "rows", "fault"]
    words: Phrase
    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()
