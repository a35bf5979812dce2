"""Runs bots and hints in worker processes, so that they never block the server."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from types import ModuleType
from typing import Any, TypeVar

from ..._base import Json
from ..._climbing import View
from ..._session import BOTS, hint

T = TypeVar("T")
_WORKERS = 2


class BotPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def move(self, bot: str, view: View[Any]) -> str:
        return await self._run(_move, bot, view)

    async def hint(self, view: View[Any], lang: str) -> Json:
        return await self._run(hint, view, lang)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None

    async def _run(self, work: Callable[..., T], *values: object) -> T:
        try:
            # A forked worker would hold the server's sockets open.
            self._pool = self._pool or ProcessPoolExecutor(
                _WORKERS, multiprocessing.get_context("spawn"), _serve_parent
            )
            with _main_hidden(), _ctrl_c_held():
                thought = self._pool.submit(work, *values)
            return await asyncio.wrap_future(thought)
        except (BrokenExecutor, OSError):  # a worker was killed, or none can be started
            self._pool = None
            return await asyncio.to_thread(work, *values)


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A new worker imports the main script, which under Jupyter would load a whole server."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A new worker inherits this, or Ctrl+C would print its traceback while it is starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _move(bot: str, view: View[Any]) -> str:
    return str(BOTS[bot](view))


def _serve_parent() -> None:
    """A worker leaves Ctrl+C to the server, and ends with it even if that is killed."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    if sys.platform != "win32":
        os.nice(5)  # a person's move comes before a bot's thinking
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
