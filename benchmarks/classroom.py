"""Measures ``fugo-edu class`` on loopback, with students who play at a human pace.

A move's time runs from its being sent until everyone at that table has the update. The students
are in this process, so it includes their wait for the processor. Memory is the resident size of
the server and its workers added up, which counts shared pages more than once.
It measures the fugo_edu that is installed.
"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil
from tornado.websocket import websocket_connect

from fugo_edu.classroom.server import RoomStore

CLASS_SIZE = 40
TARGET_MS = {40: 50, 400: 150}
TARGET_MB = {400: 300}
THINKING_SECONDS = (1, 3)
HEARTBEAT_SECONDS = 5

Json = dict[str, Any]


class Page:
    def __init__(self) -> None:
        self.view_state: Json = {}
        self.changed = asyncio.Event()
        self.heard: dict[int, float] = {}  # when each revision arrived
        self._pending: dict[int, asyncio.Future[Json]] = {}

    async def open(self, link: str, role: str, key: str = "") -> "Page":
        address = link.replace("http", "ws", 1) + "/socket"
        self.socket = await websocket_connect(address, on_message_callback=self._hear)
        hello = {"role": role, "lang": "ja", "key": key, "link": link}
        await self.socket.write_message(json.dumps(hello))
        await self.changed.wait()
        return self

    def _hear(self, text: str | bytes | None) -> None:
        frame = json.loads(text or '{"dismissed": "The server closed a socket."}')
        if "scene" in frame:
            self.view_state = frame["scene"]
            if self.view_state.get("game"):
                self.heard.setdefault(self.game["revision"], perf_counter())
            self.changed.set()
        for number in [*self._pending] if "dismissed" in frame else [frame.get("id")]:
            if number in self._pending and not self._pending[number].done():
                self._pending[number].set_result(frame)

    @property
    def game(self) -> Json:
        return self.view_state["game"]["snapshot"]  # type: ignore[no-any-return]

    async def ask(self, kind: str, **content: object) -> Json:
        number = len(self._pending)
        self._pending[number] = asyncio.get_running_loop().create_future()
        await self.socket.write_message(json.dumps({"id": number, "type": kind, **content}))
        answer = await self._pending[number]
        if "reply" not in answer:
            raise RuntimeError(f"{kind} was refused: {answer}")
        return answer["reply"]  # type: ignore[no-any-return]


Sent = tuple[float, int, list[Page]]  # when, the revision that it answered, and the table


async def play(student: Page, table: list[Page], rng: Random, sent: list[Sent]) -> None:
    """Each turn takes a hint and taps its cards one by one, which is more than most would ask."""
    while True:
        student.changed.clear()
        shown = student.game
        revision = shown["revision"]
        if shown["results"] and student is table[0]:
            await asyncio.sleep(THINKING_SECONDS[1])
            await student.ask("next_deal", revision=revision)
        elif shown["turn"] == shown["seat"]:
            cards = (await student.ask("hint", revision=revision))["cards"]
            pause = rng.uniform(*THINKING_SECONDS) / (len(cards) + 1)
            for count in range(1, len(cards) + 1):
                await asyncio.sleep(pause)
                await student.ask("probe", revision=revision, move=" ".join(cards[:count]))
            await asyncio.sleep(pause)
            sent.append((perf_counter(), revision, table))
            await student.ask("move", revision=revision, move=" ".join(cards) or "pass")
        else:
            await student.changed.wait()


async def beat(page: Page, rng: Random) -> None:
    await asyncio.sleep(rng.uniform(0, HEARTBEAT_SECONDS))
    while True:
        await page.ask("ping")
        await asyncio.sleep(HEARTBEAT_SECONDS)


async def seat_class(link: str, key: str, game: str) -> tuple[list[Page], list[list[Page]]]:
    """The teacher's page and projector, and the tables. A few seats are left for bots."""
    teacher = await Page().open(link, "teacher", key)
    projector = await Page().open(link, "projector", teacher.view_state["projectorKey"])
    students = await asyncio.gather(*(Page().open(link, "student") for _ in range(CLASS_SIZE)))
    await asyncio.gather(*(page.ask("join", number=n) for n, page in enumerate(students, 1)))
    rules = teacher.view_state["games"][game]["rules"]
    await teacher.ask("room_setup", changes={"game": game, "rules": rules, "size": 6})
    await teacher.ask("room_play", changes={"may_deal": True})
    await teacher.ask("room_project", show="table", index=0)
    await teacher.ask("room_deal", table=None)
    tables: dict[int, list[Page]] = {}
    for student in students:
        await student.ask("ping")
        tables.setdefault(student.view_state["table"], []).append(student)
    return [teacher, projector], list(tables.values())


