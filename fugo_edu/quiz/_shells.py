"""Questions on the electron shells of the first twenty elements."""

from .. import elements
from .._i18n import COMMA, Phrase, Written, joined
from ._choices import Option
from ._facts import written_shells
from ._kinds import Tap, typed_element
from ._position import named
from ._question import Question
from ._random_source import RandomSource

_FIRST = elements.ALL[:20]


def _choose_shells(rng: RandomSource) -> Question:
    e = rng.pick(_FIRST[2:])
    full, rest = divmod(e.number, 8)
    beliefs = {
        (8,) * full + (rest,) * bool(rest): "first_shell_holds_eight",
        e.shells[::-1]: "shells_filled_from_outside",
    }
    if e.number > 18:
        beliefs[2, 8, e.number - 10] = "third_shell_fills_first"
    wrong = [Option(written_shells(s), code) for s, code in beliefs.items() if s != e.shells]
    prompt = Phrase("quiz.which_shells", name=named(e), number=e.number)
    return rng.choice(prompt, Phrase("quiz.filling"), written_shells(e.shells), *wrong, field=(e,))


def _type_element(rng: RandomSource) -> Question:
    e = rng.pick(_FIRST[2:])
    why = Phrase("quiz.count_electrons", number=e.number, name=named(e))
    return typed_element(Phrase("quiz.whose_shells", shells=written_shells(e.shells)), why, e)


def _tap_outer(rng: RandomSource) -> Question:
    count = rng.pick(range(1, 9))
    right = frozenset(e for e in _FIRST if e.shells[-1] == count)
    prompt = Phrase("quiz.outer_electrons", count=count)
    return Tap(prompt, Phrase("quiz.outer_why"), right, frozenset(_FIRST))


def _order_outer(rng: RandomSource) -> Question:
    counts = sorted(rng.shuffled(range(1, 9))[:4])
    right = [rng.pick(e for e in _FIRST[2:] if e.shells[-1] == count) for count in counts]
    each = (Phrase("quiz.value", symbol=e, value=e.shells[-1]) for e in right)
    why = Phrase("quiz.values_outer", values=joined(each, COMMA))
    return rng.order(Phrase("quiz.order_outer"), why, right)


def _choose_ion(rng: RandomSource) -> Question:
    e = elements.get(rng.pick(["Li", "O", "F", "Na", "Mg", "Al", "S", "Cl", "K", "Ca"]))
    outer = e.shells[-1]
    charge = outer if outer < 4 else outer - 8

    def ion(charge: int) -> Phrase:
        size = "⁰¹²³⁴⁵⁶⁷"[abs(charge)] if abs(charge) > 1 else ""
        return Written(f"{e}{size}{'⁺' if charge > 0 else '⁻'}")

    key = "quiz.ion_loses" if charge > 0 else "quiz.ion_gains"
    noble = elements.get(e.number - charge)
    return rng.choice(
        Phrase("quiz.which_ion", name=named(e)),
        Phrase(key, symbol=e, shells=written_shells(e.shells), count=abs(charge), noble=noble),
        ion(charge),
        Option(ion(-charge), "ion_sign_reversed"),
        Option(ion(outer - 8 if charge > 0 else outer), "full_shell_always_stable"),
        field=(e,),
    )


MAKERS = (_choose_shells, _type_element, _tap_outer, _order_outer, _choose_ion)
