import random
import unicodedata
from collections import Counter

import pytest

from fugo_edu import NotationError, elements, formulas
from fugo_edu._base import InputError
from fugo_edu.formulas import check_braces, typeset


def test_a_formula_has_atoms_a_charge_and_a_mass():
    alum = formulas.parse("Al2(SO4)3")
    assert list(alum.atoms.items()) == [("Al", 2), ("S", 3), ("O", 12)]
    assert (alum.charge, str(alum), repr(alum)) == (0, "Al₂(SO₄)₃", "<Formula Al₂(SO₄)₃>")
    assert alum.mass == pytest.approx(342.13, abs=0.02)
    assert formulas.parse("CuSO4·5H2O").mass == pytest.approx(249.68, abs=0.02)
    assert formulas.parse("^35Cl^37Cl").mass == 72


@pytest.mark.parametrize(
    ("spellings", "shown", "atoms", "charge"),
    [
        ("H2O|H₂O|H_2O|H_{2}O|Ｈ２Ｏ| H2 O |H2O.|\\ce{H2O}|H2\u200bO", "H₂O", {"H": 2, "O": 1}, 0),
        ("Fe3+|Fe+3|Fe^3+|Fe^{3+}|Fe³⁺|Fe 3+|Fe+++|Fe⁺³|Fe³+|Ｆｅ３＋|Fe^+3", "Fe³⁺", {"Fe": 1}, 3),
        ("O2-|O--|O2ー|O2−|O2–|Ｏ２－|O^(2-)", "O²⁻", {"O": 1}, -2),
        ("O2^-|O₂-|O₂⁻|O2 -", "O₂⁻", {"O": 2}, -1),
        ("O22-|O2 2-|O₂2-", "O₂²⁻", {"O": 2}, -2),
        ("SO42-|SO4^2-|SO4 2-|SO₄²⁻|SO4-2|SO_4^{2-}|ＳＯ４＾２ー", "SO₄²⁻", {"S": 1, "O": 4}, -2),
        ("NH4+|NH4^+|NH₄⁺", "NH₄⁺", {"N": 1, "H": 4}, 1),
        ("NO3-", "NO₃⁻", {"N": 1, "O": 3}, -1),
        ("C60-", "C₆₀⁻", {"C": 60}, -1),
        ("Al(OH)4-", "Al(OH)₄⁻", {"Al": 1, "O": 4, "H": 4}, -1),
        ("[Fe(CN)6]3-|「Fe（CN）6」3ー", "[Fe(CN)₆]³⁻", {"Fe": 1, "C": 6, "N": 6}, -3),
        (
            "CuSO4·5H2O|CuSO4.5H2O|CuSO4*5H2O|CuSO4・5H2O|CuSO4 • 5 H2O|CuSO4。5H2O",
            "CuSO₄·5H₂O",
            {"Cu": 1, "S": 1, "O": 9, "H": 10},
            0,
        ),
        ("NH3.H2O", "NH₃·H₂O", {"N": 1, "H": 5, "O": 1}, 0),
        ("CaSO4·1/2H2O|CaSO4·½H2O", "CaSO₄·1/2H₂O", {"Ca": 1, "S": 1, "O": 4.5, "H": 1}, 0),
        ("^35Cl|³⁵Cl|^{35}Cl", "³⁵Cl", {"Cl": 1}, 0),
        ("^{24}_{12}Mg2+|^24_12Mg^2+", "²⁴₁₂Mg²⁺", {"Mg": 1}, 2),
        ("35Cl", "35Cl", {"Cl": 35}, 0),
        ("2Na+", "2Na⁺", {"Na": 2}, 2),
        ("Na+(aq)|Na+ (aq)", "Na⁺(aq)", {"Na": 1}, 1),
        ("CH2=CH2", "CH₂=CH₂", {"C": 2, "H": 4}, 0),
        ("H20", "H₂₀", {"H": 20}, 0),
        ("Co", "Co", {"Co": 1}, 0),
        ("CO", "CO", {"C": 1, "O": 1}, 0),
    ],
)
def test_every_way_of_typing_a_formula_reads_alike(spellings, shown, atoms, charge):
    for typed in spellings.split("|"):
        formula = formulas.parse(typed)
        assert (str(formula), formula.atoms, formula.charge) == (shown, atoms, charge), typed


