import pytest

from fugo_edu import charts, genso


def test_a_period_and_a_group():
    (across,) = charts.trend("ionization_energy", period=2).data
    assert across.text == ("Li", "Be", "B", "C", "N", "O", "F", "Ne")
    assert across.x == tuple(range(3, 11))
    down = charts.trend("melting_point", group=17, curriculum="gcse")
    assert down.layout.title.text == "Melting point down group 7"
    assert down.layout.yaxis.title.text == "Melting point (°C)"
    assert round(down.data[0].y[2]) == -7  # bromine


def test_a_missing_value_is_a_gap():
    (line,) = charts.trend("electronegativity", lang="ja").data
    assert len(line.y) == 118
    assert line.y[8:10] == (3.98, None)


def test_counter_examples_are_picked_out():
    rules = genso.Rules(deck=["Li", "Na", "Be", "B", "He"])
    others, against = charts.rank_against("ionization_energy", rules=rules).data
    assert (others.text, against.text) == (("Li", "Be", "He"), ("Na", "B"))
    assert against.hovertext[0].startswith("Na beats Li, yet its value is smaller: 496 kJ/mol")


def test_a_deck_ranked_by_the_property_has_no_counter_example():
    rules = genso.Rules(rank_by="electronegativity")
    figure = charts.rank_against("electronegativity", rules=rules)
    assert len(figure.data) == 1
    assert figure.layout.title.subtitle.text.startswith("No card")


def test_a_crowd_names_only_the_foot_of_each_fall():
    _, against = charts.rank_against("ionization_energy").data
    assert " ".join(filter(None, against.text)) == "Cs Ba Tc Rh Ag Al Sn Bi Po At Rn"


def test_a_japanese_title_breaks_between_phrases():
    title = charts.rank_against("ionization_energy", lang="ja").layout.title.text
    assert title.split("<br>") == ["強いカードほど", "イオン化エネルギーの", "値は大きい？"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"period": 2, "group": 1}, "not both"), ({"group": 0}, "18"), ({"period": 8}, "7")],
)
def test_a_bad_slice_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        charts.trend("weight", **options)


def test_own_numbers_in_one_group_are_joined_and_show_their_values():
    figure = charts.trend({"Li": 0.53, "sodium": 0.97, 19: 0.86}, title="Density", unit="g/cm³")
    (line,) = figure.data
    assert (line.x, line.y) == ((3, 11, 19), (0.53, 0.97, 0.86))
    assert line.customdata == ("0.53", "0.97", "0.86")
    assert line.textposition == ("bottom center", "top center", "bottom center")
    assert figure.layout.yaxis.title.text == "Density (g/cm³)"


def test_a_label_keeps_off_the_axis():
    (line,) = charts.trend("electron_affinity", period=3).data
    sides = dict(zip(line.text, line.textposition, strict=True))
    assert [sides[s] for s in ("Mg", "Al", "P")] == ["top center", "top left", "bottom center"]


def test_a_gap_in_own_numbers_is_counted():
    figure = charts.trend({"Na": 98, "Mg": 650, "Si": 1414})
    assert figure.data[0].y == (98, 650, None, 1414)
    assert "Between Na and Si, 1" in figure.layout.title.subtitle.text


def test_many_powers_of_ten_get_a_logarithmic_axis_that_has_no_zero():
    figure = charts.trend({"Mo": 1.2, "Tc": 0, "Ru": 0.001, "Rh": 0.0002})
    assert (figure.layout.yaxis.type, figure.data[0].y) == ("log", (1.2, None, 0.001, 0.0002))
    assert "1 value of 0" in figure.layout.title.subtitle.text.replace("<br>", " ")


def test_a_teachers_words_stay_text():
    figure = charts.rank_against({"Li": 1, "Na": 2}, title="<b>Price", unit="$/g$")
    assert figure.layout.yaxis.title.text == "&lt;b&gt;Price (&#36;/g&#36;)"
    assert figure.layout.title.text.startswith("&lt;b&gt;Price")
    assert figure.data[0].hovertext[0].endswith("1 &#36;/g&#36;")


def test_categories_cannot_be_charted():
    with pytest.raises(ValueError, match="needs numbers, but Li has 'red'"):
        charts.trend({"Li": "red"})
