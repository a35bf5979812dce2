"""Lessons on a phone, under a real finger."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from fugo_edu._lessons import sources
from tests.browser.moves import button
from tests.browser.students import PHONE, Learner, Room


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with closing(Room(tmp_path_factory.mktemp("touch") / "rooms")) as running:
        yield running


class Phone(Learner):
    def __init__(self, browser, room, lang):
        super().__init__(browser, "about:blank", **PHONE, locale=lang, reduced_motion="reduce")
        self.room, self.sent = room, []
        self.page.on("websocket", lambda socket: socket.on("framesent", self._note))
        self.page.goto(room.link)
        self.join(f"Neon {id(self)}")
        self.screen = self.context.new_cdp_session(self.page)

    def _note(self, frame):
        if "block" in (message := json.loads(frame)):
            self.sent.append(message["type"])

    def touch(self, target):
        target.click()  # two taps on one spot, with a scroll between, would be a double tap

    def go(self, lesson, part):
        self.room.teach("room_lesson", lesson=lesson)
        self.room.teach("room_bring", part=part - 1)
        expect(self.root).to_contain_text(
            sources.outline(lesson)
            .parts[part - 1]
            .heading.say(self.page.evaluate("navigator.language"))
        )
        self.expect_part(part)
        return self

    def drag(self, target, *points, before_lifting=lambda: None):
        """Through points given as shares of the target's size. The page must not move."""
        target.evaluate("element => element.scrollIntoView({block: 'center'})")
        box, where = target.bounding_box(), "[location.href, scrollX, scrollY]"
        before, self.sent = self.page.evaluate(where), []
        for at, (x, y) in enumerate(points):
            finger = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            kind = "touchMove" if at else "touchStart"
            self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        before_lifting()
        self.screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert self.page.evaluate(where) == before


@pytest.fixture
def phone(browser, room, request):
    with closing(Phone(browser, room, getattr(request, "param", "en"))) as student:
        yield student


def line(start, end, steps):
    return [
        [a + (b - a) * n / steps for a, b in zip(start, end, strict=True)] for n in range(steps + 1)
    ]


def expect_heights(sketch, heights):
    for column, height in zip(sketch.get_by_role("slider").all(), heights, strict=True):
        expect(column).to_have_attribute("aria-valuenow", str(height))


@pytest.mark.parametrize("steps", [1, 60], ids=["a flick", "slowly"])
@pytest.mark.parametrize("direction", [1, -1], ids=["right", "left"])
def test_a_drag_draws_a_line_in_one_message(phone, direction, steps):
    sketch = phone.go(3, 1).block("across-0")
    area, heights = sketch.locator(".fg-sketch-area"), list(range(440, 2000, 240))
    ends = [(1 / 16, 0.9), (15 / 16, 0.06)][::direction]
    phone.drag(area, *line(*ends, steps), before_lifting=lambda: expect_heights(sketch, heights))
    button(sketch, "lock").click()
    expect(button(sketch, "lock")).to_have_count(0)
    assert phone.sent == ["set", "press"]
    phone.page.reload()
    expect(area).to_have_css("touch-action", "auto")  # once it is locked in, it scrolls again
    expect_heights(sketch, heights)


def test_one_point_is_dragged_or_tapped_and_the_keys_go_on_from_it(phone):
    sketch = phone.go(3, 1).block("across-0")
    area = sketch.locator(".fg-sketch-area")
    phone.drag(area, *line((2.5 / 8, 0.8), (2.85 / 8, 0.2), 20))
    phone.drag(area, *line((7.5 / 8, 0.5), (7.5 / 8, -0.3), 5))  # off the top
    phone.drag(area, (4.1 / 8, 0.5))
    phone.page.keyboard.press("ArrowUp")
    expect_heights(sketch, [0, 1600, 0, 1040, 0, 0, 2000])
    expect(sketch.locator('[data-empty="true"]')).to_have_count(4)


def test_the_sliders_follow_a_finger(phone):
    across = line((0.02, 0.5), (1.1, 0.5), 40)
    phone.go(3, 3).finish_part()
    phone.drag(button(phone.block("inside-3"), "number"), *across)
    expect(phone.block("inside-3")).to_contain_text("Calcium")

    phone.go(6, 1).finish_part()
    table = phone.block("gap-2")
    table.locator('[data-symbol="#31"]').tap()
    expect(table.locator(".fg-verdict")).to_have_text("Not yet discovered")
    assert phone.violations() == []
    phone.drag(button(table, "year"), *across)
    expect(table).to_contain_text("118 elements known by 2025")
    expect(table.locator(".fg-verdict")).to_have_text("Gallium: 1875")


def test_a_challenge_is_dealt_again_and_found_again(phone):
    game = phone.go(4, 4).block("play-1")
    cards = game.locator("[data-card]")
    game.locator('[data-card="Li"]').click()
    for action in ("play", "menu", "stop", "replay"):
        button(game, action).click()
    phone.drag(game.get_by_role("slider"), *line((0.02, 0.5), (1.1, 0.5), 40))
    expect(button(game, "play-on")).to_be_enabled()
    expect(game.locator(".fg-replay")).not_to_have_attribute("data-step", "0")
    button(game, "close-replay").click()
    expect(game.locator(".fg-results .fg-primary-look")).to_have_text("Try the same deal again")
    button(game, "challenge").click()
    expect(cards).to_have_count(4)
    for action in ("menu", "leave", "start"):
        button(game, action).click()
    expect(game).to_contain_text("instructions are about another deal")
    phone.page.reload()
    button(game, "challenge").click()
    expect(cards).to_have_count(4)
    expect(button(game, "challenge")).to_have_count(0)


@pytest.mark.parametrize("phone", ["en", "ja"], indirect=True)
def test_the_tables_toolbar_takes_two_rows_and_keeps_every_tool(phone):
    phone.go(1, 2).finish_part()
    table = phone.block("rule-2")
    row = button(table, "supernova").bounding_box()["height"]
    assert (
        sum(bar.bounding_box()["height"] for bar in table.locator(".fg-toolbar").all()) < 2.2 * row
    )
    expect(button(table, "compare")).to_be_hidden()
    button(table, "more").tap()
    for tool in ("clear", "compare", "hide-marks", "curriculum", "save-picture", "full-screen"):
        expect(button(table, tool)).to_be_visible()
    assert phone.violations() == []


@pytest.mark.parametrize("phone", ["en", "ja"], indirect=True)
def test_every_table_in_the_lessons_prose_fits(phone):
    lang = phone.page.evaluate("navigator.language")
    texts = [
        lesson.prose.html(words.say(lang))
        for lesson in map(sources.outline, sources.numbers())
        for part in lesson.parts
        for words in (part.intro, *(b.words for b in part.blocks if isinstance(b, sources.Text)))
    ]
    too_wide = (
        phone.go(3, 1)
        .root.locator(".fg-prose")
        .first.evaluate(
            """(prose, texts) => texts.filter(html => {
            prose.innerHTML = html;
            return prose.scrollWidth > prose.clientWidth;
        })""",
            texts,
        )
    )
    assert too_wide == []


def test_a_quick_stroke_leaves_its_last_point_in_view_and_the_next_tap_locks_it(phone):
    sketch = phone.go(3, 1).block("across-0")
    phone.drag(sketch.locator(".fg-sketch-area"), *line((0.15, 0.7), (0.97, 0.3), 12))
    expect(sketch.get_by_role("slider").last).to_have_css("z-index", "auto")
    button(sketch, "lock").tap()
    expect(button(sketch, "lock")).to_have_count(0)
