"""How typed words, symbols, formulas and numbers are marked."""

import random
from fractions import Fraction

import pytest

from fugo_edu import elements, quiz
from fugo_edu._base import InputError


def ask(*lines):
    [question] = quiz.parse("\n".join(["question: Q", *lines]))
    return question


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("10²³", ["10^23", "10²³", "１０＾２３", "10^{23}", "10**23"], ["1023", "10^2"]),
        ("1023", ["1023"], ["10²³", "10^23"]),
        ("6.02×10²³", ["6.02x10^23", "6.02 × 10²³"], ["6.02x1023"]),
        ("10⁻³", ["10^-3"], ["10-3", "10^3"]),
        ("2–", ["2-", "2−", "２ー", "2⁻"], ["2+", "2"]),
        ("Cl⁻", ["Clー", "cl-", "Cl^-"], ["Cl"]),
        ("SO₄²⁻", ["SO42-", "SO4^2-", "SO4²⁻"], ["SO4-"]),
        ("1s²2s²", ["1s22s2", "1s^22s^2"], ["1s2"]),
        (r"\ce{H2O}", ["H2O", "H₂O", r"\ce{H2O}"], ["H2O2"]),
        ("ボーア", ["ぼーあ"], ["ボ-ア"]),
        ("He", ["HE", "he"], ["helium"]),  # as released
        ("35.5", ["35.5"], ["35.50"]),  # as released
    ],
)
def test_words(key, right, wrong):
    question = ask(f"type: {key}")
    assert [text for text in right + wrong if question.mark(text)] == right


def test_an_element_line_takes_both_languages():
    question = ask("element: Iron || 鉄")
    assert (question.answer(), question.mark("26").correct) == ("Fe", True)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("CO", "Capitals count"),
        ("co", "Capitals count"),
        ("cobalt", "asks for the symbol"),
        ("コバルト", "asks for the symbol"),
        ("27", "asks for the symbol"),
        ("Cu", "Cu is the symbol of copper."),
        ("Cb", "no element's symbol"),
        ("Co Co", "no element's symbol"),
    ],
)
def test_a_symbol_is_that_symbol_alone(typed, said):
    mark = ask("symbol: Co").mark(typed)
    assert mark.correct is False
    assert said in mark.explain("en")


def test_every_symbol_is_right_in_either_width_and_in_no_other_case():
    for element in elements.ALL:
        question, symbol = ask(f"元素記号：{element.symbol}"), element.symbol
        wide = "".join(chr(ord(letter) + 0xFEE0) for letter in symbol)
        tried = {symbol, wide, symbol.upper(), symbol.lower(), element.name("en")}
        assert {text for text in tried if question.mark(text)} == {symbol, wide}


@pytest.mark.parametrize(
    ("key", "typed", "correct", "said"),
    [
        ("MgCl2", "MgCl₂", True, ""),
        ("MgCl2", "ＭｇＣｌ２", True, ""),
        ("MgCl2", "MgCl2(aq)", True, ""),
        ("MgCl2", "Cl2Mg", True, "usually written MgCl₂"),
        (r"\ce{SO4^2-}", "SO4 2-", True, ""),
        ("MgCl2", "Mg2Cl4", False, "ratio is right"),
        ("MgCl2", "MgCl", False, "you have 1 Mg, 1 Cl, and it needs 1 Mg, 2 Cl"),
        ("MgCl2", "MGCL2", False, "Capitals"),
        ("MgCl2", "mgcl2", False, "Capitals"),
        ("Co", "CO", False, "Capitals"),
        ("CO", "Co", False, "Capitals"),
        ("MgCl2", "MnCl2", False, "Mn does not belong"),
        ("NaOH", "NaO", False, "H is missing"),
        ("MgCl2", "magnesium chloride", False, "no element's symbol"),
        ("Fe3+", "Fe2+", False, "the charge is 3+, not 2+"),
        ("Fe3+", "Fe", False, "3+, is missing"),
        ("NaCl", "NaCl+", False, "no charge"),
        ("O2", "2O", False, "number in front"),
        ("O2", "O3", False, "number of atoms"),
        ("^35Cl", "^37Cl", False, "mass number"),
        ("NaCl(aq)", "NaCl(s)", False, "state symbol (aq)"),
    ],
)
def test_formulas(key, typed, correct, said):
    mark = ask(f"formula: {key}").mark(typed)
    assert mark.correct is correct
    assert said in mark.explain("en") if said else mark.explain("en") == ""


