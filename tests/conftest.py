"""A fresh start for every test, and the fixtures of a class room on loopback."""

import asyncio
import logging
import os
import random
import secrets
import time
from datetime import timedelta
from types import SimpleNamespace

import pytest

from fugo_edu._i18n import Default
from fugo_edu.classroom.model import limits
from fugo_edu.classroom.server import _live_room
from fugo_edu.classroom.server._bot_pool import _Workers
from fugo_edu.classroom.store._database import Database
from fugo_edu.widgets import _language
from tests.support.room import MONDAY, Class

collect_ignore = ["hosts"]  # slow, and need tools of their own: see scripts/check_hosts.py


@pytest.fixture(autouse=True)
def _fresh_start(tmp_path, monkeypatch):
    """Each test speaks English and saves its games into a folder of its own."""
    monkeypatch.chdir(tmp_path)
    yield
    Default.lang, Default.is_set = "en", False
    _language._followers.clear()


@pytest.fixture
def loop():
    """A new event loop, which is the current one whatever earlier tests have left."""
    running = asyncio.events._get_running_loop()  # Playwright leaves its own marked as running
    asyncio.events._set_running_loop(None)
    with asyncio.Runner() as runner:
        yield runner.get_loop()
    asyncio.events._set_running_loop(running)


@pytest.fixture
def clock(monkeypatch):
    """It stands still until a test moves it, so a slow machine changes no result."""
    clock, start = SimpleNamespace(ahead=0), time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: start + clock.ahead)
    return clock


@pytest.fixture
def limited(loop, clock, tmp_path, monkeypatch, caplog):
    """A class with the real limits. Bots think in this process, and no save waits for the disk."""

    async def think_here(self, work, *values):
        return work(*values)

    monkeypatch.setattr(_Workers, "run", think_here)
    monkeypatch.setattr(os, "fsync", lambda file: None)
    monkeypatch.setattr(Database, "durability", "OFF")
    monkeypatch.setattr(_live_room, "wall_clock", lambda: MONDAY + timedelta(seconds=clock.ahead))
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)
    opened = Class(loop, tmp_path / "rooms", clock)
    yield opened
    opened.stop()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def lesson(monkeypatch, request):
    """The same, for tests that act faster than people."""
    for name in ("MESSAGE_BURST", "VISITOR_MESSAGE_BURST"):
        monkeypatch.setattr(limits, name, 1_000_000)
    return request.getfixturevalue("limited")
