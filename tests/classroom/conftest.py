import asyncio
import logging
import os
import random
import secrets
import time
from types import SimpleNamespace

import pytest

from fugo_edu.classroom.model import limits
from fugo_edu.classroom.server._bot_pool import BotPool
from tests.support.room import Class


@pytest.fixture
def loop():
    running = asyncio.events._get_running_loop()  # Playwright leaves its own marked as running
    asyncio.events._set_running_loop(None)
    loop = asyncio.new_event_loop()
    yield loop
    if tasks := asyncio.all_tasks(loop):
        for task in tasks:
            task.cancel()
        loop.run_until_complete(asyncio.wait(tasks))
    loop.run_until_complete(loop.shutdown_default_executor())
    loop.close()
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

    monkeypatch.setattr(BotPool, "_run", think_here)
    monkeypatch.setattr(os, "fsync", lambda file: None)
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
