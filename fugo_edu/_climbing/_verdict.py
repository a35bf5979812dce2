"""``Verdict``, which says whether a move is legal and why, and ``IllegalMoveError``."""

from html import escape

from .._base import InputError, language
from .._i18n import Phrase


class Verdict:
    """True or false, with a stable ``reason`` and a sentence that teaches."""

    __slots__ = ("_phrase", "reason")

    def __init__(self, reason: str, phrase: Phrase) -> None:
        self.reason = reason
        self._phrase = phrase

    def __bool__(self) -> bool:
        return self.reason == "ok"

    def explain(self, lang: str | None = None) -> str:
        """The sentence, with its cards in notation."""
        return self._phrase.for_code().say(language(lang))

    def __str__(self) -> str:
        return self.explain()

    def __repr__(self) -> str:
        return f"<Verdict {self.reason}: {self}>"

    def _repr_html_(self) -> str:
        sign, color = ("✓", "#1a7f4b") if self else ("✗", "#c2372e")
        style = f"border-left:4px solid {color};padding:4px 10px"
        return f'<div style="{style}"><b>{sign}</b> {escape(self.explain())}</div>'


class IllegalMoveError(InputError):
    """A readable move that the rules refuse. Its ``verdict`` says why."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict._phrase)
        self.args = (verdict,)  # what pickle passes back to this constructor
        self.verdict = verdict
