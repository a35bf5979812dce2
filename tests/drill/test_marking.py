import pytest
from hypothesis import given, settings, strategies

from fugo_edu import elements
from fugo_edu._base import InputError
from fugo_edu._drill import KINDS, answer_to, places, ranges, read_among, why_wrong

SETS = strategies.sets(strategies.sampled_from(elements.ALL), min_size=1).map(read_among)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_an_answer_is_right_for_its_own_element_alone(kind, lang):
    for element in elements.ALL:
        answer = answer_to(kind, element, lang)
        assert [e for e in elements.ALL if why_wrong(kind, e, answer) is None] == [element]


@pytest.mark.parametrize("kind", ["symbols", "table"])
def test_capitals_count_in_every_symbol(kind):
    for element in elements.ALL:
        symbol = element.symbol
        for typed in {symbol.upper(), symbol.lower(), symbol.swapcase()} - {symbol}:
            assert why_wrong(kind, element, typed) is not None, typed


@pytest.mark.parametrize(
    ("kind", "symbol", "typed"),
    [
        ("symbols", "Na", "Ｎａ"),
        ("symbols", "Na", "\u3000Na\u200b "),
        ("names", "Na", "SODIUM"),
        ("names", "Na", "なとりうむ"),
        ("names", "Na", "ﾅﾄﾘｳﾑ"),
        ("names", "H", "すいそ"),
        ("names", "F", "ふっ素"),
        ("names", "S", "sulphur"),
        ("names", "Al", "aluminum"),
        ("numbers", "Na", "１１"),
    ],
)
def test_other_ways_of_typing_the_answer_are_right(kind, symbol, typed):
    assert why_wrong(kind, elements.get(symbol), typed) is None


@pytest.mark.parametrize(
    ("kind", "symbol", "typed", "reason"),
    [
        ("symbols", "He", "HE", "The second letter is small."),
        ("symbols", "He", "he", "A symbol begins with a capital."),
        ("symbols", "He", "hE", "The first letter is a capital, and the second is small."),
        ("symbols", "Cl", "CI", "The second letter is a small L."),
        ("symbols", "He", "Helium", "That is a name, not a symbol."),
        ("symbols", "He", "ヘリウム", "That is a name, not a symbol."),
        ("symbols", "He", "2", "That is a number, not a symbol."),
        ("symbols", "Mg", "Mn", "Mn is manganese."),
        ("symbols", "Mg", "Ma", "No element has the symbol “Ma”."),
        ("symbols", "K", "P", "P is phosphorus. The symbol K comes from the Latin kalium."),
        ("table", "K", "Ca", "Ca is calcium, element 20."),
        ("names", "F", "flourine", "Nearly: look at the spelling."),
        ("names", "F", "iron", "The symbol for iron is Fe."),
        ("names", "F", "F", "That is a symbol, not a name."),
        ("names", "F", "9", "That is a number, not a name."),
        ("names", "F", "water", "No element is called “water”."),
        ("numbers", "Na", "12", "Element 12 is magnesium (Mg)."),
        ("numbers", "Na", "0", "Atomic numbers run from 1 to 118."),
        ("numbers", "Na", "23", "23 is close to its relative atomic mass."),
    ],
)
def test_a_wrong_answer_is_told_why(kind, symbol, typed, reason):
    assert why_wrong(kind, elements.get(symbol), typed).say("en").startswith(reason)


@pytest.mark.parametrize(
    ("kind", "typed", "message"),
    [
        ("symbols", "な", "Switch your keyboard"),
        ("symbols", " \u200b", "Type an answer"),
        ("numbers", "eleven", "in digits"),
        ("names", "x" * 41, "at most 40"),
        ("names", "a\nb", "one line"),
    ],
)
def test_a_slip_of_the_keyboard_is_not_marked(kind, typed, message):
    with pytest.raises(InputError, match=message):
        why_wrong(kind, elements.get("Na"), typed)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(strategies.sampled_from(KINDS), strategies.text(max_size=45))
def test_any_text_is_marked_or_refused_in_both_languages(kind, typed):
    try:
        said = why_wrong(kind, elements.get("Og"), typed)
    except InputError as error:
        said = error._phrase
    assert said is None or said.say("en") != said.say("ja")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(SETS)
def test_a_set_reads_back_from_its_ranges_and_each_has_a_true_place_of_its_own(among):
    assert read_among(ranges(among)) == among
    groups, periods, cells = places(among)
    assert set(among) <= set(cells)
    assert len(set(cells.values())) == len(cells)
    for element, (row, column) in cells.items():
        assert periods[row] == (element.group and element.period)
        assert groups[column] == element.group or not element.group
