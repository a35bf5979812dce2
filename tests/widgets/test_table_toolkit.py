"""The periodic table as a teacher's own: picked-out cells, no game, and saved pictures."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from traitlets import TraitError

from fugo_edu import elements
from fugo_edu._lessons.activities._table_svg import TINTS
from fugo_edu.widgets import PeriodicTable
from tests.support.page import Page

THEME = Path(__file__).parents[2] / "frontend/components/theme.css"
DENSITIES = {"Li": 0.53, "Na": 0.97, "K": 0.86}


def words(table):
    svg = ElementTree.fromstring(Page(table).ask("picture")["svg"])
    return [text.text for text in svg.findall(".//{*}text")]


def test_cells_are_picked_out_left_out_hidden_and_relabelled():
    table = PeriodicTable(highlight="K Li", only="1-4", hide="helium", labels={2: "?"})
    assert table._view_state["cells"] == {
        "highlight": ["Li", "K"],
        "only": ["H", "He", "Li", "Be"],
        "hide": ["He"],
        "labels": {"He": "?"},
    }
    table.only, table.labels = None, lambda e: e.number if e.symbol == "Fe" else None
    assert (table.only, table._view_state["cells"]["labels"]) == ("", {"Fe": "26"})


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("highlight", "Li Xx", "Xx"),
        ("only", "20-1", "backwards"),
        ("hide", {"Ge": True}, "as a list"),
        ("labels", "Ge", "pairs elements with text"),
        ("labels", {"Ge": "a", 32: "b"}, "Ge has two labels"),
        ("labels", {"Ge": "x" * 17}, "at most 16"),
        ("labels", {"Ge": "a\nb"}, "one line"),
        ("color_by", {"Xx": 1}, "Xx"),
        ("show_game", "no", "show_game"),
    ],
)
def test_bad_data_is_named_and_leaves_the_table_as_it_was(name, value, cause):
    table = PeriodicTable(color_by=DENSITIES, highlight="Na", only="1-20", labels={"Ge": "?"})
    before, held = table._view_state, getattr(table, name)
    with pytest.raises((TraitError, ValueError), match=cause):
        setattr(table, name, value)
    assert (table._view_state, getattr(table, name)) == (before, held)


def test_a_hidden_cell_keeps_its_value_and_details_back():
    table = PeriodicTable(color_by="weight", hide="Ge", selected="Ge", show_game=False)
    assert table._view_state["coloring"]["cells"][31] == ["", "", "", ""]
    assert table._view_state["details"] is None
    assert not {"Ge", "32", "72.63"} & set(words(table))
    table.hide = ""
    assert table._view_state["details"]["symbol"] == "Ge"
    assert {"Ge", "32", "72.63"} <= set(words(table))


@pytest.mark.parametrize(
    ("symbol", "in_cell", "in_details"),
    [
        ("Mg", "24.31", "24.305"),
        ("Fe", "55.85", "55.845"),
        ("V", "50.94", "50.942"),
        ("Yb", "173.0", "173.05"),
        ("Ra", "[226]", "[226]"),
    ],
)
def test_a_weight_is_abridged_as_printed_tables_do(symbol, in_cell, in_details):
    table = PeriodicTable(color_by="weight", only=symbol, selected=symbol, show_game=False)
    assert in_cell in words(table)
    assert in_details in dict(table._view_state["details"]["facts"]).values()


def test_the_scale_fits_the_elements_on_show():
    table = PeriodicTable(color_by="melting_point", only="alkali metals")
    assert table._view_state["coloring"]["scale"]["ends"] == ["28", "180 °C"]


def test_a_plain_table_lets_any_set_be_selected_and_observed():
    page, seen = Page(PeriodicTable(show_game=False)), []
    page.widget.observe(lambda change: seen.append(change.new), "selected")
    everything = " ".join(element.symbol for element in elements.ALL)
    for chosen in ("Og La", "Og La H", everything, ""):
        assert "error" not in page.set(selected=chosen)
    assert [set(text.split()) for text in seen] == [
        {"Og", "La"},
        {"Og", "La", "H"},
        set(everything.split()),
        set(),
    ]


def test_a_plain_table_says_nothing_of_the_game():
    table = PeriodicTable("C N O F", show_game=False, selected="Fe")
    assert (table._view_state["why"], table._view_state["order"]) == ([], "")
    assert "card_rank" not in dict(table._view_state["colorings"])
    assert not re.search("beat|rank|deck", " ".join(words(table)), re.IGNORECASE)


def test_the_page_cannot_name_a_file_or_undo_the_teachers_choices(tmp_path):
    path = tmp_path / "secret.csv"
    path.write_text("Li,1\nNa,2\n")
    page = Page(PeriodicTable(hide="Ge"))
    assert "error" in page.set(color_by=str(path))
    assert "error" in page.set_on_model(color_by=str(path))
    assert "error" in page.set(hide="")
    assert (page.widget.color_by, page.widget.hide) == (None, "Ge")


def test_the_picture_is_what_is_on_screen():
    table = PeriodicTable("Na", color_by=DENSITIES, title="Density", unit="g/cm³", only="group 1")
    shown = words(table)
    assert {"Li", "0.53", "Fr", "Density (g/cm³)"} <= set(shown)
    assert "Fe" not in shown
    assert table._view_state["boards"][0]["headline"] in shown
    table.supernova = True
    assert table._view_state["boards"][1]["headline"] in words(table)


def test_a_teachers_text_stays_text_in_the_picture():
    text = "<b>&'\"</text>"
    shown = words(PeriodicTable(color_by={"Li": text}, title=text, labels={"Ge": text}))
    assert shown.count(text) >= 3


def test_the_picture_has_the_pages_colours():
    rules = re.findall(r'\[data-color="(\w+)"\][^{]*\{\s*--tint: (#\w+)', THEME.read_text("utf-8"))
    assert TINTS.items() <= dict(rules).items()


@pytest.mark.parametrize(("only", "is_explained"), [("1-20", False), ("Mo Tc", True)])
def test_brackets_are_explained_only_where_a_weight_has_them(only, is_explained):
    note = PeriodicTable(color_by="weight", only=only)._view_state["coloring"]["note"]
    assert ("[ ]" in note) is is_explained
