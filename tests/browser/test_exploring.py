from playwright.sync_api import expect

from tests.browser.moves import button, cell

FILL = "cell => getComputedStyle(cell).backgroundColor"
CUT_OFF = """plot => [...plot.querySelectorAll('.infolayer text')].filter(text => {
  const a = text.getBoundingClientRect(), b = plot.getBoundingClientRect()
  return a.width && (a.left < b.left || a.right > b.right || a.top < b.top || a.bottom > b.bottom)
}).map(text => text.textContent)"""


def test_exploring_without_code(lab):
    lab.open(
        "from fugo_edu.widgets import *\ntable = PeriodicTable('Zr')\ntable",
        "Shells(10)",
        "chart = LinkedChart(along='period')\nchart",
        "from fugo_edu import charts\n"
        "for lang in 'en', 'ja': display(charts.rank_against('electronegativity', lang=lang))",
    )
    table = lab.run(0)
    assert table.bounding_box()["height"] <= 560
    expect(table.locator(".fg-colors")).not_to_contain_text("Actinoid")
    button(table, "color-by").select_option("category")
    expect(table.locator(".fg-key")).to_contain_text("Actinoid")
    assert table.bounding_box()["height"] <= 560
    button(table, "color-by").select_option("state")
    expect(cell(table, "Ga")).to_contain_text("solid")
    button(table, "temperature").press("ArrowRight")
    expect(cell(table, "Ga")).to_contain_text("liquid")
    button(table, "temperature-typed").fill("100")
    button(table, "temperature-typed").press("Enter")
    expect(cell(table, "Br")).to_contain_text("gas")
    fill = cell(table, "Ti").evaluate(FILL)
    button(table, "supernova").click()
    expect(cell(table, "Ti")).to_have_attribute("data-mark", "stronger")
    assert cell(table, "Ti").evaluate(FILL) == fill
    button(table, "curriculum").select_option("gcse")
    expect(table.get_by_role("columnheader").last).to_have_text("0")

    shells = lab.run(1)
    button(shells, "next").click()
    expect(cell(shells, "Na")).to_have_attribute("aria-selected", "true")
    expect(shells.locator("[data-shell]")).to_have_count(3)

    chart = lab.run(2)
    cell(chart, "O").click()
    expect(chart.locator("[data-chosen]")).to_have_attribute("data-chosen", "O")
    chart.locator('[data-point="B"]').click()
    expect(cell(chart, "B")).to_have_attribute("aria-selected", "true")
    lab.page.keyboard.press("ArrowRight")
    expect(chart.locator("[data-verdict]")).to_contain_text("Carbon")
    assert lab.python("[chart.selected, table.temperature]") == ["C", 100]

    assert lab.violations() == []
    lab.theme("Dark")
    assert lab.violations() == []

    lab.page.set_viewport_size({"width": 390, "height": 844})
    lab.page.evaluate("jupyterapp.shell.collapseLeft()")
    lab.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 3")
    lab.command("notebook:run-cell")
    plots = lab.cell(3).locator(".js-plotly-plot:has(.gtitle)")
    expect(plots).to_have_count(2)
    assert [plot.evaluate(CUT_OFF) for plot in plots.all()] == [[], []]
