"""Loads the elements from elements.csv, and finds one by symbol, number or name."""

import copyreg
import csv
import re
import unicodedata
from collections import Counter
from pathlib import Path

from .._base import NotationError, as_int, fold, quote, suggest
from .._i18n import LANGUAGES, Phrase, element_words
from ._element import Element

_WORDS = {lang: element_words(lang) for lang in LANGUAGES}


def _shells(configuration: str, lighter: dict[str, Element]) -> tuple[int, ...]:
    electrons: Counter[int] = Counter()
    for part in configuration.split():
        if part.startswith("["):
            electrons.update(dict(enumerate(lighter[part.strip("[]")].shells, start=1)))
        else:
            electrons[int(part[0])] += int(part[2:])
    return tuple(electrons[shell] for shell in sorted(electrons))


def _measured(cell: str) -> float | None:
    return float(cell) if cell else None


def _translations(symbol: str, column: str) -> dict[str, str]:
    english = _WORDS["en"][symbol][column]
    return {lang: words.get(symbol, {}).get(column, english) for lang, words in _WORDS.items()}


def _element(row: dict[str, str], lighter: dict[str, Element]) -> Element:
    return Element(
        number=int(row["number"]),
        symbol=row["symbol"],
        group=int(row["group"]) if row["group"] else None,
        period=int(row["period"]),
        block=row["block"],
        category=row["category"],
        weight=float(row["weight"]),
        has_standard_weight=row["has_standard_weight"] == "yes",
        configuration=row["configuration"],
        shells=_shells(row["configuration"], lighter),
        electronegativity=_measured(row["electronegativity"]),
        ionization_energy=_measured(row["ionization_energy"]),
        covalent_radius=float(row["covalent_radius"]),
        melting_point=_measured(row["melting_point"]),
        boiling_point=_measured(row["boiling_point"]),
        sublimes=row["sublimes"] == "yes",
        discovery_year=int(row["discovery_year"]) if row["discovery_year"] else None,
        origins=tuple(row["origins"].split()),
        density=_measured(row["density"]),
        electron_affinity=_measured(row["electron_affinity"]),
        is_radioactive=row["is_radioactive"] == "yes",
        _names=_translations(row["symbol"], "name"),
        _uses=_translations(row["symbol"], "use"),
    )


def _read() -> tuple[Element, ...]:
    by_symbol: dict[str, Element] = {}
    with Path(__file__).with_name("elements.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            by_symbol[row["symbol"]] = _element(row, by_symbol)
    return tuple(by_symbol.values())


def _spellings() -> dict[str, Element]:
    """Every symbol and name. A name never takes over a symbol or an earlier language's name."""
    found = {fold(element.symbol): (element.symbol, element) for element in ALL}
    for words in _WORDS.values():
        for element in ALL:
            own = words.get(element.symbol, {})
            for name in (own.get("name", element.symbol), *own.get("other_names", "").split()):
                found.setdefault(fold(name), (name, element))
    return dict(found.values())


ALL = _read()
SPELLINGS = _spellings()
_LONGEST = 40
_FOLDED = {fold(spelling): element for spelling, element in SPELLINGS.items()}
# In many fonts Cl and Al look like CI and AI, or C1 and A1.
_LOOK_ALIKES = str.maketrans("i1", "ll")
# An element named twice: "Silicon (Si)", or ケイ素Si as Japanese books print it.
_GLOSSED = re.compile(r"([^(\[【]*)[(\[【]([^(\[【]+)[)\]】]|([^ -~]+)([A-Z][a-z]?)")


def get(key: Element | int | str) -> Element:
    """The element with this symbol, atomic number, or name in any of the languages.

    Letter case, character width and the choice of kana do not matter, and
    brackets may name it again, as in ``"Silicon (Si)"``.
    Anything else raises ``NotationError``.
    """
    if isinstance(key, Element):
        return key
    if isinstance(key, str):
        if len(key) > _LONGEST:
            raise NotationError(Phrase("elements.too_long", value=quote(key)))
        return SPELLINGS.get(key) or _from_text(key)
    if (number := as_int(key)) is not None:
        return _from_number(number)
    raise NotationError(Phrase("elements.not_a_key", value=quote(key)))


def find(text: str) -> Element | None:
    """As ``get``, for text that may well be something else."""
    folded = fold(text) if len(text) <= _LONGEST else ""
    is_number = folded.isdecimal() and 1 <= int(folded) <= len(ALL)
    return ALL[int(folded) - 1] if is_number else _FOLDED.get(folded)


def _from_number(number: int) -> Element:
    if 1 <= number <= len(ALL):
        return ALL[number - 1]
    raise NotationError(Phrase("elements.no_such_number", value=quote(number), last=len(ALL)))


def _from_text(text: str) -> Element:
    folded = fold(text)
    if folded in _FOLDED:
        return _FOLDED[folded]
    if folded.isdecimal():
        return _from_number(int(folded))
    if glossed := _GLOSSED.fullmatch(unicodedata.normalize("NFKC", text).strip()):
        return _from_glossed(text, re.findall(r"[^\s,;/、・]+", " ".join(glossed.groups(""))))
    if not folded:
        raise NotationError(Phrase("elements.not_a_key", value=quote(text)))
    misread = folded[0] + folded[1:].translate(_LOOK_ALIKES)
    hint = suggest(misread if misread in _FOLDED else text, SPELLINGS)
    raise NotationError(Phrase("elements.not_found", value=quote(text), hint=hint))


def _from_glossed(text: str, words: list[str]) -> Element:
    found = {_from_text(word): word for word in words}
    if not found:
        raise NotationError(Phrase("elements.not_a_key", value=quote(text)))
    if len(found) > 1:
        a, b, *_ = map(quote, found.values())
        raise NotationError(Phrase("elements.disagree", a=a, b=b))
    return next(iter(found))


# Each element exists once, so a copy or a pickle looks it up again.
copyreg.pickle(Element, lambda element: (get, (element.number,)))
