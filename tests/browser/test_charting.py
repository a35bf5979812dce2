"""The linked chart and the shells on a projector, and the chart's saved picture."""

import struct
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.moves import IMPORTS, button, cell

SCREENS = [(1024, 768), (1920, 1080), (820, 1180)]
# The labels that the line runs through, as the browser draws both.
CROSSED = """chart => {
  const line = chart.querySelector('.fg-trend'), length = line.getTotalLength()
  const spots = Array.from({length: 1500}, (_, n) => line.getPointAtLength(length * n / 1500))
  return [...chart.querySelectorAll('[data-label] text')].filter(text => {
    const {x, width} = text.getBBox(), base = text.y.baseVal[0].value
    const capitals = 0.72 * parseFloat(getComputedStyle(text).fontSize)
    return spots.some(p => p.x > x && p.x < x + width && p.y < base && p.y > base - capitals)
  }).map(text => text.textContent)
}"""
SMALLEST = """widget => Math.min(...[...widget.querySelectorAll(':not(.fg-toolbar *, .fg-atom *)')]
  .filter(e => e.checkVisibility() && [...e.childNodes].some(n => n.data?.trim()))
  .map(e => parseFloat(getComputedStyle(e).fontSize)))"""
SETTLED = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def on_each_screen(lab, widget):
    for width, height in SCREENS:
        lab.page.set_viewport_size({"width": width, "height": height})
        button(widget, "full-screen").click()
        expect(widget).to_have_attribute("data-full", "true")
        lab.page.evaluate(SETTLED)
        yield width, height
        assert widget.evaluate("w => [w.scrollWidth, w.scrollHeight]") == [width, height]
        assert widget.evaluate(SMALLEST) >= (height / 45 if width > height else 15)
        button(widget, "full-screen").press("Enter")
        expect(widget).to_have_attribute("data-full", "false")


def test_the_chart_and_the_shells_fill_the_screen(lab):
    lab.open(IMPORTS + "LinkedChart(selected='Cl')", "Shells(19, lang='ja')")
    chart = lab.run(0)
    for width, height in on_each_screen(lab, chart):
        expect(chart.locator("[data-label=Cl]")).to_contain_text("1251")
        assert chart.locator("[data-label]").count() >= 10
        assert chart.evaluate(CROSSED) == []
        assert cell(chart, "He").bounding_box()["x"] > 0.9 * width
        button(chart, "show-table").press("Enter")
        expect(cell(chart, "He")).to_have_count(0)
        plot = chart.locator(".fg-plot").bounding_box()
        assert plot["width"] * plot["height"] > 0.65 * width * height
        button(chart, "show-table").press("Enter")
        expect(cell(chart, "He")).to_be_visible()

    shells = lab.run(1)
    for width, height in on_each_screen(lab, shells):
        atom, table = (shells.locator(part).bounding_box() for part in (".fg-atom", ".fg-grid"))
        assert atom["width"] > 0.5 * min(width, height)
        assert atom["x"] + atom["width"] < table["x"] or atom["y"] + atom["height"] < table["y"]


def test_a_chart_of_own_numbers_is_saved_as_svg_and_png(lab):
    values = "{'Li': 0.53, 'Na': 0.97, 'K': 0.86}"
    lab.open(IMPORTS + f"LinkedChart({values}, title='<b>密度', unit='g/cm³', show_table=False)")
    chart = lab.run(0)
    chart.locator("[data-point=Na]").click()
    expect(chart.locator("[data-verdict]")).to_contain_text("Sodium (Na): 0.97 g/cm³")
    assert chart.evaluate(CROSSED) == []
    assert lab.violations() == []

    def saved(suffix):
        button(chart, "save-picture").press("Enter")
        with lab.page.expect_download() as download:
            button(chart, f"save-{suffix}").press("Enter")
        assert download.value.suggested_filename.endswith(f"密度 by atomic number.{suffix}")
        return download.value.path().read_bytes()

    svg = ElementTree.fromstring(saved("svg"))
    words = {text.text for text in svg.iter("{http://www.w3.org/2000/svg}text")}
    assert {"<b>密度 (g/cm³)", "Li", "0.53", "Na", "0.97", "K", "0.86"} <= words
    assert struct.unpack(">II", saved("png")[16:24]) == (2400, 1350)
