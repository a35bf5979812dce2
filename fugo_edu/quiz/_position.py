"""Questions on an element's place in the table."""

from .. import elements, genso
from .._i18n import Phrase, in_every_language
from ..elements import Element
from ..genso import referee_for
from ._choices import Option
from ._facts import lowercase_name
from ._kinds import Tap, typed_element
from ._question import Question
from ._random_source import RandomSource

# Books disagree on who belongs to group 3, so it is never asked about.
_FAMILIAR = [e for e in elements.ALL[:56] if e.group != 3]
_AT = {(e.group or 0, e.period): e for e in elements.ALL if e.group}


def named(element: Element) -> Phrase:
    name = in_every_language(element.name)
    return Phrase("quiz.named", name=name, lowercase=lowercase_name(element), symbol=element)


def place(element: Element) -> Phrase:
    return Phrase("quiz.place", symbol=element, group=element.group, period=element.period)


def _address(group: int | None, period: int | None) -> Phrase:
    return Phrase("quiz.address", group=group, period=period)


def _tap_address(rng: RandomSource) -> Question:
    e = rng.pick(_FAMILIAR)
    traps = {
        frozenset([_AT.get((e.group or 0, e.period + 1))]): "first_period_skipped",
        frozenset([_AT.get((e.period, e.group or 0))]): "group_period_swapped",
    }
    prompt = Phrase("quiz.find_address", group=e.group, period=e.period)
    why = Phrase("quiz.rows_and_columns")
    return Tap(prompt, why, frozenset([e]), _diagnose=traps.get, _is_single=True)


def _type_address(rng: RandomSource) -> Question:
    e = rng.pick(_FAMILIAR)
    prompt = Phrase("quiz.name_address", group=e.group, period=e.period)
    return typed_element(prompt, place(e), e)


def _choose_address(rng: RandomSource) -> Question:
    e = rng.pick(e for e in _FAMILIAR if e.period > 1 and e.group != e.period)
    return rng.choice(
        Phrase("quiz.where_is", name=named(e)),
        place(e),
        _address(e.group, e.period),
        Option(_address(e.period, e.group), "group_period_swapped"),
        Option(_address(e.group, e.period - 1), "first_period_skipped"),
        field=(e,),
    )


def _tap_group(rng: RandomSource) -> Question:
    e = rng.pick(e for e in _FAMILIAR if e.block != "d" and e.period > 1)
    among = frozenset(o for o in _FAMILIAR if o is not e and o.block != "d")

    def diagnose(tapped: frozenset[Element]) -> str | None:
        along_the_row = len(tapped) > 1 and all(o.period == e.period for o in tapped)
        return "group_period_swapped" if along_the_row else None

    right = frozenset(o for o in among if o.group == e.group)
    prompt = Phrase("quiz.same_group", name=named(e))
    return Tap(prompt, place(e), right, among, _diagnose=diagnose, _field=(e,))


def _most_alike(rng: RandomSource) -> Question:
    pairs = ["Li Na", "Na K", "K Na", "F Cl", "Cl Br", "Ne Ar", "Ar Ne", "Mg Ca"]
    e, kin = map(elements.get, rng.pick(pairs).split())
    beside = [elements.get(e.number + step) for step in (-1, 1)]
    wrong = [Option(named(other), "consecutive_are_similar") for other in beside]
    if e.group == 1:
        wrong.append(Option(named(elements.get("H")), "hydrogen_is_alkali"))
    why = Phrase("quiz.alike_why", a=e, b=kin, group=e.group)
    return rng.choice(Phrase("quiz.alike", name=named(e)), why, named(kin), *wrong, field=(e,))


def _how_many(rng: RandomSource) -> Question:
    cards = len(referee_for(genso.Rules()).ranking.deck)
    codes = ("deck_is_all_elements", "particle_is_any_element")
    return rng.concept("deck", *codes, cards=cards, known=len(elements.ALL))


MAKERS = (_tap_address, _type_address, _choose_address, _tap_group, _most_alike, _how_many)
