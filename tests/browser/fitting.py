"""Measures how a widget fits the screen that it has to itself."""

from playwright.sync_api import expect

from tests.browser.moves import button

SCREENS = {
    "small projector": {"width": 1024, "height": 768},
    "large projector": {"width": 1920, "height": 1080},
    "upright tablet": {"width": 820, "height": 1180},
}

# The side panel is a list that scrolls, and a card's fine print is for whoever holds it.
_MISFITS = """(root, [least, unread]) => {
    const found = new Set();
    const outside = (a, b) => a.left < b.left - 1.5 || a.right > b.right + 1.5
        || a.top < b.top - 1.5 || a.bottom > b.bottom + 1.5;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    for (const box of [root, root.firstElementChild])
        if (box.scrollHeight > innerHeight + 1) found.add(`scrolls to ${box.scrollHeight}`);

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement, words = text.data.trim();
        const size = parseFloat(getComputedStyle(parent).fontSize);
        if (!words || !size || !parent.checkVisibility({visibilityProperty: true})) continue;
        if (parent.closest(".fg-unseen, .fg-face-top, .fg-face-name, .fg-worth, svg")) continue;
        if (getComputedStyle(parent).clipPath === "inset(50%)") continue;
        if (size < least && !(unread && parent.closest(unread)))
            found.add(`${size}px: ${parent.closest("[class]").className}`);
        if (parent.closest(".fg-side, .fg-menu")) continue;
        // A seat has room for two cards of its last play. The log has them all.
        if (parent.matches(".fg-seat-words > small") && words.split(" ").length > 2) continue;
        const range = new Range();
        range.selectNode(text);
        const {x, y, width, height} = range.getBoundingClientRect();
        const ink = new DOMRect(x, y + size / 3, width, height - 2 * size / 3);
        const home = parent.closest(".fg-cell, .fg-button, .fg-bay, .fg-felt, .fg-step, li");
        if (outside(ink, home?.getBoundingClientRect() ?? screen)) found.add(`spills: ${words}`);
        else if (parent.scrollWidth > parent.clientWidth + 1
            && getComputedStyle(parent).textOverflow === "ellipsis") found.add(`cut: ${words}`);
    }
    for (const part of root.querySelectorAll(".fg-play > *, .fg-card, .fg-cell, .fg-step"))
        if (outside(part.getBoundingClientRect(), screen)) found.add(`off: ${part.className}`);
    return [...found];
}"""


def on_each_screen(widget):
    for name, size in SCREENS.items():
        widget.page.set_viewport_size(size)
        button(widget, "full-screen").click()
        expect(widget).to_have_attribute("data-full", "true")
        yield name
        button(widget, "full-screen").click()
        expect(widget).to_have_attribute("data-full", "false")


def misfits(widget, unread=""):
    """What scrolls, is cut, spills from its box, or is too small to read.

    ``unread`` selects what the class need not read, which may be smaller.
    """
    size = widget.page.viewport_size
    is_projector = size["width"] > size["height"]
    return widget.evaluate(_MISFITS, [size["height"] / 45 if is_projector else 14, unread])


def share_of_screen(widget, parts):
    size = widget.page.viewport_size
    boxes = [part.bounding_box() for part in widget.locator(parts).all()]
    return sum(box["width"] * box["height"] for box in boxes) / (size["width"] * size["height"])
