"""Drives a room's teacher's page, on its own or in a notebook, and fills the room with guests."""

import re
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from fugo_edu.classroom.store import StoredRoom
from tests.support.lab import AXE, Lab, jupyterlab
from tests.support.lesson import finish, is_waiting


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


def stored_room(folder):
    """The folder's only class, as it is on the disk. It reads a copy, since a server locks it."""
    [path] = folder.glob("class-*.sqlite")
    with TemporaryDirectory() as copies:
        for part in sorted(folder.glob(f"{path.name}*")):
            shutil.copy(part, copies)
        with closing(StoredRoom(Path(copies, path.name))) as stored:
            return stored.room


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


# Opens a socket, says hello, and resolves once the first view state has come.
_CONNECT = """(link, hello) => new Promise((connected, refused) => {
    const socket = new WebSocket(link.replace("http", "ws") + "/socket");
    const waiting = [];
    const end = {socket, blocks: {}, ask: message => new Promise(resolve => {
        socket.send(JSON.stringify({id: waiting.push(resolve), ...message}));
    })};
    socket.onopen = () => socket.send(JSON.stringify({lang: "en", link, ...hello}));
    socket.onmessage = ({data}) => {
        const frame = JSON.parse(data);
        Object.assign(end.blocks, frame.blocks);
        if (frame.scene) end.viewState = frame.scene, connected(end);
        else if (frame.dismissed) refused(new Error(end.dismissed = frame.dismissed));
        else waiting[frame.id - 1](frame);
    };
})"""


def _reply(answer):
    assert "reply" in answer, answer
    return answer["reply"]


