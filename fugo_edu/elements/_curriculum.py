"""What each curriculum calls the groups, the shells and the properties."""

from .._base import choose
from .._i18n import Phrase, say, section
from ._element import Element
from ._lookup import ALL

CURRICULA = ("iupac", "gcse", "japanese")
_SHELL_LETTERS = "KLMNOPQ"
# The sentences that name a group, each with the placeholders that hold one.
_NAMING_GROUPS = {
    "board.place": ("group",),
    "board.right": ("group",),
    "board.left": ("group",),
    "board.below": ("group",),
    "board.above": ("group",),
    "genso.later": ("group",),
    "genso.earlier": ("group",),
    "genso.right": ("a", "b"),
    "genso.left": ("a", "b"),
}


def read_curriculum(name: str, value: object) -> str | None:
    return None if value is None else choose(name, value, CURRICULA)


class Curriculum:
    """One curriculum's wording in one language. With no name, it is the language's usual one.

    The entry ``<curriculum>_<area>_<key>`` in explore.toml replaces ``<area>.<key>``.
    """

    def __init__(self, name: str | None, lang: str) -> None:
        self.name = read_curriculum("curriculum", name) or say("language.curriculum", lang)
        self.lang = lang

    def label(self, group: int) -> str:
        """A group's number. GCSE has none for 3 to 12, and calls 13 to 18 "3" to "7" and "0"."""
        if self.name != "gcse" or group <= 2:
            return str(group)
        return "" if group <= 12 else "0" if group == 18 else str(group - 10)

    def group(self, group: int) -> str:
        """A group in a sentence: "group 7" or, where it has no number, "the Fe column"."""
        if label := self.label(group):
            return say("explore.group", self.lang, group=label)
        return say("explore.column", self.lang, top=next(e for e in ALL if e.group == group))

    def shell_letters(self) -> str:
        return _SHELL_LETTERS if self.name == "japanese" else ""

    def shells(self, element: Element) -> str:
        if letters := self.shell_letters():
            return " ".join(f"{a}{n}" for a, n in zip(letters, element.shells, strict=False))
        return ("," if self.name == "gcse" else ", ").join(map(str, element.shells))

    def term(self, key: str) -> str:
        return self.say(Phrase(key))

    def section(self, area: str) -> dict[str, str]:
        own = section("explore", self.lang)
        entries = section(area, self.lang).items()
        return {key: own.get(f"{self.name}_{area}_{key}", text) for key, text in entries}

    def say(self, phrase: Phrase) -> str:
        values = {k: self.say(v) if isinstance(v, Phrase) else v for k, v in phrase.values.items()}
        own = f"{self.name}_{phrase.key.replace('.', '_')}"
        if own not in section("explore", self.lang):
            return say(phrase.key, self.lang, **values)
        for name in _NAMING_GROUPS.get(phrase.key, ()):
            values[name] = self.group(int(str(values[name])))
        return say(f"explore.{own}", self.lang, **values)
