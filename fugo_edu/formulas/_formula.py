"""``Formula``, and ``parse``, which counts the atoms of a written formula."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from .. import elements
from .._base import NotationError, quote
from .._i18n import Phrase
from ..elements import Element
from ._scripts import HIGH_DIGITS, LOW_DIGITS, STATE, narrow, write_species
from ._typesetting import typeset

LONGEST_FORMULA = 200
MOST_ATOMS = 1_000_000
DEEPEST_BRACKETS = 10
_LARGEST_CHARGE = 30
_HEAVIEST_ISOTOPE = 300

_BY_SYMBOL = {element.symbol: element for element in elements.ALL}
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_HIGH, _LOW = f"[{HIGH_DIGITS}]", f"[{LOW_DIGITS}]"
_CHARGE = re.compile(rf"({_HIGH}*)([⁺⁻])$")
_COEFFICIENT = re.compile(r"[0-9]+(?:\.[0-9]+|/[1-9][0-9]*)?")
_TOKEN = re.compile(
    rf"(?P<before>{_LOW}+(?={_HIGH}))?(?:(?P<mass>{_HIGH}+)(?P<after>{_LOW}+)?)?"
    rf"(?P<symbol>[A-Za-z][a-z]*)(?P<count>{_LOW}*)"
    rf"|(?P<open>[(\[{{])|(?P<close>[)\]}}])(?P<times>{_LOW}*)"
    r"|(?<=.)[-=≡](?=[A-Za-z(\[])"  # a bond, as in CH₂=CH₂
)


class SymbolError(NotationError):
    """A formula with letters that are no element's symbol."""


class Nuclide(NamedTuple):
    element: Element
    mass_number: int | None  # None for the natural mixture


@dataclass(frozen=True, repr=False)
class Formula:
    """A formula from ``parse``. Two are equal if their atoms, isotopes and charges are."""

    _counts: frozenset[tuple[Nuclide, Fraction]]
    charge: int
    _text: str = field(compare=False)
    _symbols: tuple[str, ...] = field(compare=False)  # in the order written

    @property
    def atoms(self) -> dict[str, float]:
        """How many of each symbol: whole numbers, unless the formula has a fraction."""
        totals = dict.fromkeys(self._symbols, Fraction())
        for nuclide, count in self._counts:
            totals[nuclide.element.symbol] += count
        return {s: int(n) if n.denominator == 1 else float(n) for s, n in totals.items()}

    @property
    def mass(self) -> float:
        """The relative formula mass. A named isotope counts as its mass number."""
        masses = (Fraction(n.mass_number or n.element.weight) * count for n, count in self._counts)
        return round(float(sum(masses)), 6)

    @property
    def _state(self) -> str:
        return found[0] if (found := STATE.search(self._text)) else ""

    @property
    def _bare(self) -> str:
        return STATE.sub("", self._text)

    @property
    def _coefficient(self) -> Fraction:
        return _without_coefficient(self._text)[0]

    @property
    def _signed_charge(self) -> str:
        return f"{abs(self.charge)}{'+' if self.charge > 0 else '−'}"

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Formula {self}>"


def parse(text: str) -> Formula:
    """Read one formula, such as ``"Al2(SO4)3"``, ``"Fe3+"``, ``"CuSO4·5H2O"`` or ``"^35Cl"``.

    Capitals count. Typed flat, digits before the sign are the charge after one element, and a count
    after several; of two digits the last is the charge. ``^`` or a space settles it.
    """
    if not isinstance(text, str):
        raise NotationError(Phrase("formulas.not_text", value=quote(text)))
    if len(text) > LONGEST_FORMULA:
        raise NotationError(Phrase("formulas.too_long", limit=LONGEST_FORMULA))
    typed = " ".join(narrow(typeset(text)).split()).removesuffix(".")
    written = write_species(typed)
    if re.search(r"[0-9] [0-9]", written):
        raise NotationError(Phrase("formulas.one_only", value=quote(typed)))
    written = written.replace(" ", "")
    body, charge = _without_charge(STATE.sub("", written))
    counts: Counter[Nuclide] = Counter()
    for part in body.split("·"):
        times, rest = _without_coefficient(part)
        counts.update({nuclide: n * times for nuclide, n in _count(rest, typed).items()})
    if sum(counts.values()) > MOST_ATOMS:
        raise NotationError(Phrase("formulas.too_many", limit=MOST_ATOMS))
    total = charge * (1 if "·" in body else _without_coefficient(body)[0])
    if total != int(total):
        raise NotationError(Phrase("formulas.one_only", value=quote(typed)))
    exact = frozenset((nuclide, Fraction(count)) for nuclide, count in counts.items())
    return Formula(exact, int(total), written, tuple(n.element.symbol for n in counts))


