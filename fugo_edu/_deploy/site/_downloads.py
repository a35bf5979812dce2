"""Downloads the pinned wheels and Pyodide, checks them, and keeps them for the next build."""

import hashlib
import urllib.request
from collections.abc import Callable, Mapping
from http.client import HTTPException
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from ..._base import InputError, write_whole
from ..._i18n import Phrase
from ._tools import PINS, module, run

_PATIENCE_SECONDS = 60

Fetch = Callable[[list[str], Path], None]


def wheels(cache: Path) -> list[Path]:
    return _cached(PINS["wheels"], cache / "wheels", _with_pip)


def pyodide(cache: Path) -> list[Path]:
    pins = PINS["pyodide"]
    return _cached(pins["files"], cache / f"pyodide-{pins['version']}", _from_release)


def _cached(digests: Mapping[str, str], folder: Path, fetch: Fetch) -> list[Path]:
    if wanted := [name for name in digests if _digest(folder / name) != digests[name]]:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="fugo-edu-") as scratch:
            fetch(wanted, Path(scratch))
            for name in wanted:
                if _digest(Path(scratch, name)) != digests[name]:
                    raise InputError(Phrase("site.wrong_download", name=name))
                write_whole(folder / name, Path(scratch, name).read_bytes())
    return [folder / name for name in digests]


def _digest(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _with_pip(names: list[str], folder: Path) -> None:
    python = PINS["pyodide"]["info"]["python"]
    only_pure = ["--only-binary=:all:", "--platform=any", f"--python-version={python}"]
    pinned = ["==".join(name.split("-")[:2]) for name in names]
    command = [*module("pip"), "download", "--no-deps", "--no-input", f"--dest={folder}"]
    run([*command, "--disable-pip-version-check", *only_pure, *pinned], None, "site.pip_failed")


def _from_release(names: list[str], folder: Path) -> None:
    for name in names:
        address = f"{_release()}/{name}"
        try:
            with urllib.request.urlopen(address, timeout=_PATIENCE_SECONDS) as reply:
                content = reply.read()
        except (OSError, HTTPException) as error:
            raise InputError(Phrase("site.pyodide_failed", address=address, cause=error)) from error
        (folder / name).write_bytes(content)


def _release() -> str:
    """Where JupyterLite itself would load Pyodide from."""
    return str(import_module("jupyterlite_pyodide_kernel.constants").PYODIDE_CDN_URL)