async def measure(server: psutil.Process, rooms: list[tuple[str, str]], options: Any) -> bool:
    watchers, tables, rng = [], [], Random(0)
    for link, key in rooms:
        own, seated = await seat_class(link, key, options.game)
        watchers += own
        tables += seated
    sent: list[Sent] = []
    work = [play(student, table, rng, sent) for table in tables for student in table]
    work += [beat(page, rng) for pages in (watchers, *tables) for page in pages]
    tasks = [asyncio.create_task(job) for job in work]
    megabytes, began, busy = 0.0, perf_counter(), sum(server.cpu_times()[:2])
    while perf_counter() - began < options.seconds:
        for failed in (await asyncio.wait(tasks, timeout=1))[0]:
            failed.result()
        family = [server, *server.children(recursive=True)]
        megabytes = max(megabytes, sum(process.memory_info().rss for process in family) / 1e6)
    load = (sum(server.cpu_times()[:2]) - busy) / (perf_counter() - began)
    for task in tasks:
        task.cancel()
    # A move still on its way is waited for, so that the slowest are not left out.
    await asyncio.gather(*(page.ask("log") for table in tables for page in table))
    await asyncio.gather(*(page.ask("log") for table in tables for page in table))
    times = sorted(1000 * (max(arrival(p, n) for p in table) - at) for at, n, table in sent)
    return report(len(rooms) * CLASS_SIZE, options.game, times, megabytes, load)


def arrival(page: Page, revision: int) -> float:
    return next(at for later, at in page.heard.items() if later > revision)


def report(students: int, game: str, times: list[float], megabytes: float, load: float) -> bool:
    if not times:
        sys.exit("Nobody had moved yet. Give it more --seconds.")
    median, slow = (times[ceil(share * len(times)) - 1] for share in (0.5, 0.95))
    print(f"{students} students, {game}: {len(times)} moves, server at {load:.0%} of a core")
    figures = [
        (f"median {median:.1f} ms, worst {times[-1]:.0f} ms, 95%", slow, "ms", TARGET_MS),
        ("peak memory", megabytes, "MB", TARGET_MB),
    ]
    for name, value, unit, targets in figures:
        verdict = "met" if value <= targets.get(students, value) else "MISSED"
        target = f"; target {targets[students]} {unit}: {verdict}" if students in targets else ""
        print(f"  {name} {value:.1f} {unit}{target}", flush=True)
    return all(value <= targets.get(students, value) for _, value, _, targets in figures)


@contextmanager
def serving(count: int) -> Iterator[tuple[psutil.Process, list[tuple[str, str]]]]:
    """The command serves every room in its folder, so the others are made beforehand."""
    with TemporaryDirectory() as folder:
        store = RoomStore(Path(folder))
        rooms = [store.room_named(str(number)).room for number in range(count)]
        store.close()
        command = [sys.executable, "-m", "fugo_edu", "class", "--host", "127.0.0.1", "--port", "0"]
        command += ["--no-browser", "--dir", folder, "--room", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                links = (re.search(r"http://[\d.:]+", line) for line in server.stdout or ())
                origin = next(found[0] for found in links if found)
                yield (
                    psutil.Process(server.pid),
                    [(f"{origin}/{r.id}", r.teacher_key) for r in rooms],
                )
            finally:
                server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--students", type=int, choices=list(TARGET_MS), help="default: both")
    add("--game", choices=["genso", "zhengfen"], default="genso")
    add("--seconds", type=int, choices=range(5, 601), default=60, metavar="5..600")
    options = parser.parse_args()
    met = []
    for students in [options.students] if options.students else TARGET_MS:
        with serving(students // CLASS_SIZE) as (server, rooms):
            bounded = asyncio.wait_for(measure(server, rooms, options), options.seconds + 120)
            met.append(asyncio.run(bounded))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