def _number(digits: str | None) -> int:
    plain = unicodedata.normalize("NFKC", digits or "1")
    if plain.startswith("0"):
        raise NotationError(Phrase("formulas.zero"))
    return int(plain)


def _without_charge(text: str) -> tuple[str, int]:
    if not (found := _CHARGE.search(text)):
        return text, 0
    body, size = text[: found.start()], _number(found[1])
    # Cl-35 and C-14 name isotopes, though digits after a sign are a charge.
    if (element := _BY_SYMBOL.get(body)) and found[2] == "⁻" and size > 5:
        raise NotationError(Phrase("formulas.isotope_first", symbol=element, number=size))
    if size > _LARGEST_CHARGE:
        raise NotationError(Phrase("formulas.large_charge", limit=_LARGEST_CHARGE))
    return body, size if found[2] == "⁺" else -size


def _without_coefficient(text: str) -> tuple[Fraction, str]:
    if not (found := _COEFFICIENT.match(text)):
        return Fraction(1), text
    if not (times := Fraction(found[0])):
        raise NotationError(Phrase("formulas.zero"))
    return times, text[found.end() :]


def _count(text: str, typed: str) -> Counter[Nuclide]:
    groups: list[tuple[str, Counter[Nuclide]]] = [("", Counter())]
    at = 0
    while at < len(text):
        if not (token := _TOKEN.match(text, at)):
            key = "one_only" if text[at] in "+⁺⁻→>," else "stray"
            raise NotationError(Phrase(f"formulas.{key}", value=quote(typed), sign=quote(text[at])))
        at = token.end()
        if token["symbol"]:
            groups[-1][1][_nuclide(token)] += _number(token["count"])
        elif token["open"]:
            groups.append((_CLOSING[token["open"]], Counter()))
            if len(groups) > DEEPEST_BRACKETS + 1:
                raise NotationError(Phrase("formulas.too_deep", limit=DEEPEST_BRACKETS))
        elif token["close"]:
            closing, inside = groups.pop()
            if closing != token["close"] or not inside:
                raise NotationError(Phrase("formulas.brackets", value=quote(typed)))
            groups[-1][1].update({n: c * _number(token["times"]) for n, c in inside.items()})
    if len(groups) > 1:
        raise NotationError(Phrase("formulas.brackets", value=quote(typed)))
    if not groups[0][1]:
        raise NotationError(Phrase("formulas.no_symbol", value=quote(typed)))
    return groups[0][1]


def _nuclide(token: re.Match[str]) -> Nuclide:
    if not (element := _BY_SYMBOL.get(token["symbol"])):
        raise SymbolError(Phrase("formulas.not_a_symbol", value=quote(token["symbol"])))
    if not token["mass"]:
        return Nuclide(element, None)
    mass_number, protons = _number(token["mass"]), token["before"] or token["after"]
    if not element.number <= mass_number <= _HEAVIEST_ISOTOPE:
        raise NotationError(Phrase("formulas.bad_mass_number", symbol=element, number=mass_number))
    if protons and _number(protons) != element.number:
        raise NotationError(Phrase("formulas.bad_protons", symbol=element, number=element.number))
    return Nuclide(element, mass_number)
