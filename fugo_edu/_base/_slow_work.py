"""Lets a host that serves many students move slow work, such as a simulation, to a worker.

Elsewhere ``run_slow`` is a plain call. Inside ``deferring`` it raises ``SlowWork``; the host then
runs that, and handles the same message again with the result. So call it before changing anything.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar, cast

T = TypeVar("T")

_results: ContextVar[Iterator[object] | None] = ContextVar("results", default=None)


class SlowWork(Exception):
    """``is_long`` means seconds, which no move in a game should have to wait behind."""

    def __init__(self, work: Callable[[], object], is_long: bool) -> None:
        self.work, self.is_long = work, is_long


def run_slow(function: Callable[..., T], *values: Any, is_long: bool = False) -> T:
    """``function(*values)``. All of them must be fit to pickle."""
    if (results := _results.get()) is None:
        return function(*values)
    for result in results:
        return cast(T, result)
    raise SlowWork(partial(function, *values), is_long)


@contextmanager
def deferring(results: Sequence[object]) -> Iterator[None]:
    """``results`` are those of the ``SlowWork`` that this message has raised so far."""
    token = _results.set(iter(results))
    try:
        yield
    finally:
        _results.reset(token)
