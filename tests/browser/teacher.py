"""Drives a room's teacher's page, on its own or in a notebook, and fills the room with guests."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.support.lab import AXE, Lab, jupyterlab


def start_class_server(folder, port=0):
    """Runs ``fugo-edu class`` on loopback, and gives its process and the teacher's link."""
    command = [sys.executable, "-m", "fugo_edu", "class", "--host", "127.0.0.1", "--no-browser"]
    command += ["--port", str(port), "--lang", "en", "--dir", str(folder)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
    links = (re.search(r"http\S+/teacher\S+", line) for line in process.stdout)
    return process, next(filter(None, links))[0]


@contextmanager
def class_server(folder):
    process, link = start_class_server(folder)
    with process:
        try:
            yield link
        finally:
            process.terminate()


@contextmanager
def standalone(browser, folder):
    with class_server(folder) as link, browser.new_context() as context:
        yield Teacher.open(context, link), None


@contextmanager
def in_jupyter(browser, folder):
    with jupyterlab(folder, base_url="/user/teacher/", classroom=True) as server:
        lab = Lab(server, browser)
        yield Teacher(lab.open("from fugo_edu.widgets import Classroom\nClassroom()").run()), server
        lab.close()


def page_violations(page):
    """What axe finds on a page of our own. In a notebook, use ``Lab.violations``."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(
        """async () => {
            for (const animation of document.getAnimations())
                if (animation.effect.getTiming().iterations === 1) animation.finish();
            const {violations} = await axe.run({rules: {"target-size": {enabled: true}}});
            return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.html.slice(0, 150)}`
                + ` ${n.failureSummary}`));
        }"""
    )


class Teacher:
    """``root`` is the ``.fg`` element: ``page.locator(".fg")``, or what ``Lab.run`` returns."""

    def __init__(self, root):
        self.root, self.page = root, root.page
        expect(root.locator(".fg-link")).to_be_attached()

    @classmethod
    def open(cls, context, link):
        page = context.new_page()
        page.goto(link)
        return cls(page.locator(".fg"))

    @property
    def link(self):
        """The students' link."""
        return self.root.locator(".fg-link").text_content()

    def button(self, action, within=None):
        return (within or self.root).locator(f'[data-action="{action}"]:visible').first

    def press(self, action, within=None):
        self.button(action, within).click()

    def confirm(self, action):
        self.press(action)
        self.press("confirm")

    def tab(self, name):
        self.press(f"tab-{name}")

    def field(self, name):
        return self.root.locator(f'[name="{name}"]')

    def table(self, number):
        return self.root.locator(f'[data-table="{number}"]')

    def student(self, name, within=None):
        return (within or self.root).locator(f'[data-student][title="{name}"]')

    def wait_for_students(self, count):
        expect(self.root.locator("[data-joined]")).to_have_attribute("data-joined", str(count))

    def deal(self):
        self.tab("class")
        self.press("deal")
        expect(self.table(1)).to_have_attribute("data-state", "playing")

    def move(self, name, table):
        self.student(name).click()
        self.press(f"move-to-{table}")
        expect(self.student(name, self.table(table))).to_have_attribute("aria-pressed", "false")

    def send_exit_check(self, lesson):
        self.tab("questions")
        self.field("lesson").select_option(str(lesson))
        parts = self.field("part")
        parts.select_option(index=parts.locator("option").count() - 1)
        self.press("ask-lesson")
        expect(self.button("close-poll")).to_be_visible()

    def wait_for_answers(self, count):
        expect(self.root.locator("[data-answered]")).to_have_attribute("data-answered", str(count))

    def download(self, action="download"):
        """Presses the button on show, and returns the file's bytes."""
        dialog = self.root.locator("dialog[open]")
        with self.page.expect_download() as started:
            self.press(action, dialog if dialog.count() else None)
        return Path(started.value.path()).read_bytes()

    def open_projector(self):
        with self.page.context.expect_page() as opened:
            self.press("open-projector")
        opened.value.wait_for_load_state()
        self.page.bring_to_front()  # a tab in the background draws one frame a second
        return opened.value


class Crowd:
    """Students who have a socket each and no page, so that a whole class is cheap."""

    def __init__(self, context, link):
        self._page = context.new_page()
        self._page.goto(link)
        self._page.evaluate("window.crowd = {}")

    def join(self, *names):
        self._page.evaluate(
            """async names => { for (const name of names) {
                const socket = new WebSocket(location.href.replace("http", "ws") + "/socket");
                const guest = crowd[name] = {socket};
                guest.ask = message => new Promise(resolve => {
                    guest.hear = resolve;
                    socket.send(JSON.stringify({id: 1, ...message}));
                });
                socket.onmessage = ({data}) => {
                    const frame = JSON.parse(data);
                    if (frame.scene) guest.viewState = frame.scene;
                    else guest.hear(frame);
                };
                await new Promise(resolve => socket.onopen = resolve);
                socket.send(JSON.stringify({role: "student", lang: "en", key: ""}));
                const {error} = await guest.ask({type: "join", name});
                if (error) throw new Error(error);
            } }""",
            names,
        )

    def answer(self, name, response, *, poll=1, index=0):
        message = {"type": "answer", "poll": poll, "index": index, "response": response}
        reply = self._page.evaluate("([name, m]) => crowd[name].ask(m)", [name, message])
        assert "reply" in reply, reply

    def leave(self, name):
        self._page.evaluate("name => crowd[name].socket.close()", name)

    def expect(self, name, condition):
        """Waits until JavaScript about ``viewState``, as this student was sent it, is true."""
        self._page.wait_for_function(
            f"name => {{ const {{viewState}} = crowd[name]; return {condition} }}",
            arg=name,
            polling=50,
        )
