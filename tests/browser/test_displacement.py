from playwright.sync_api import expect

from tests.browser.moves import button

RACK = "from tests.support.lesson import alone\nalone('displacement')"


def test_a_tube_changes_colour_and_is_explained(lab):
    rack = lab.open(RACK).run()
    assert rack.bounding_box()["height"] <= 560
    tube = button(rack, "Cl-Br")
    tube.press("Enter")
    expect(tube).to_have_accessible_name("Chlorine water + potassium bromide: orange.")
    expect(tube.locator(".fg-tube-liquid")).to_have_css("fill", "rgb(247, 165, 43)")
    button(rack, "explain").click()
    expect(rack.get_by_role("status")).to_contain_text("Cl₂ + 2KBr → 2KCl + Br₂")
    expect(tube).to_be_focused()
    assert lab.violations() == []
    button(rack, "rinse").click()
    expect(tube).to_have_text("tap to add")
