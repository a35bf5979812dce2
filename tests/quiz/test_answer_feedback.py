"""Feedback on tapped, typed and ordered answers. The oracle reads each sentence back."""

import re
from itertools import permutations
from random import Random

import pytest

from fugo_edu import elements, genso, quiz
from fugo_edu._i18n import section
from fugo_edu._lessons.sources import numbers, outline
from fugo_edu.quiz import asked

from . import feedback_oracle as oracle

LANGS = ("en", "ja")
SYMBOLS = list(oracle.Z)
SUBJECTS = [
    *(words.split("|")[0] for words in section("quiz_cues", "en").values() if words),
    "group and period",
    "group 0",
    "group 0 and period",
    "shells and outer",
    "価電子",
    "価電子と電子殻",
    "density and neighbour",
    "reactive next to Br, K and Ca",
]


def one(text):
    [question] = quiz.parse(f"question: {text}")
    return question


def in_lessons():
    asks = (ask for n in numbers() for part in outline(n).parts for ask in part.asks)
    return [wording for ask in asks for wording in ask.wordings]


def ours(words):
    [question] = [w.question for w in in_lessons() if words in w.question.prompt("en")]
    return question


def in_order(question, *items):
    return " ".join(str(question.options("en").index(item) + 1) for item in items)


def without_misconception(mark, lang):
    stock = section("quiz_feedback", lang).get(mark.misconception, "")
    return mark.explain(lang).removesuffix(stock).strip()


def check_elements(question, given):
    """Returns the claims met in the feedback and in each cell's reason."""
    key, mark, met = question.answer("en").split(), question.mark(" ".join(given)), set()
    assert mark.correct == ({*given} == {*key})
    for lang in LANGS:
        said = without_misconception(mark, lang)
        assert bool(said) != mark.correct
        met |= oracle.check(said, key, given)
        if wrong := sorted({*given} - {*key}, key=oracle.Z.get):
            assert oracle.mentions(said, wrong[0]), said
        for cell in asked(question, mark, lang)["result"]["cells"]:
            assert oracle.mentions(cell["why"], cell["symbol"]), cell
            met |= oracle.check(cell["why"], key, given)
    return met


def check_order(question, response):
    """Returns, for each language, the two items spoken of and what is said beyond their order."""
    mark, found = question.mark(response), []
    for lang in LANGS:
        right = question.answer(lang).split(" → ")
        given = [question.options(lang)[int(n) - 1] for n in response.split()]
        said = without_misconception(mark, lang)
        if given == right:
            assert not said
        else:
            found.append(oracle.check_order(said, right, given))
    return found


def orders(question):
    return map(" ".join, permutations(map(str, range(1, len(question.options()) + 1))))


@pytest.mark.parametrize(
    ("words", "response", "english", "japanese"),
    [
        (
            "atoms have 7 outer electrons",
            "N",
            "N has 5 outer electrons; 7 is its atomic number.",
            "N は最外殻電子が5個です。7は原子番号です。",
        ),
        (
            "gain 2 electrons",
            "Be Mg Ca",
            "Be, Mg and Ca have 2 outer electrons, which they lose when they form ions.",
            "Be、Mg、Ca は最外殻電子が2個で、イオンになるときはそれを失います。",
        ),
        (
            "3 shells, with 4 electrons",
            "Ga",
            "Ga has 4 shells and 3 outer electrons; the two numbers are the other way round.",
            "Ga は最外殻が4番目の N殻で、最外殻電子が3個です。"
            "電子殻の数と電子の数が逆になっています。",
        ),
        (
            "2 shells and 3 outer",
            "Al",
            "Al has 3 shells and 3 outer electrons.",
            "Al は最外殻が3番目の M殻で、価電子が3個です。",
        ),
        ("fuse a carbon nucleus", "N", "N has 7 protons.", "N の陽子は7個です。"),
        (
            "than its left-hand neighbour",
            "B",
            "You left out O. O has a lower first ionization energy than N: "
            "1314 kJ/mol against 1402 kJ/mol.",
            "O が抜けています。O の第一イオン化エネルギーは 1314 kJ/mol で、"
            "N の 1402 kJ/mol より小さい値です。",
        ),
    ],
)
def test_a_lesson_speaks_of_the_answer_given(words, response, english, japanese):
    mark = ours(words).mark(response)
    assert (mark.explain("en"), mark.explain("ja")) == (english, japanese)