class Teacher:
    """``root`` is the ``.fg`` element: ``page.locator(".fg")``, or what ``Lab.run`` returns."""

    def __init__(self, root):
        self.root, self.page = root, root.page
        expect(root.locator(".fg-desk-top")).to_be_attached()

    @classmethod
    def open(cls, context, link):
        page = context.new_page()
        page.goto(link)
        return cls(page.locator(".fg"))

    @property
    def link(self):
        """The students' link."""
        return self.root.locator(".fg-home .fg-link").text_content()

    def ask(self, kind, /, **content):
        """Sets a scene without pressing anything, on a socket of its own. Not in a notebook."""
        send = f"""async message => {{
            const link = location.origin + location.pathname.replace("/teacher", "");
            const {{key}} = history.state, utcOffset = -new Date().getTimezoneOffset();
            window.desks ??= {{}};
            desks[link] ??= await ({_CONNECT})(link, {{role: "teacher", key, utcOffset}});
            return desks[link].ask(message);
        }}"""
        return _reply(self.page.evaluate(send, {"type": kind, **content}))

    def button(self, action, within=None):
        return (within or self.root).locator(f'[data-action="{action}"]:visible').first

    def press(self, action, within=None):
        self.button(action, within).click()

    def confirm(self, action):
        self.press(action)
        self.press("confirm")

    def tab(self, name):
        """One of now, tables, students, marks and classes."""
        self.press(f"tab-{name}")

    def field(self, name):
        return self.root.locator(f'[name="{name}"]')

    def choose_file(self, action, *files):
        """Presses the button, and chooses each ``(name, type, bytes)``."""
        with self.page.expect_file_chooser() as chooser:
            self.press(action)
        named = [dict(zip(("name", "mimeType", "buffer"), file, strict=True)) for file in files]
        chooser.value.set_files(named)

    def expect_class(self, name):
        expect(self.root.locator("h1")).to_have_text(name)

    def new_class(self, name):
        self.tab("classes")
        self.field("new-class").fill(name)
        self.press("new-class")
        self.expect_class(name)

    def switch(self, name):
        self.tab("classes")
        named = self.page.get_by_text(name, exact=True)
        self.root.locator(".fg-class-card:visible", has=named).click()
        self.expect_class(name)

    def table(self, number):
        return self.root.locator(f'[data-table="{number}"]')

    def student(self, name, within=None):
        return (within or self.root).locator(f'[data-student][title="{name}"]')

    def wait_for_students(self, count):
        """Those who have been here today. It works on every tab."""
        here = self.root.locator("[data-here-today]")
        expect(here).to_have_attribute("data-here-today", str(count))

    def deal(self):
        self.tab("tables")
        self.press("deal")
        expect(self.table(1)).to_have_attribute("data-state", "playing")

    def move(self, name, table):
        self.student(name).click()
        self.press(f"move-to-{table}")
        expect(self.student(name, self.table(table))).to_have_attribute("aria-pressed", "false")

    def home(self):
        self.tab("now")
        if self.root.locator(".fg-home").is_hidden():
            self.press("back")

    def pick(self, what):
        self.home()
        self.press(f"pick-{what}")

    def send_picked(self, kind):
        """Gives the set's number."""
        self.press(f"ask-{kind}")
        expect(self.button("close-poll")).to_be_visible()
        return int(self.root.locator(".fg-answer-set").get_attribute("data-poll"))

    def save_set(self, text, name=""):
        self.home()
        self.press("new-set")
        self.field("set-name").fill(name)
        self.field("questions").fill(text)
        self.press("check-set")
        self.press("save-set")
        expect(self.button("ask-set")).to_be_visible()

    def send(self, text, name=""):
        self.save_set(text, name)
        return self.send_picked("set")

    def send_drill(self, kind, among=None):
        self.pick(f"drill-{kind}")
        if among:
            self.field("among").select_option(among)
        return self.send_picked("drill")

    def send_topic(self, topic):
        self.pick(f"topic-{topic}")
        return self.send_picked("topic")

    def send_beats(self):
        """What beats sulfur, among the first 20."""
        self.pick("beats")
        return self.send_picked("beats")

    def send_exit_check(self, lesson):
        self.pick("lesson")
        self.field("lesson").select_option(str(lesson))
        parts = self.field("part")
        parts.select_option(index=parts.locator("option").count() - 1)
        return self.send_picked("lesson")

    def start_lesson(self, name):
        """As the menu names it: ``ours-3``, or ``own-1``."""
        self.home()
        self.field("whole-lesson").select_option(name)
        self.press("start-lesson")
        expect(self.button("close-lesson")).to_be_visible()

    def task(self, label):
        """Its line beside a lesson's grid, which this turns to."""
        self.press(f"part-{label[0]}")
        return self.root.locator(f'.fg-part-tasks [data-task="{label}"]')

    def close_set(self):
        self.tab("now")
        if self.root.locator(".fg-home").is_visible():
            self.press("see-answers")
        self.press("close-poll")
        expect(self.button("reopen")).to_be_visible()

    def wait_for_answers(self, count):
        """To the question on show, which this turns to."""
        self.press("view-question")
        answered = self.root.locator(".fg-tally strong[data-answered]")
        expect(answered).to_have_attribute("data-answered", str(count))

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
        """By nicknames, or by numbers on the class list."""
        self._page.evaluate(
            f"""async names => {{ for (const name of names) {{
                crowd[name] = await ({_CONNECT})(location.href, {{role: "student", key: ""}});
                const who = typeof name === "number" ? {{number: name}} : {{name}};
                const {{error}} = await crowd[name].ask({{type: "join", ...who}});
                if (error) throw new Error(error);
            }} }}""",
            names,
        )

    def ask(self, name, kind, /, **content):
        message = {"type": kind, **content}
        return _reply(self._page.evaluate("([name, m]) => crowd[name].ask(m)", [name, message]))

    def answer(self, name, response, *, poll=1, index=0):
        self.ask(name, "answer", poll=poll, index=index, response=response)

    def view_state(self, name):
        """The latest that this student was sent."""
        return self._page.evaluate("name => crowd[name].viewState", name)

    def blocks(self, name):
        """Those on this student's screen in a lesson, by id."""
        shown = "name => crowd[name].viewState.lesson.blocks.map(id => crowd[name].blocks[id])"
        return {block["id"]: block for block in self._page.evaluate(shown, name)}

    def work(self, name, *, until=None, most=None, respond=lambda view: None):
        """Works through a lesson as far as the part ``until``, a hold, or ``most`` blocks.

        ``respond`` is given a block's view state, and may give the response, or a sketch's heights.
        """
        self.ask(name, "ping")  # whose reply follows any view state that was on its way
        while (lesson := self.view_state(name)["lesson"])["at"] != until and most != 0:
            following = lesson["parts"][lesson["at"] + 1 :]
            if waiting := [block for block in self.blocks(name).values() if is_waiting(block)]:
                self._finish(name, waiting[0], respond)
                most = most and most - 1
            elif following and following[0]["state"] != "held":
                self.ask(name, "lesson_go", part=lesson["at"] + 1)
            else:
                return

    def _finish(self, name, block, respond):
        def look():
            return self.blocks(name)[block["id"]]["viewState"]

        def ask(kind, **content):
            if kind in ("set", "quiz_answer") and (given := respond(look())):
                content |= {"changes": {"heights": given}} if kind == "set" else {"response": given}
            self.ask(name, kind, block=block["id"], student=block["student"], **content)

        finish(look, ask)

    def leave(self, name):
        self._page.evaluate("name => crowd[name].socket.close()", name)

    def expect(self, name, condition):
        """Waits until JavaScript about ``viewState``, as this student was sent it, is true."""
        self._page.wait_for_function(
            f"name => {{ const {{viewState}} = crowd[name]; return {condition} }}",
            arg=name,
            polling=50,
        )