def test_formulas_are_equal_by_atoms_isotopes_and_charge():
    parse = formulas.parse
    assert parse("CH3COOH") == parse("C2H4O2")
    assert len({parse(text) for text in ("Cl", "Cl-", "^35Cl", "^37Cl", "Cl2", "Cl")}) == 5


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("HCL", "'L' is no element's symbol. Capitals count"),
        ("nacl", "'nacl' is no element's symbol"),
        ("Me", "'Me' is no"),
        ("", "symbol is missing"),
        ("2+", "not one formula"),
        ("CuSO4·", "symbol is missing"),
        ("C02", "Oxygen is the letter O"),
        ("H0", "cannot be 0"),
        ("Ca(OH2", "brackets"),
        ("Ca(OH]2", "brackets"),
        ("CaOH)2", "brackets"),
        ("Ca()", "brackets"),
        ("H²O", "2 cannot be a mass number of O"),
        ("^35_16Cl", "atomic number of Cl is 17"),
        ("Cl-35", r"write \^35Cl"),
        ("Na+ Cl-", "not one formula"),
        ("水", "'水' does not belong"),
        ("H" * 201, "at most 200"),
        ("(" * 11 + "H" + ")" * 11, "10 deep"),
        ("((H999)999)999", "atoms"),
        ("Fe^99+", "at most 30"),
        (12, "as text"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        formulas.parse(typed)


def made_up(rng, depth=0):
    """A formula's text, and its atoms counted without the parser."""
    text, atoms = "", Counter()
    for _ in range(rng.randint(1, 3)):
        count = rng.choice([1, 1, 2, 3, 12])
        if depth < 2 and rng.random() < 0.3:
            inner, inside = made_up(rng, depth + 1)
            text += rng.choice(["({})", "[{}]"]).format(inner)
        else:
            inside = Counter([rng.choice(elements.ALL).symbol])
            text += next(iter(inside))
        text += str(count) if count > 1 else ""
        atoms.update({symbol: n * count for symbol, n in inside.items()})
    return text, atoms


@pytest.mark.parametrize("seed", range(4))
def test_made_up_formulas_read_truly_at_any_width_and_again_from_how_they_are_shown(seed):
    rng = random.Random(seed)
    for _ in range(100):
        text, atoms = made_up(rng)
        charge = rng.randint(-3, 3)
        text += f"^{abs(charge)}{'+' if charge > 0 else '-'}" if charge else ""
        wide = "".join(chr(ord(letter) + 0xFEE0) for letter in text)
        formula = formulas.parse(text)
        assert (formula.atoms, formula.charge) == (atoms, charge), text
        assert formulas.parse(wide) == formulas.parse(str(formula)) == formula
        assert typeset(f"\\ce{{{text}}}") == str(formula)


def test_any_text_is_read_or_refused_and_what_is_shown_reads_the_same():
    rng, read = random.Random(1), 0
    for _ in range(6000):
        typed = "".join(rng.choices("HHOOCla0223()[]{}^_+-·./ ²₂⁺ー=", k=rng.randint(1, 7)))
        assert unicodedata.is_normalized("NFC", typeset(f"\\ce{{{typed}}}"))
        try:
            formula = formulas.parse(typed)
        except NotationError:
            continue
        read += 1
        assert formulas.parse(str(formula)) == formula, typed
    assert read > 200


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"\ce{SO4^2-} and H2O, for $5", "SO₄²⁻ and H2O, for $5"),
        (r"$\ce{CO2}$, \(\ce{N2}\), ¥ce{O2}, ￥ｃｅ｛Ｏ３｝", "CO₂, N₂, O₂, O₃"),
        (r"\ce{2Na(s) + 2H2O(l) -> 2NaOH(aq) + H2(g)}", "2Na(s) + 2H₂O(l) → 2NaOH(aq) + H₂(g)"),
        (r"\ce{2H2+O2->2H2O}", "2H₂ + O₂ → 2H₂O"),
        (r"\ce{N2 + 3 H2 <=> 2 NH3}", "N₂ + 3 H₂ ⇌ 2 NH₃"),
        (r"\ce{Cu2+(aq) + 2e- -> Cu}", "Cu²⁺(aq) + 2e⁻ → Cu"),
        (r"\ce{Ag++Cl-->AgCl v}", "Ag⁺ + Cl⁻ → AgCl ↓"),
        (r"\ce{Na+Cl-}", "Na⁺Cl⁻"),
        (r"\ce{Na+ Cl-}", "Na⁺ Cl⁻"),
        (r"\ce{Na+, K+, Mg2+.}", "Na⁺, K⁺, Mg²⁺."),
        (r"\ce{H2O2 ->[MnO2] H2O + 1/2O2 ^}", "H₂O₂ →[MnO₂] H₂O + 1/2O₂ ↑"),
        (r"\ce{Cu2+ + 4NH3 ->[Cu(NH3)4]2+}", "Cu²⁺ + 4NH₃ → [Cu(NH₃)₄]²⁺"),
        (r"\ce{CaCO3 ->[\Delta] CaO + 0.5X2}", "CaCO₃ →[Δ] CaO + 0.5X₂"),
        (r"\ce{^{14}_6C}", "¹⁴₆C"),
        (r"\ce{C_nH_{2n+2}}, \ce{M^{n+}}", "CₙH₂ₙ₊₂, Mⁿ⁺"),
        (r"\ce{H2O_{(l)}}", "H₂O(l)"),
        (r"\ce{CH3-CH=CH2}, \ce{HC#CH}", "CH₃-CH=CH₂, HC≡CH"),
        (r"\ce{1s2 2s^2 2p^{6}}", "1s² 2s² 2p⁶"),
        (r"\ce{[Ar]3d104s1}", "[Ar]3d¹⁰4s¹"),
        (r"\ce{エタノール + 3O2}", "エタノール + 3O₂"),
        (r"\ce{<b>}", "<b>"),
    ],
)
def test_chemistry_in_a_teachers_text_becomes_unicode(written, shown):
    check_braces(written)
    assert typeset(written) == shown


def test_a_brace_that_is_never_closed_is_named():
    with pytest.raises(InputError, match=r"closes '.*ce.H2O is wet"):
        check_braces(r"\ce{O2} and \ce{H2O is wet")
