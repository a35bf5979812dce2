"""What can be said of one element, whatever the question. Each fact is ``None`` where in doubt."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from .._i18n import COMMA, Phrase, Written, in_every_language, joined
from ..elements import Curriculum, Element, state_at

_LAST_KNOWN = 103  # beyond it, arrangements and families are predictions
_ROOM_CELSIUS = 25
_NONMETALS = ("hydrogen", "other_nonmetal", "halogen", "noble_gas")


@dataclass(frozen=True)
class Fact:
    """A clause without its subject. Elements with equal facts can share one sentence."""

    name: str
    value: Hashable
    words: Mapping[str, object] = field(default_factory=dict, compare=False)
    noun: str = ""

    def about(self, members: Sequence[Element]) -> Phrase:
        count = len(members)
        noun = self.noun and words(f"noun_{self.noun}", count=count)
        return words(
            self.name, who=listed(members), count=count, value=self.value, noun=noun, **self.words
        )


def words(name: str, /, **values: object) -> Phrase:
    return Phrase(f"quiz_facts.{name}", **values)


def listed(members: Sequence[Element]) -> Phrase:
    *first, last = map(Written, members)
    return words("list", first=joined(first, COMMA), last=last) if first else last


def lowercase_name(element: Element) -> Phrase:
    return in_every_language(lambda lang: element.name(lang).lower())


def written_shells(shells: Sequence[int]) -> Phrase:
    def text(lang: str) -> str:
        if letters := Curriculum(None, lang).shell_letters():
            return " ".join(f"{a}{count}" for a, count in zip(letters, shells, strict=False))
        return ",".join(map(str, shells))

    return in_every_language(text)


def _family_name(e: Element) -> str:
    if e.number > _LAST_KNOWN:
        return "artificial"
    # Books differ on whether Be and Mg are alkaline earths, Zn a transition metal and Po a metal.
    if e.group in (2, 12):
        return f"group_{e.group}"
    if e.symbol == "Po":
        return "radioactive"
    return "nonmetal" if e.category in ("hydrogen", "other_nonmetal") else e.category


def _is_main_group(e: Element) -> bool:
    return e.block in "sp" and e.number <= _LAST_KNOWN


def identity(e: Element) -> Fact:
    named = {"name": lowercase_name(e), "period": e.period}
    return Fact("identity", e, named, _family_name(e))


def family(e: Element, is_gcse: bool) -> Fact:
    # "A non-metal" would not set N apart from the halogens.
    if e.category == "other_nonmetal":
        return group(e, is_gcse)
    return Fact("is", None, noun=_family_name(e))


def metal(e: Element) -> Fact | None:
    if e.number > _LAST_KNOWN or e.symbol in ("Po", "At"):
        return None
    if e.category == "metalloid":  # many books put these on one side or the other
        return Fact("borderline", None)
    return Fact("is", None, noun="nonmetal" if e.category in _NONMETALS else "metal")


def _group_name(e: Element, is_gcse: bool) -> Phrase | None:
    label = e.group and Curriculum("gcse" if is_gcse else "iupac", "en").label(e.group)
    if not label:
        return None
    name = "group_name" if label == str(e.group) else "group_two_names"
    return words(name, label=label, group=e.group)


def group(e: Element, is_gcse: bool) -> Fact:
    name = _group_name(e, is_gcse)
    return (
        Fact("group", e.group, {"group": name}) if name else Fact("is", None, noun=_family_name(e))
    )


def period(e: Element) -> Fact:
    return Fact("period", e.period)


def place(e: Element, is_gcse: bool) -> Fact:
    if name := _group_name(e, is_gcse):
        return Fact("place", (e.group, e.period), {"group": name, "period": e.period})
    return Fact("family_and_period", e.period, noun=_family_name(e))


def arrangement(e: Element) -> Fact | None:
    if e.number > _LAST_KNOWN:
        return None
    return Fact("arrangement", e.shells, {"shells": written_shells(e.shells)})


def _electrons(e: Element, is_valence: bool) -> Phrase:
    """Japanese schools give a noble gas no valence electrons. English says "outer" throughout."""
    name = ("valence_noble" if e.group == 18 else "valence") if is_valence else "outer"
    return words(f"electrons_{name}", count=e.shells[-1])


def outer(e: Element, is_valence: bool) -> Fact | None:
    # Outside the main groups, books count outer electrons in more than one way.
    if not _is_main_group(e):
        return arrangement(e)
    name = "outer_noble" if is_valence and e.group == 18 else "outer"
    return Fact(name, e.shells[-1], {"electrons": _electrons(e, is_valence)})


def shells(e: Element) -> Fact | None:
    if not _is_main_group(e):
        return arrangement(e)
    return Fact("shells", len(e.shells), {"shells": words(f"shells_{len(e.shells)}")})


def shells_and_outer(e: Element, is_valence: bool) -> Fact | None:
    if not _is_main_group(e):
        return arrangement(e)
    counted = _electrons(e, is_valence and e.group != 18)
    both = {"shells": words(f"shells_{len(e.shells)}"), "electrons": counted}
    return Fact("shells_and_outer", (len(e.shells), e.shells[-1]), both)


def ion(e: Element) -> Fact | None:
    if not _is_main_group(e):
        return None
    count = e.shells[-1]
    has = {"electrons": _electrons(e, False), "more": 8 - count}
    if e.symbol == "H":
        return Fact("ion_hydrogen", None)
    if e.group == 18:
        return Fact("ion_none", None)
    if e.group in (1, 2) or e.symbol == "Al":
        return Fact("ion_loses", count, has)
    if e.symbol in ("B", "C", "Si"):
        return Fact("ion_shares", count, has)
    if e.symbol in ("N", "P", "O", "S", "Se", "Te", "F", "Cl", "Br", "I"):
        return Fact("ion_gains", count, has)
    return outer(e, False)  # the rest form several ions, or none that a class meets


def number(e: Element) -> Fact:
    return Fact("number", e.number)


def protons(e: Element) -> Fact:
    return Fact("protons", e.number, {"protons": words("proton_count", count=e.number)})


def electrons(e: Element) -> Fact:
    return Fact("electrons", e.number, {"electrons": words("electron_count", count=e.number)})


def state(e: Element) -> Fact | None:
    found = state_at(e, _ROOM_CELSIUS)
    return Fact("state", _ROOM_CELSIUS, noun=found) if found else None


def radioactivity(e: Element) -> Fact:
    return Fact("radioactive" if e.is_radioactive else "stable", None)


def origin(e: Element) -> Fact | None:
    source = e.origins[0]
    if e.symbol == "Li":  # unsettled
        return None
    if source == "synthetic":
        return Fact("synthetic", None)
    return Fact("origin", source, {"origin": words(f"origin_{source}")})