def test_the_halogens_in_reverse():
    question = ours("Put the halogens in order")
    assert question.mark(in_order(question, "I₂", "Br₂", "Cl₂")).explain("en") == (
        "That is the right order backwards. "
        "Chlorine is more reactive than iodine: halogens get less reactive down the group."
    )


def test_an_order_is_explained_by_what_it_goes_by():
    question = ours("order of today's periodic table")  # whose explanation also says "heavier"
    co, ni, cu = question.answer("en").split(" → ")
    said = question.mark(in_order(question, ni, co, cu)).explain("en")
    assert said.endswith("Co has 27 protons. Ni has 28 protons.")


@pytest.mark.parametrize(
    ("text", "response", "said"),
    [
        ("Tap group 7.\ntap: F Cl", "O", "O is in group 6 (also numbered 16)."),
        ("Tap group 7.\ntap: Mn", "Cl", "Cl is in group 17."),
        ("Tap the halogens.\ntap: F Cl", "O Ne", "O is in group 16. Ne is a noble gas."),
        (
            "Atomic number 12?\nelement: Mg",
            "carbon",
            "C has atomic number 6; 12 is its atomic weight, rounded.",
        ),
        (
            "Denser than iron?\ntap: Au Pb",
            "Al",
            "Al has a lower density than Fe: 2.7 g/cm³ against 7.87 g/cm³.",
        ),
        (
            "密度が最も大きい金属は？\nelement: Os",  # 金属 does not name gold
            "Fe",
            "Fe has a lower density than Os: 7.87 g/cm³ against 22.59 g/cm³.",
        ),
        (
            "Which is in bananas?\nelement: K",
            "Na",
            "Na is sodium, an alkali metal in period 3. "
            "K is potassium, an alkali metal in period 4.",
        ),
        (
            "Name a liquid.\nelement: Br\nelement: Hg",
            "Br Hg",
            "The answer is one element, and you gave 2.",
        ),
        ("Which is a liquid?\ntype: mercury", "lead", "Pb is a solid at 25 °C."),
        (
            "Which is a liquid?\ntype: mercury",
            "Hg",
            "That is the right element, but this question wants it written as “mercury”.",
        ),
        ("Which is a liquid?\ntype: mercury", "water", ""),
        ("Which shell is innermost?\ntype: K", "N", ""),
    ],
)
def test_a_teachers_question(text, response, said):
    mark = one(text).mark(response)
    assert (mark.correct, mark.explain("en")) == (False, said)


@pytest.mark.parametrize(
    ("prompt", "items"),
    [
        ("By ionic radius.", ("Li", "Na", "K")),
        ("By melting point.", ("Li", "K", "Na")),  # a key that the data do not bear out
        ("By unpaired electrons.", ("F", "C", "N")),
        ("By radius.", ("Li⁺", "Na⁺", "K⁺")),
    ],
)
def test_an_order_gets_no_reason_that_is_beside_the_point(prompt, items):
    question = one("\norder: ".join([prompt, *items]))
    said = question.mark(in_order(question, *items[::-1])).explain("en")
    assert said == "That is the right order backwards."


@pytest.mark.slow
def test_every_sentence_on_every_element_is_true():
    rng, met = Random(1), set()
    for subject in SUBJECTS:
        key = rng.sample(SYMBOLS[:56], rng.choice([1, 1, 3]))
        question = one(f"{subject}\ntap: {' '.join(key)}")
        met |= check_elements(question, SYMBOLS)
        met |= check_elements(one(f"{subject}\ntap: 2-118"), ["H"])
    for key in ("K", "Ca", "Br"):
        met |= check_elements(one(f"reactive\ntap: {key}"), SYMBOLS)
    assert met == set(range(len(oracle.CLAIMS)))


@pytest.mark.parametrize("seed", range(4))
def test_feedback_is_true_whatever_a_teacher_asks_and_however_wrong_the_key(seed):
    rng = Random(seed)
    for _ in range(60):
        pool = rng.choice([SYMBOLS, SYMBOLS[:20], ["Li", "Na", "K", "Cs", "Fr", "F", "I", "At"]])
        key = rng.sample(pool, rng.randint(1, 4))
        e = elements.get(key[0])
        number = rng.choice([e.number, e.period, e.group, e.shells[-1]])
        prompt = f"{', '.join(rng.sample(SUBJECTS, rng.randint(0, 2)))} {number} {rng.choice(pool)}"
        asks = f"{prompt}?\nwhy: {rng.choice(SUBJECTS)}"
        question = one(f"{asks}\n{rng.choice(['tap', 'element'])}: {' '.join(key)}")
        check_elements(question, rng.sample(pool, rng.randint(1, 5)))
        check_elements(question, key[:1])
        if len(key) > 1:
            question = one("\norder: ".join([asks, *key]))
            for _, _, reason in check_order(question, rng.choice(list(orders(question)))):
                oracle.check(reason)


