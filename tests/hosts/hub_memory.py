"""Measures what a student and a class room need behind JupyterHub.

Run it as a module, with the Python that scripts/check_hosts.py makes. Resident size counts
pages that processes share once for each. Unique size is what one more such process costs.
"""

import asyncio
import os
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import expect

from benchmarks._classroom.load import measure
from tests.browser.teacher import stored_room
from tests.hosts.hub import jupyterhub, log_in
from tests.hosts.lesson_one import LESSON, STARTING, teach
from tests.support.lab import chromium

ROOT = Path(__file__).resolve().parents[2]


def report(name, processes):
    sizes = [process.memory_full_info() for process in processes]
    resident, unique = (sum(getattr(s, kind) for s in sizes) / 1e6 for kind in ("rss", "uss"))
    print(f"{name}: {resident:.0f} MB resident, {unique:.0f} MB unique", flush=True)


def server_of(hub, user):
    return next(p for p in hub.children() if p.environ().get("JUPYTERHUB_USER") == user)


def main(home):
    with jupyterhub(home) as (url, process):
        hub = psutil.Process(process.pid)
        report("Hub and proxy", [hub, *hub.children(recursive=True)])
        with chromium() as browser:
            teach(log_in(browser, url, "student", f"lessons/en/{LESSON.stem}.ipynb"), "en")
            student = server_of(hub, "student")
            report("A student's server", [student])
            report("Its kernel, after lesson 1 and a deal", student.children(recursive=True))
            page = log_in(browser, url, "teacher", "notebooks/classroom.ipynb")
            expect(page.locator(".fg-link")).to_be_attached(timeout=STARTING)
            link = page.locator(".fg-link").text_content()
        teacher = server_of(hub, "teacher")
        report("A teacher's server and kernel, room empty", [teacher, *teacher.children(True)])
        rooms = [(link, stored_room(home / "teacher/fugo_edu_rooms").teacher_key)]
        asyncio.run(measure(teacher, rooms, Namespace(game="genso", seconds=30)))
        report("The same, with the class playing", [teacher, *teacher.children(True)])


if __name__ == "__main__":
    tools = [str(Path(sys.executable).parent), str(ROOT / "build/hosts/node_modules/.bin")]
    os.environ["PATH"] = os.pathsep.join([*tools, os.environ["PATH"]])
    with TemporaryDirectory() as folder:
        main(Path(folder))
