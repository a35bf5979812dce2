"""Loads the elements from elements.csv, and finds one by symbol, number or name."""

import copyreg
import csv
from collections import Counter
from pathlib import Path

from .._base import NotationError, as_int, fold, quote, suggest
from .._i18n import LANGUAGES, Phrase
from ._element import Element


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
        _names={lang: row[f"name_{lang}"] for lang in LANGUAGES},
        _uses={lang: row[f"use_{lang}"] for lang in LANGUAGES},
    )


def _read() -> tuple[tuple[Element, ...], dict[str, Element]]:
    by_symbol: dict[str, Element] = {}
    by_name: dict[str, Element] = {}
    with Path(__file__).with_name("elements.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            element = by_symbol[row["symbol"]] = _element(row, by_symbol)
            names = [*map(element.name, LANGUAGES), *row["other_names"].split()]
            by_name.update(dict.fromkeys(names, element))
    return tuple(by_symbol.values()), by_symbol | by_name


# SPELLINGS holds every symbol and name, as written in the file.
ALL, SPELLINGS = _read()


_LONGEST = 40
_FOLDED = {fold(spelling): element for spelling, element in SPELLINGS.items()}
# In many fonts Cl and Al look like CI and AI, or C1 and A1.
_LOOK_ALIKES = str.maketrans("i1", "ll")


def get(key: Element | int | str) -> Element:
    """The element with this symbol, atomic number, or English or Japanese name.

    Letter case, character width and the choice of kana do not matter.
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
    if not folded:
        raise NotationError(Phrase("elements.not_a_key", value=quote(text)))
    misread = folded[0] + folded[1:].translate(_LOOK_ALIKES)
    hint = suggest(misread if misread in _FOLDED else text, SPELLINGS)
    raise NotationError(Phrase("elements.not_found", value=quote(text), hint=hint))


# Each element exists once, so a copy or a pickle looks it up again.
copyreg.pickle(Element, lambda element: (get, (element.number,)))