@pytest.mark.parametrize("count", range(1, 9))
def test_every_mix_up_is_true(count):
    for subject, read in [
        ("outer electrons", lambda e: e.shells[-1]),
        ("shells", lambda e: len(e.shells)),
        ("group", lambda e: e.group),
        ("period", lambda e: e.period),
    ]:
        if key := next((e for e in elements.ALL if read(e) == count), None):
            check_elements(one(f"{subject} {count}\ntap: {key}"), SYMBOLS)


def check_any_answer(question, rng):
    """Returns the claims met."""
    if question.kind == "order":
        reasons = [r for given in orders(question) for *_, r in check_order(question, given)]
        return [oracle.check(reason) for reason in reasons]
    pool = question.options() or SYMBOLS
    answers = [[symbol] for symbol in rng.sample(pool, min(len(pool), 12))]
    if question.kind == "tap":
        answers.append(rng.sample(pool, 3))
    return [check_elements(question, given) for given in answers]


def test_every_such_question_in_the_lessons_is_explained_by_its_subject():
    wordings = [w for w in in_lessons() if re.search("^(tap|element|order):", w.source, re.M)]
    assert len(wordings) > 15
    for wording in wordings:
        met = set().union(*check_any_answer(wording.question, Random(1)))
        assert met - {oracle.IDENTITY} or "deals" in wording.source, wording.source


@pytest.mark.parametrize("topic", ["position", "shells", "trends"])
def test_generated_questions_are_explained_by_their_subject(topic):
    for question in quiz.generate(topic, 50, seed=2):
        if question.kind != "choice":
            met = set().union(*check_any_answer(question, Random(1)))
            assert met - {oracle.IDENTITY}, question


@pytest.mark.parametrize("topic", ["rank", "supernova"])
def test_cards_are_explained_by_the_games_rule_and_never_by_a_property(topic):
    nova = topic == "supernova"
    for question in quiz.generate(topic, 20, seed=2):
        if question.kind == "order":
            for response in orders(question):
                said = zip(LANGS, check_order(question, response), strict=False)
                for lang, (low, high, reason) in said:
                    verdict = genso.beats(high, low, supernova=nova)
                    assert verdict
                    assert reason == verdict._phrase.say(lang)
        elif question.kind == "tap":
            field = re.search(r"beat (\w+)", question.prompt("en"))[1]
            for card in {*question.options()} - {*question.answer().split()}:
                said = question.mark(card).explain("en")
                assert said.startswith(f"{card} does not beat {field}: ")


@pytest.mark.parametrize(
    "false",
    [
        "N has 7 outer electrons.",
        "N has 5 outer electrons; 5 is its atomic number.",
        "Li and Ca are in group 1.",
        "Si は金属です。",
        "He は価電子が2個です。",
        "Iodine is more reactive than chlorine: halogens get less reactive down the group.",
        "F has a higher electronegativity than O: 3.98 against 3.54.",
        "N is nice.",
    ],
)
def test_the_oracle_refuses_what_is_false(false):
    with pytest.raises((AssertionError, ValueError)):
        oracle.check(false)


@pytest.mark.parametrize(
    "typed",
    ["Silicon (Si)", "Si(silicon)", "silicon [Si, 14].", "ケイ素（Ｓｉ）", "ケイ素Si", "(Si)"],
)
def test_an_element_may_be_named_twice(typed):
    assert ours("3 shells, with 4 electrons").mark(typed).correct


def test_several_elements_may_each_be_named_twice():
    assert one("Which?\nelement: C Si").mark("Carbon (C) and silicon (Si)").correct


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Silicon (S)", "'Silicon' and 'S' are different elements"),
        ("ケイ素S", "'ケイ素' and 'S' are different elements"),
        ("Silicon (Sx)", "'Sx' is not an element"),
        ("Silicon (Si", "is not an element"),
        ("Silicon ()", "is not an element"),
    ],
)
def test_two_names_that_disagree_cost_no_mark(typed, message):
    with pytest.raises(ValueError, match=message):
        one("Which?\nelement: Si").mark(typed)
