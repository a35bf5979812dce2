"""A teacher's own table in the browser."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.moves import IMPORTS, button, cell

DENSITIES = '{"Li": 0.53, "Na": 0.97, "K": 0.86}, title="Density", unit="g/cm³"'


def table_of(lab, options):
    return lab.open(f"{IMPORTS}table = PeriodicTable({options})\ntable").run()


def test_a_plain_table_selects_any_set_and_has_nothing_of_the_game(lab):
    table = table_of(lab, 'show_game=False, hide="Ge", labels={"Ge": "?", "Si": "<i>"}')
    game = "[data-field], [data-action=supernova], [data-mark]:not([data-mark=none])"
    expect(table.locator(game)).to_have_count(0)
    expect(cell(table, "Ge")).to_have_text("?")
    expect(cell(table, "Si")).to_contain_text("<i>")
    for symbol in ("La", "Ge", "H", "Og", "H"):
        cell(table, symbol).click()
    expect(table.locator("[data-verdict]")).to_contain_text("3 selected")
    expect(table).not_to_contain_text("Germanium")
    assert set(lab.python("table.selected").split()) == {"La", "Ge", "Og"}
    assert lab.violations() == []
    button(table, "clear-selection").click()
    expect(table.locator('[aria-selected="true"]')).to_have_count(0)

    lab.python(after='table.only, table.highlight, table.controls = "1-20", "Li Na K", False')
    expect(table.locator("[data-symbol]")).to_have_count(20)
    expect(table.locator("[data-lit]")).to_have_count(3)
    expect(table.locator("button:visible, select")).to_have_count(0)
    cell(table, "Be").click()
    lab.page.keyboard.press("ArrowRight")
    expect(cell(table, "B")).to_be_focused()
    assert lab.violations() == []


def test_marks_lie_over_a_teachers_colours(lab):
    table = table_of(lab, f"color_by={DENSITIES}")
    color = cell(table, "K").evaluate("cell => getComputedStyle(cell).backgroundColor")
    button(table, "tap-field").click()
    cell(table, "Na").click()
    expect(cell(table, "K")).to_have_attribute("data-mark", "stronger")
    expect(cell(table, "K")).to_have_css("background-color", color)
    expect(table).to_contain_text("Density")


@pytest.mark.parametrize("suffix", ["svg", "png"])
def test_the_table_is_saved_as_a_picture(lab, suffix):
    table = table_of(lab, f'color_by={DENSITIES}, only="1-20", show_game=False')
    for _ in range(2):
        button(table, "save-picture").click()
        with lab.page.expect_download() as saving:
            button(table, f"save-{suffix}").click()
        assert saving.value.suggested_filename.startswith("Density")
        assert saving.value.suggested_filename.endswith(f".{suffix}")
    data = saving.value.path().read_bytes()
    if suffix == "svg":
        assert b">0.97<" in data
        assert b">Fe<" not in data
    else:
        assert data.startswith(b"\x89PNG")
        assert max(struct.unpack(">II", data[16:24])) == 2400
