import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.moves import IMPORTS, button, card, cell, expect_field

TABLE = IMPORTS + 'table = PeriodicTable("Zr")\ntable'
MARKS = "cells => cells.map(cell => cell.dataset.mark[0]).sort().join('')"


def test_a_tap_repaints_without_the_kernel(lab):
    table = lab.open(TABLE).run()
    expect(table.locator("[data-symbol]")).to_have_count(118)
    # Messages are dropped on arrival, so no answer from Python can do the painting.
    lab.python(after="table.on_msg(table._receive, remove=True)")
    cell(table, "Fe").click()
    expect(cell(table, "Fe")).to_have_attribute("data-mark", "field")
    expect(cell(table, "Hf")).to_have_attribute("data-mark", "weaker")
    assert lab.python("table.field") == "Zr"
    painted = table.locator("[data-symbol]").evaluate_all(MARKS)
    assert painted == "".join(
        sorted(lab.python("PeriodicTable('Fe')._view_state['boards'][0]['marks']"))
    )
    expect(table.locator('[data-banner="kernel"]')).to_contain_text("not answering")


def test_a_demonstration_by_touch_and_keys(lab):
    table = lab.open(TABLE).run()
    button(table, "tap-why").click()
    cell(table, "Ti").click()
    expect(table.locator("[data-verdict]")).to_contain_text("period 4 comes before period 5")
    lab.page.keyboard.press("ArrowRight")
    expect(table.locator("[data-details]")).to_contain_text("Vanadium")
    expect(table.locator('[role="gridcell"][tabindex="0"]')).to_have_count(1)

    button(table, "supernova").click()
    expect(cell(table, "Ti")).to_have_attribute("data-mark", "stronger")
    button(table, "tap-combine").click()
    for symbol in ("Rb", "Y", "Sr"):
        cell(table, symbol).click()
    expect_field(table, "Rb Sr Y")
    assert lab.python("[table.field, table.supernova]") == ["Rb Sr Y", True]

    lab.python(after="table.field = 'Fe'")
    expect_field(table, "Fe")
    cell(table, "Co").click()
    expect_field(table, "Fe Co")

    lab.python(after="table.field = 'Zr'; table.compare = True")
    expect(cell(table, "Hf").first).to_have_attribute("data-mark", "stronger")
    expect(cell(table, "Hf").last).to_have_attribute("data-mark", "weaker")
    button(table, "language").click()
    expect(table).to_contain_text("Zr に勝てる元素は17種類")


def test_a_fourth_card_sets_off_the_supernova_and_taking_it_back_undoes_that(lab):
    table = lab.open(TABLE).run()
    button(table, "tap-combine").click()
    for symbol in ("C", "N", "O", "F"):
        cell(table, symbol).click()
    expect(table).to_contain_text("63 runs of 4 beat C N O F")
    expect(table).to_contain_text("These 4 cards caused a supernova")
    expect(cell(table, "K")).to_have_attribute("data-mark", "stronger")
    cell(table, "Ne").click()
    expect_field(table, "C N O F Ne")
    expect(button(table, "supernova")).to_have_attribute("aria-pressed", "true")
    for symbol in ("Ne", "F"):
        cell(table, symbol).click()
    expect_field(table, "C N O")
    expect(button(table, "supernova")).to_have_attribute("aria-pressed", "false")


def test_an_element_that_is_no_card_says_so_with_the_answer_hidden(lab):
    table = lab.open(TABLE).run()
    button(table, "hide-marks").click()
    cell(table, "La").click()
    expect(table.locator("[data-verdict]")).to_contain_text("deck")
    expect_field(table, "Zr")


def test_projector_mode_fills_the_screen_with_large_symbols(lab):
    table = lab.open(TABLE).run()
    size = "symbol => parseFloat(getComputedStyle(symbol).fontSize)"
    for refused in (False, True):
        if refused:  # as on an iPhone
            table.evaluate("root => { root.requestFullscreen = undefined }")
        button(table, "full-screen").click()
        expect(table).to_have_attribute("data-full", "true")
        assert table.bounding_box() == {"x": 0, "y": 0, "width": 1366, "height": 768}
        assert table.evaluate("root => root.scrollHeight <= root.clientHeight")
        assert cell(table, "Fe").locator("b").evaluate(size) > 30
        button(table, "full-screen").click()
        expect(table).to_have_attribute("data-full", "false")


def test_link_interact_and_boxes(lab):
    activity = f"""{IMPORTS}import ipywidgets as w
table, hand = PeriodicTable("Li Na"), Hand("Be Fe *")
w.link((table, "field"), (hand, "field"))
w.dlink((hand, "selected"), (table, "selected"))
w.VBox([w.HBox([table]), hand])"""
    lab.open(activity, 'w.interact(lambda field: PeriodicTable(field), field=["Zr", "Fe"]);')
    table, hand = lab.run(), lab.cell(0).locator(".fg").last
    assert table.bounding_box()["width"] > 800
    card(hand, "Be").click()
    card(hand, "*").click()
    button(hand, "*=Mg").click()
    expect(hand.locator("[data-verdict]")).to_contain_text("Be Mg (wild) beats Li Na")
    expect(cell(table, "Mg")).to_have_attribute("aria-selected", "true")
    cell(table, "Fe").click()
    expect(hand.locator("[data-verdict]")).to_contain_text("needs 1 card")
    made = lab.run(1)
    lab.cell(1).locator(".widget-dropdown select").select_option("Fe")
    expect_field(made, "Fe")


def test_a_saved_or_exported_notebook_shows_a_picture(lab):
    lab.open(TABLE).run()
    picture = lab.page.get_by_alt_text("66 elements beat Zr")
    expect(picture).to_be_attached()
    expect(picture).to_be_hidden()
    lab.restart_kernel()
    lab.reload()
    expect(picture).to_be_visible()
    expect(lab.page.get_by_text("model not found")).to_be_hidden()

    export = [sys.executable, "-m", "nbconvert", "--to=html", "--template=basic", "lesson.ipynb"]
    subprocess.run(export, cwd=lab.folder, check=True, capture_output=True)
    page = lab.context.new_page()
    page.goto((lab.folder / "lesson.html").as_uri())
    shown = page.locator("img:visible")
    expect(shown).to_have_count(1)
    assert shown.evaluate("image => image.naturalWidth") > 0
    page.close()


def test_a_layout_that_is_set_after_drawing_takes_effect(lab):
    table = lab.open(TABLE).run()
    lab.python(after="table.layout.max_width = '500px'")
    expect(table).to_have_css("width", "500px")
    lab.python(after="table.layout = {'width': '600px'}")
    expect(table).to_have_css("width", "600px")


def test_widgets_of_one_kind_share_a_style_sheet(lab):
    sheets = "[...document.head.children].filter(s => s.textContent.includes('.fg-cell')).length"
    lab.open(TABLE, TABLE).run()
    after_one = lab.page.evaluate(sheets)
    lab.run(1)
    assert lab.page.evaluate(sheets) == after_one > 0


def test_quick_taps_are_all_kept_behind_a_slow_observer(lab):
    slow = f"""{IMPORTS}import time
hand = Hand("Li Na K Rb Cs")
hand.observe(lambda change: time.sleep(0.2), "selected")
hand"""
    hand = lab.open(slow).run()
    for name in ("Cs", "Rb", "K", "Na", "Li"):
        card(hand, name).click(delay=100)
    expect(hand.locator("[data-verdict]")).to_contain_text("Li Na K Rb Cs can be led")