def test_an_open_bracket_costs_no_mark():
    with pytest.raises(ValueError, match="brackets"):
        ask("formula: Ca(OH)2").mark("Ca(OH2")


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        (
            "3",
            ["3", "3.0", "３", "三", "3 atoms", "3個", "3こ", "三つ", "Three.", "+3", "3です"],
            ["4", "-3", "30"],
        ),
        ("3 atoms || 3個", ["3", "3 atom", "3個", "3コ", "原子3個"], ["3 g", "3 kg"]),
        ("3 electrons", ["3個", "3 electrons"], ["3 protons"]),
        (
            "35.5",
            ["35.50", "３５．５", "35。5", "三十五点五", "71/2", "about 35.5"],
            ["35", "35.51"],
        ),
        (
            "35.5 ± 0.1 g",
            ["35.4", "35.6g", "35.5 grams", "35.5グラム"],
            ["35.39", "35.7 g", "35.5 kg"],
        ),
        ("35.5 g +/- 0.1 g", ["35.6"], ["35.7"]),
        ("0.3 +- 0.1", ["0.4", "0.2", ".25"], ["0.41"]),  # in floats, 0.4 - 0.3 > 0.1
        ("6.02×10²³", ["6.02e23", "6.02 x 10^23", "60.2*10^22", "6.02E+23"], ["6.02e22", "6.02"]),
        ("10^23", ["1e23", "10²³"], ["1023"]),
        ("-2", ["−2", "2-", "ー２", "minus two", "マイナス2", "2⁻"], ["2", "2+"]),
        ("1,000", ["1000", "千", "1 thousand"], ["1.000"]),
        ("17", ["group 17", "17族", "第17族", "十七", "seventeen", "17th"], ["seven"]),
        ("118", ["百十八", "一一八"], ["百八"]),
        ("18 g/mol", ["18 g mol-1", "18 g mol⁻¹", "18 grams per mole"], ["18 g", "18個"]),
        ("22.4 L", ["22.4 dm³", "22.4ℓ", "22.4 litres"], ["22.4 mL"]),
        ("-196 °C", ["-196℃", "-196度"], ["-196 K"]),
        ("75.8 ± 0.5 %", ["76%", "76 percent"], ["0.758"]),
    ],
)
def test_numbers(key, right, wrong):
    question = ask(f"number: {key}")
    assert [text for text in right + wrong if question.mark(text)] == right


@pytest.mark.parametrize(
    "typed",
    [
        "many",
        "3 or 4",
        "3 4",
        "3-4",
        "3,5",
        "3.5.1",
        "1½",
        "3以上",
        "less than 3",
        "3 or more",
        "3^2",
        "1e9999",
        "3/0",
        "3+4",
        "3x2",
        "three quarters",
        "-3-",
        "3万5千",
    ],
)
def test_what_is_not_one_number_costs_no_mark(typed):
    with pytest.raises(ValueError, match="not one number"):
        ask("number: 3").mark(typed)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("-35.5", "sign"),
        ("355", "power of ten"),
        ("36", "high"),
        ("35", "low"),
        ("35.5 kg", "unit"),
    ],
)
def test_a_wrong_number_is_told_how_it_misses(typed, said):
    assert said in ask("number: 35.5 g").mark(typed).explain("en")


def test_a_number_is_right_exactly_when_it_is_within_the_tolerance():
    rng = random.Random(1)
    for _ in range(300):
        key, spread = rng.randint(-9999, 9999), rng.randint(0, 20)
        given = key + rng.randint(-25, 25)
        typed = rng.choice(
            [f"{given / 100:.2f}", f"{given / 100:.4f} g", f"{given}e-2", str(Fraction(given, 100))]
        )
        question = ask(f"number: {key / 100:.2f} ± {spread / 100:.2f} g")
        assert question.mark(typed).correct is (abs(given - key) <= spread), (key, spread, typed)


def test_any_typing_is_marked_or_refused_and_a_response_marks_the_same_again():
    rng = random.Random(2)
    pieces = [
        *"0123459.,-+^/()[]{} e×·²⁻₂½ー三十万点個g%\\\u0663",
        "H",
        "Cl",
        "co",
        "10^",
        "one",
        r"\ce{",
    ]
    questions = [ask(line) for line in ("type: 2+", "symbol: H", "formula: H2", "number: 3 g")]
    marked = 0
    for _ in range(2500):
        typed = "".join(rng.choices(pieces, k=rng.randint(1, 6)))
        for question in questions:
            try:
                mark = question.mark(typed)
            except InputError:
                continue
            again = question.mark(mark.response)
            assert (again.correct, again.explain("ja")) == (mark.correct, mark.explain("ja"))
            marked += 1
    assert marked > 5000


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("symbol: CO", "Write Co"),
        ("symbol: cobalt", "Write Co"),
        ("formula: Mgcl2", "no element's symbol"),
        ("number: lots", "not one number"),
        ("number: 3 g ± 1 kg", "own unit"),
        (r"type: \ce{H2O", "is missing"),
    ],
)
def test_a_key_that_cannot_be_meant_is_refused_with_its_line(line, said):
    with pytest.raises(ValueError, match=f"Line 2: .*{said}"):
        ask(line)
