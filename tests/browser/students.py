"""Drives a student's page of a class room in Chromium."""

from playwright.sync_api import expect

from tests.browser.moves import button, move
from tests.support.lab import AXE

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True, "is_mobile": True}
CHROMEBOOK = {"viewport": {"width": 1366, "height": 650}}


class Student:
    """One device, with storage of its own. ``root`` suits the functions of ``moves``."""

    def __init__(self, browser, link, **context):
        self.context = browser.new_context(**CHROMEBOOK | context)
        self.page = self.context.new_page()
        self.root = self.page.locator("#room")
        self.ribbon = self.root.locator(".fg-play [data-turn]")
        self.errors, self.addresses, self.responses = [], [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("request", lambda request: self.addresses.append(request.url))
        self.page.on("websocket", lambda socket: self.addresses.append(socket.url))
        self.page.on("response", lambda response: self.responses.append(response))
        self.page.goto(link)

    def press(self, *actions):
        for action in actions:
            button(self.root, action).locator("visible=true").click()

    def join(self, who):
        """By a nickname, or by a number."""
        expect(button(self.root, "join")).to_be_visible()
        if isinstance(who, int):
            if button(self.root, "by-number").count():
                self.press("by-number")
            self.root.locator(f'[data-number="{who}"] input').check()
        else:
            self.root.get_by_role("textbox").fill(who)
        self.press("join")
        expect(button(self.root, "join")).to_have_count(0)
        return self

    def expect_turn(self, state):
        """One of mine, theirs, paused and over."""
        expect(self.ribbon).to_have_attribute("data-turn", state)

    @property
    def turn(self):
        return self.ribbon.get_attribute("data-turn")

    def follow_hint(self):
        """Make one move, on this student's turn."""
        if self.root.locator('[data-card][data-unusable="false"]').count() > 0:
            verdict = self.root.locator("[data-verdict]")
            prompt = verdict.inner_text()
            self.press("hint")
            expect(verdict).not_to_have_text(prompt)
        picked = self.root.locator('[data-card][aria-pressed="true"]').count()
        move(self.root, "play" if picked else "pass")

    def answer(self, *parts):
        """Send the words to type, the options to press or the symbols to tap."""
        kind = self.root.locator("[data-kind]").get_attribute("data-kind")
        for part in parts:
            if kind == "type":
                self.root.get_by_role("textbox").fill(part)
            elif kind == "tap":
                self.root.locator(f'[data-symbol="{part}"]').click()
            else:
                self.root.get_by_role("button", name=part, exact=True).click()
        self.press("check")
        expect(self.root.locator(".fg-sent")).to_be_visible()

    def violations(self):
        """What axe finds on the whole page, and any sideways scrolling."""
        expect(self.page.locator(".fg-burst")).to_have_count(0)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        # axe passes over text that is on an image or beside a pseudo-element.
        plain = self.page.add_style_tag(
            content=".fg *{background-image:none!important;animation:none!important;"
            "transition:none!important}.fg ::before,.fg ::after{display:none!important}"
        )
        found = self.page.evaluate(
            """async () => {
                for (const animation of document.getAnimations()) animation.finish();
                scrollTo(0, 0); // else the ribbon covers whatever has scrolled under it
                // A phone's overview has small cells; the enlarged table is the way to tap them.
                const isOverview = document.querySelector('[data-zoomed="false"] > .fg-zoom')
                    ?.checkVisibility();
                const {violations} = await axe.run({rules: {"target-size": {enabled: true}}});
                const {scrollWidth, clientWidth} = document.documentElement;
                return violations.flatMap(v => v.nodes
                    .filter(n => !(isOverview && v.id === "target-size" && /gridcell/.test(n.html)))
                    .map(n => `${v.id}: ${n.html.slice(0, 150)} ${n.failureSummary}`))
                    .concat(scrollWidth > clientWidth ? ["the page scrolls sideways"] : []);
            }"""
        )
        plain.evaluate("style => style.remove()")
        return found

    def close(self):
        self.context.close()
        assert self.errors == []
