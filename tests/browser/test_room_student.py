"""A student's page against a real server, with a websocket in the teacher's place."""

import json
import re
from contextlib import closing
from urllib.parse import urlsplit

import pytest
import websocket
from playwright.sync_api import expect

from tests.browser.moves import button, hand
from tests.browser.students import PHONE, Student
from tests.browser.teacher import start_class_server
from tests.support.questions import ONE_OF_EACH_KIND

MARKUP = "<img src=x><b>&amp;"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"


class Room:
    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        self.process, teachers = start_class_server(self.folder, self.port)
        self.link, self.key = re.fullmatch(r"(.+)/teacher.*#(.+)", teachers).groups()
        self.port = urlsplit(self.link).port

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def teach(self, kind, **content):
        address = f"ws{self.link.removeprefix('http')}/socket"
        with closing(websocket.create_connection(address, 20, http_no_proxy=["*"])) as teacher:
            hello = {"role": "teacher", "lang": "en", "key": self.key, "link": self.link}
            teacher.send(json.dumps(hello))
            teacher.send(json.dumps({"id": 1, "type": kind, **content}))
            while "scene" in (frame := json.loads(teacher.recv())):
                pass
        assert "error" not in frame, frame


@pytest.fixture
def room(tmp_path):
    running = Room(tmp_path)
    yield running
    running.kill()


def test_two_students_join_play_and_keep_their_seats(room, browser):
    first = Student(browser, room.link, **PHONE)
    name = first.root.get_by_role("textbox")
    name.fill("へんかん")
    name.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    name.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    assert first.violations() == []
    name.fill(MARKUP)
    name.press("Enter")
    expect(first.root.locator("h1")).to_have_text(f"You're in, {MARKUP}!")
    assert 50_000 < sum(len(response.body()) for response in first.responses) < 200_000

    second = Student(browser, room.link, locale="ja-JP", color_scheme="dark")
    second.context.add_init_script(NO_STORAGE)
    second.page.reload()
    second.root.get_by_role("textbox").fill(MARKUP)
    second.press("join")
    expect(second.root.get_by_role("alert")).to_contain_text("その名前はすでに使われています")
    second.join(7)
    expect(second.root.get_by_role("alert")).to_have_count(0)
    tab = first.context.new_page()
    tab.goto(room.link)
    expect(tab.locator("h1")).to_contain_text(MARKUP)
    tab.close()
    room.teach("room_play", changes={"pace": 0})
    room.teach("room_seat")
    expect(second.root.get_by_role("list", name="同じ班の人")).to_have_text(MARKUP)
    assert second.violations() == []

    room.teach("room_deal", table=None)
    mover, other = on_turn(first, second)
    expect(mover.page).to_have_title(re.compile("Your turn|あなたの番"))
    expect(second.root.locator(".fg-seats")).to_contain_text(MARKUP)
    expect(second.root.locator("img")).to_have_count(0)
    assert first.violations() == second.violations() == []

    # A card picked during the outage gets its verdict afterwards.
    hands = [hand(student.root) for student in (first, second)]
    room.kill()
    expect(mover.root.locator('[data-banner="kernel"]')).to_be_visible()
    expect(button(mover.root, "pass")).to_be_disabled()
    mover.root.locator('[data-card]:not([data-card="*"])').first.click()
    room.start()
    expect(mover.root.locator('[data-verdict="true"], [data-verdict="false"]')).to_be_visible()
    for student, held in zip((first, second), hands, strict=True):
        student.page.reload()
        expect(student.ribbon).to_be_visible()
        assert hand(student.root) == held
    mover.follow_hint()

    room.teach("room_pause", on=True)
    other.expect_turn("paused")
    expect(other.root.locator(".fg-actions button:enabled")).to_have_count(1)  # sorting
    second.page.goto("about:blank")
    expect(first.root.locator("[data-noted]")).to_contain_text("No. 7away")
    room.teach("room_delete")
    expect(first.root.locator("h1")).to_have_text("This room and its data have been deleted.")
    assert first.violations() == []
    assert {urlsplit(url).netloc for url in first.addresses} == {f"127.0.0.1:{room.port}"}
    first.close()
    second.close()


def on_turn(*students):
    """The student whose turn it is, then the others."""
    for _ in range(400):
        if mover := next((student for student in students if student.turn == "mine"), None):
            return mover, *(student for student in students if student is not mover)
        students[0].page.wait_for_timeout(50)
    raise AssertionError("It is nobody's turn")


def test_zheng_fen_is_interrupted_by_each_kind_of_question(room, browser):
    student = Student(browser, room.link, color_scheme="dark").join("Aki")
    root = student.root
    room.teach("room_setup", changes={"game": "zhengfen", "rules": {}, "size": 3})
    room.teach("room_play", changes={"pace": 0, "timer": 600})
    room.teach("room_deal", table=None)
    student.expect_turn("mine")
    expect(root.get_by_role("timer")).to_have_text(re.compile(r"59\d s"))
    student.follow_hint()
    student.expect_turn("mine")
    assert student.violations() == []
    student.press("menu", "language")
    expect(root.locator(".fg-whole-log")).to_contain_text("Aki")
    assert student.violations() == []
    student.press("language", "close-menu")

    room.teach("room_ask", text=ONE_OF_EACH_KIND)
    for parts in (["Nb", "Ti"], ["K"], ["Li", "Na", "K"]):
        student.answer(*parts)
        expect(root.locator("[data-verdict], [data-ok]")).to_have_count(0)
        student.press("next")
    student.page.reload()
    student.answer("iron")
    assert student.violations() == []
    room.teach("room_reveal")
    expect(root.locator('.fg-quiz-steps [data-ok="true"]')).to_have_count(3)
    student.press("question-1")
    expect(root.locator('[data-found="wrong"] dd')).to_have_text("Ti")
    assert student.violations() == []

    room.teach("room_close")
    room.teach("room_play", changes={"marks": "off"})
    student.expect_turn("mine")
    expect(button(root, "hint")).to_have_count(0)
    room.teach("room_stop", table=None)
    expect(root.locator(".fg-standings")).to_contain_text("The teacher starts the next deal.")
    expect(root.locator(".fg-results button")).to_have_count(0)
    room.teach("room_play", changes={"may_deal": True})
    student.press("next-deal")
    expect(root.locator(".fg-log")).to_contain_text("Deal 2")
    student.close()
