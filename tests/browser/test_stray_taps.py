"""Taps that miss or come twice, and a lesson that is interrupted."""

from playwright.sync_api import expect

from fugo_edu._lessons import sources
from tests.browser.monkey import CELLS, double_tap
from tests.browser.moves import button
from tests.browser.studying import TROUBLE, start


def tap_twice(control):
    """The second tap waits until the first has been answered."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    double_tap(control.page, (box["x"] + box["width"] - 12, box["y"] + box["height"] / 2), 400)


def test_a_lesson_outlives_stray_taps_a_reload_and_a_restart(lab):
    page = lab.page
    start(lab, sources.outline(3), "en")
    bar, parts = page.locator(".fg", has=page.locator(".fg-bar-steps")), page.locator(".fg-part")
    cells = page.evaluate(CELLS)
    for no_control in (button(parts.first, "lock"), bar.get_by_role("status")):
        no_control.click(force=True)
        page.keyboard.type("xddma")
        assert page.evaluate(CELLS) == cells

    for column in parts.first.get_by_role("slider").all():
        column.click()
    button(parts.first, "lock").click()
    expect(parts.first.locator(".fg-quiz")).to_have_count(1)

    tap_twice(button(bar, "again"))
    page.wait_for_timeout(300)
    button(bar, "cancel").click()

    button(parts.nth(1), "skip").press("Enter")
    expect(parts.nth(1).locator(".fg:focus")).to_have_count(1)

    lab.reload()
    expect(parts.first.locator("[data-locked]")).to_have_attribute("data-locked", "true")
    lab.restart_kernel()
    lab.command("notebook:run-all-cells")
    expect(page.locator(TROUBLE)).to_have_count(0)
    expect(parts.first.locator("[data-locked]")).to_have_attribute("data-locked", "true")

    button(bar, "again").click()
    button(bar, "again_yes").click()
    expect(parts.first.locator("[data-locked]")).to_have_attribute("data-locked", "false")
    expect(bar).to_be_focused()
