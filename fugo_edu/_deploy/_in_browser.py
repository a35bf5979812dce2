"""Patches the static site's kernel, before any cell runs, to behave like an ordinary one."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any


def prepare() -> None:
    _send_none_as_null()
    # plotly shows a figure only if it finds nbformat, and then reads nothing but the version.
    # The real one would bring in a compiled package.
    vars(sys.modules.setdefault("nbformat", ModuleType("nbformat"))).setdefault("__version__", "5")


def _send_none_as_null() -> None:
    """Send None as null, which the widgets test for. Pyodide would send undefined."""
    null = import_module("pyodide.ffi").jsnull
    comm = import_module("pyodide_kernel.comm").Comm
    publish = comm.publish_msg

    def with_nulls(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: with_nulls(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [with_nulls(item) for item in value]
        return null if value is None else value

    def publish_msg(self: Any, kind: str, data: Any = None, *more: Any, **keys: Any) -> None:
        publish(self, kind, with_nulls(data or {}), *more, **keys)

    comm.publish_msg = publish_msg
