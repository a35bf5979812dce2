"""A teacher's own data on the table and the linked chart."""

from pathlib import Path

import pytest

from fugo_edu import elements
from fugo_edu._lessons.activities._palette import DIVERGING, MEASURED, ZERO
from fugo_edu.widgets import LinkedChart, PeriodicTable
from tests.support.page import Page

DENSITY = {"Li": 0.53, "Na": 0.97, "K": 0.86}
ABUNDANCE = {"O": 461000, "Cu": 60, "Tc": 0, "Ag": 0.075, "Au": 0.004}


def painted(widget, symbol):
    """The cell's colour, what it shows and what is said of it."""
    fill, _, brief, said = widget._view_state["coloring"]["cells"][elements.get(symbol).number - 1]
    return fill, brief, said


def test_a_file_brings_its_title_and_unit_and_a_missing_value_shows_as_missing():
    Path("d.csv").write_text("Element,Density (g/cm³)\nLi,0.53\nNa,0.97\nK,\n", "utf-8")
    table = PeriodicTable(color_by=Path("d.csv"))
    assert table._view_state["coloring"]["title"] == "Density (g/cm³)"
    assert painted(table, "Na") == (MEASURED[-1], "0.97", "0.97 g/cm³")
    assert painted(table, "K") == painted(table, "Fe") == ("", "–", "No value")


def test_zero_is_the_middle_of_a_diverging_scale():
    table = PeriodicTable(color_by={"Li": -3, "H": 0, "Au": 1.5})
    assert [painted(table, symbol)[0] for symbol in ("Li", "H")] == [DIVERGING[0], DIVERGING[3]]
    assert table._view_state["coloring"]["scale"]["ends"] == ["−3", "3"]


def test_a_logarithmic_scale_steps_evenly_and_sets_zero_apart():
    table = PeriodicTable(color_by={"H": 1e-3, "He": 1, "Li": 1e3, "Be": 0})
    fills = [painted(table, number)[0] for number in (1, 2, 3, 4)]
    assert fills == [MEASURED[0], MEASURED[3], MEASURED[6], ZERO]


@pytest.mark.parametrize(("kind", "trait"), [(PeriodicTable, "color_by"), (LinkedChart, "measure")])
def test_bad_data_leaves_the_widget_as_it_was(kind, trait):
    Path("good.csv").write_text("Li,1\nNa,2\n")
    Path("bad.csv").write_text("Li,1\nNx,2\n")
    page = Page(kind(**{trait: DENSITY}))
    before = page.view_state
    for bad in ({"Li": 1, "Nx": 2}, "bad.csv", "absent.xlsx", lambda element: 1 / 0, 7):
        with pytest.raises(ValueError, match=r"Nx|absent|failed on H|cannot be 7"):
            setattr(page.widget, trait, bad)
    assert page.received == []
    assert "error" in page.set(**{trait: "good.csv"}), "only Python may name a file"
    assert (page.view_state, dict(getattr(page.widget, trait))) == (before, DENSITY)


@pytest.mark.parametrize(
    ("color_by", "symbol", "brief", "said"),
    [
        ("density", "Os", "22.59", "22.59 g/cm³"),
        ("density", "He", "<0.01", "0.000164 g/cm³ (gas)"),
        ("density", "Fr", "–", "No value"),
        ("electron_affinity", "Br", "325", "325 kJ/mol"),
        ("electron_affinity", "N", "≤0", "No stable anion"),
        ("radioactivity", "K", "stable", "Has a stable isotope"),
        ("radioactivity", "Tc", "decays", "Radioactive"),
        ("radioactivity", "U", "slow", "Radioactive, but has lasted since Earth formed"),
    ],
)
def test_density_electron_affinity_and_radioactivity(color_by, symbol, brief, said):
    assert painted(PeriodicTable(color_by=color_by), symbol)[1:] == (brief, said)


def test_a_chart_of_own_numbers_offers_no_other_measure():
    page = Page(LinkedChart(DENSITY, title="Density", unit="g/cm³"))
    page.set(selected="Na", along="group", show_table=False)
    plot = page.view_state["plot"]
    assert (plot["title"], plot["yTitle"]) == ("Density down group 1", "Density (g/cm³)")
    assert [point[:3] for point in plot["points"]] == [
        ["Li", 2, 0.53],
        ["Na", 3, 0.97],
        ["K", 4, 0.86],
    ]
    assert (page.view_state["said"], page.view_state["measures"]) == ("Sodium (Na): 0.97 g/cm³", [])


def test_a_slice_begins_where_there_are_values():
    plot = LinkedChart({"F": 3.98, "Cl": 3.16}, along="group")._view_state["plot"]
    assert [point[0] for point in plot["points"]] == ["F", "Cl"]


@pytest.mark.parametrize("along", ["number", "period", "group", "card_rank"])
@pytest.mark.parametrize(
    "values",
    [
        ABUNDANCE,
        {"Li": 1.52e-10, "Na": 1.86e-10},
        {"Li": -3.04, "Na": -2.71},
        {"Na": 6e23, "Mg": -1e23},
        {"H": 1e-99, "He": 1, "Li": 1e99},
        {"U": 0},
    ],
)
def test_the_axis_holds_own_numbers_of_any_size(values, along):
    plot = LinkedChart(values, along=along)._view_state["plot"]
    places, labels = zip(*plot["yTicks"], strict=True)
    heights = [point[2] for point in plot["points"] if point[2] is not None]
    assert 2 <= len(set(labels)) == len(places) <= 8
    assert all(places[0] <= height <= places[-1] for height in heights)
    assert len(set(heights)) == len(heights)
