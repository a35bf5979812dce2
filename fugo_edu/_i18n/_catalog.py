"""Looks up sentences: the key ``area.name`` is ``name`` in ``<language>/<area>.toml``."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ja")


class Default:
    """The language used wherever none is given."""

    lang = "en"


@cache
def section(area: str, lang: str) -> dict[str, str]:
    import tomllib  # on first use, to keep `import fugo_edu` quick

    return tomllib.loads((Path(__file__).parent / lang / f"{area}.toml").read_text("utf-8"))


def say(key: str, lang: str | None = None, /, **values: object) -> str:
    """Finish a sentence. With ``count=1``, a ``<name>_one`` entry is preferred."""
    lang = lang or Default.lang
    area, name = key.split(".")
    entries = section(area, lang)
    if values.get("count") == 1 and f"{name}_one" in entries:
        name += "_one"
    spoken = {k: v.say(lang) if isinstance(v, Phrase) else v for k, v in values.items()}
    return entries[name].format_map(spoken)


class Phrase:
    """A sentence whose language is chosen later, by whoever reads it."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def say(self, lang: str | None = None) -> str:
        return say(self.key, lang, **self.values)


class Written(Phrase):
    """Text from outside the catalogues. Without a translation, it serves both languages."""

    __slots__ = ()

    def __init__(self, en: object, ja: object = None) -> None:
        super().__init__("", en=en, ja=en if ja is None else ja)

    def say(self, lang: str | None = None) -> str:
        return str(self.values[lang or Default.lang])


def joined(parts: Iterable[Phrase | None], en: str = " ", ja: str = "") -> Phrase:
    kept = [part for part in parts if part]
    return Written(en.join(p.say("en") for p in kept), ja.join(p.say("ja") for p in kept))
