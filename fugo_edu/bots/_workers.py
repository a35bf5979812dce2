"""Shares a simulation's deals among an executor's workers."""

import marshal
import pickle
import sys
from collections.abc import Callable, Generator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from .._base import InputError, quote
from .._i18n import Phrase
from ._plan import Plan, Row
from ._play_out import Bot

if TYPE_CHECKING:
    from concurrent.futures import Executor

_LARGEST_BATCH = 20  # an interrupted run waits for the batches that have begun

Batches = Generator[list[Row], None, None]


def batches(plan: Plan, deals: int, executor: "Executor | None") -> Batches:
    """Rows in the order of their deals. Closing this cancels the work not yet begun."""
    if executor is None:
        return (plan.play(range(number, number + 1)) for number in range(deals))
    if isinstance(executor, type) or not callable(getattr(executor, "submit", None)):
        raise InputError(Phrase("simulation.not_an_executor", value=quote(executor)))
    if not _is_process_pool(executor):
        return _shared_out(plan.play, deals, executor)
    parcels = [_Parcel.pack(name, bot) for name, bot in plan.bots]
    return _shared_out(partial(_play_parcels, plan._replace(bots=()), parcels), deals, executor)


def _shared_out(play: Callable[[range], list[Row]], deals: int, executor: "Executor") -> Batches:
    size = max(1, min(_LARGEST_BATCH, deals // 100))
    futures = []
    try:
        for first in range(0, deals, size):
            futures.append(executor.submit(play, range(first, min(first + size, deals))))
        for future in futures:
            yield future.result()
    finally:
        for future in futures:
            future.cancel()


def _is_process_pool(executor: object) -> bool:
    module = sys.modules.get("concurrent.futures.process")  # a browser's Python cannot import it
    return module is not None and isinstance(executor, module.ProcessPoolExecutor)


class _Parcel(NamedTuple):
    """A bot on its way to another process. Left to the pool, a failure would break the pool."""

    name: str
    pickled: bytes
    code: bytes

    @classmethod
    def pack(cls, name: str, bot: Bot) -> "_Parcel":
        try:
            return cls(name, pickle.dumps(bot), marshal.dumps(getattr(bot, "__code__", None)))
        except Exception as error:
            raise InputError(Phrase("simulation.cannot_send", bot=name)) from error

    def unpack(self) -> tuple[str, Bot]:
        try:
            bot = pickle.loads(self.pickled)
        except Exception as error:
            raise InputError(Phrase("simulation.not_received", bot=self.name)) from error
        # A function travels by name, so a worker may hold the one from before a cell was edited.
        if getattr(bot, "__code__", None) != marshal.loads(self.code):
            raise InputError(Phrase("simulation.outdated", bot=self.name))
        return self.name, bot


def _play_parcels(plan: Plan, parcels: list[_Parcel], numbers: range) -> list[Row]:
    return plan._replace(bots=tuple(parcel.unpack() for parcel in parcels)).play(numbers)
