"""Class rooms inside a real Jupyter Server, on loopback."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from tornado.websocket import websocket_connect

from fugo_edu._base import InputError
from fugo_edu.widgets import Classroom
from tests.support.lab import Server, jupyterlab

BASE = "/user/a.b@school/"
FOR_ONE_RUN = "--ServerApp.jpserver_extensions=fugo_edu.classroom=True"
STRICT = ["--ServerApp.allow_unauthenticated_access=False"]


def fetch(server, path, body=None, *, as_owner=False, headers=None):
    address = urlsplit(server.url)
    headers = (headers or {}) | ({"Authorization": f"token {server.token}"} if as_owner else {})
    connection = HTTPConnection(address.netloc, timeout=60)
    try:
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, f"{address.path}/{path}", data, headers)
        response = connection.getresponse()
        return response.status, response.read().decode(errors="replace")
    finally:
        connection.close()


def open_room(server, name="", lang="en"):
    status, text = fetch(server, "fugo_edu/room", {"name": name, "lang": lang}, as_owner=True)
    assert status in (200, 400), text
    return json.loads(text)


def last_activity(server):
    return json.loads(fetch(server, "api/status", as_owner=True)[1])["last_activity"]


def refuses_guests(server, file):
    for route in ("lab", "api/kernels", "api/terminals", f"api/contents/{file}", f"files/{file}"):
        assert fetch(server, route, as_owner=True)[0] == 200, route
        assert fetch(server, route)[0] in (302, 403), route  # 302 leads to the login page
    for headers in ({"Cookie": "_xsrf=a", "X-XSRFToken": "a"}, {}):
        for route in ("fugo_edu/room", "api/kernels"):
            assert fetch(server, route, {"name": "", "lang": "en"}, headers=headers)[0] == 403


class Page:
    async def open(self, server, room, role, key=""):
        link = f"ws://{urlsplit(server.url).netloc}{room['room']}"
        self.socket = await websocket_connect(f"{link}/socket")
        hello = {"role": role, "lang": "en", "key": key, "link": link}
        await self.socket.write_message(json.dumps(hello))
        await self.hear()
        return self

    async def hear(self):
        frame = json.loads(await asyncio.wait_for(self.socket.read_message(), 60))
        if "scene" in frame:
            self.view_state = frame["scene"]
        return frame

    async def ask(self, kind, **content):
        await self.socket.write_message(json.dumps({"id": 1, "type": kind, **content}))
        while "id" not in (frame := await self.hear()):
            pass
        assert "reply" in frame, frame
        return frame["reply"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("jupyter")
    with jupyterlab(home, base_url=BASE, classroom=True, options=STRICT) as running:
        yield running


@pytest.mark.slow
def test_it_is_off_until_enabled(tmp_path):
    with jupyterlab(tmp_path) as plain:
        assert fetch(plain, "fugo_edu/room", {"name": "", "lang": "en"}, as_owner=True)[0] == 404
        assert fetch(plain, "class/static/student.js", as_owner=True)[0] == 404
        assert list(plain.root.iterdir()) == []


@pytest.mark.slow
def test_a_name_gives_the_same_room_and_a_bad_one_is_explained(server):
    room = open_room(server, "2B")
    assert room["room"].startswith(f"{BASE}class/")
    assert open_room(server, "２ｂ") == room != open_room(server, "2C")
    assert "40文字" in open_room(server, "x" * 41, "ja")["refusal"]
    assert "name" in open_room(server, 7)["refusal"]


@pytest.mark.slow
def test_guests_reach_the_room_and_nothing_of_jupyter(server):
    room = open_room(server)
    path = room["room"].removeprefix(BASE)
    for page in (path, f"{path}/teacher", "class/static/student.js", "class/static/teacher.css"):
        status, text = fetch(server, page)
        assert status == 200
        assert server.token not in text
        assert room["key"] not in text

    saved = f"fugo_edu_rooms/class-{path.split('/')[-1]}.sqlite"
    assert (server.root / saved).exists()
    refuses_guests(server, saved)


@pytest.mark.slow
def test_a_game_counts_as_activity_and_outlives_a_clean_stop(loop, tmp_path):
    async def play(server):
        before = last_activity(server)
        student = await Page().open(server, room, "student")
        token = (await student.ask("join", name="Ne"))["token"]
        assert last_activity(server) > before
        teacher = await Page().open(server, room, "teacher", room["key"])
        await teacher.ask("room_play", changes={"pace": 0})
        await teacher.ask("room_deal", table=None)
        while not (game := student.view_state["game"]) or game["snapshot"]["turn"] != 0:
            await student.hear()
        await student.ask("hint", revision=game["snapshot"]["revision"])

        workers = psutil.Process(server.process.pid).children()
        assert any("spawn_main" in " ".join(worker.cmdline()) for worker in workers)
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        assert psutil.wait_procs(workers, timeout=30)[1] == []
        return token, game["snapshot"]["hand"]

    with jupyterlab(tmp_path, classroom=True) as first:
        room = open_room(first)
        token, hand = loop.run_until_complete(play(first))
    for trouble in ("Traceback", "leaked", "Warning"):
        assert trouble not in first.log.read_text("utf-8")

    # The student is back before the teacher's notebook is.
    with jupyterlab(tmp_path, options=[FOR_ONE_RUN]) as second:
        student = loop.run_until_complete(Page().open(second, room, "student", token))
        assert student.view_state["game"]["snapshot"]["hand"] == hand


@pytest.mark.slow
def test_the_command_enables_it_beside_the_other_extensions(tmp_path):
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR")
    env = os.environ | {name: str(tmp_path / name) for name in folders}
    launch = [sys.executable, "-m", "fugo_edu", "--no-browser", "--dir", str(tmp_path / "work")]
    with subprocess.Popen(launch, env=env, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            address = urlsplit(next(line for line in process.stdout if "http" in line).strip())
            token = address.query.removeprefix("token=")
            server = Server(tmp_path, f"http://{address.netloc}", token, process)
            assert fetch(server, open_room(server)["room"].lstrip("/"))[0] == 200
            assert fetch(server, "lsp/status", as_owner=True)[0] == 200
            refuses_guests(server, "notebooks/classroom.ipynb")
        finally:
            process.terminate()


def test_the_widget_holds_only_a_name_and_a_language():
    widget = Classroom("2B", lang="ja")
    assert repr(widget) == "Classroom(name='2B', lang='ja')"
    assert "セルを実行" in widget._repr_mimebundle_()[0]["text/html"]
    with pytest.raises(InputError, match="text in quotes"):
        Classroom(2)
