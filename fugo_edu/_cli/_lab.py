"""Plain ``fugo-edu``: opens JupyterLab on a working copy of the notebooks."""

import argparse
import os
import secrets
import socket
from collections.abc import Callable, Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from .._base import InputError
from .._deploy import LAB_EXTENSIONS, START, copy_missing, renew_unedited, retire_old_guides
from .._i18n import LANGUAGE_VARIABLE, Phrase, say
from ._arguments import folder, number, split

DEFAULT_FOLDER = "~/fugo_edu_notebooks"
_LOOPBACK = "127.0.0.1"
OPTIONS = {  # whether each takes a value
    "--dir": True,
    "--lang": True,
    "--port": True,
    "--no-browser": False,
    "--version": False,
    "--help": False,
}


def read(arguments: Sequence[str], known: Mapping[str, bool] = OPTIONS) -> argparse.Namespace:
    options = split(arguments, known)
    if options.port is not None:
        options.port = number("--port", options.port, 1, 65535)
    options.dir = folder(DEFAULT_FOLDER if options.dir is None else options.dir)
    return options


def run(options: argparse.Namespace) -> None:
    if options.help:
        print(say("command.help", folder=DEFAULT_FOLDER))
        return
    if options.version:
        print(f"fugo-edu {_version()}")
        return
    prepare(options)
    _serve(options)


def prepare(options: argparse.Namespace) -> None:
    if options.port:
        _require_free(options.port)
    renewed = renew_unedited(options.dir)
    added, differing = copy_missing(options.dir)
    print(say("command.folder", folder=options.dir))
    if added:
        print(say("command.added", count=added))
    if renewed:
        print(say("command.renewed", count=renewed))
    if retire_old_guides(options.dir):
        print(say("command.guides_moved"))
    if differing:
        print(say("command.kept", count=differing))


def _version() -> str:
    try:
        return metadata.version("fugo_edu")
    except metadata.PackageNotFoundError:
        return say("command.not_installed")


def _require_free(port: int) -> None:
    try:
        socket.create_server((_LOOPBACK, port)).close()
    except OSError:
        raise InputError(Phrase("command.port_taken", port=port)) from None


def _serve(options: argparse.Namespace) -> None:
    # labconfig/ turns off JupyterLab's news pop-up, which would cover part of the table.
    add_config_folder(Path(__file__).parent)
    try:
        from jupyterlab.labapp import LabApp
    except ImportError as error:
        raise InputError(Phrase("command.no_jupyterlab", error=error)) from None

    def make(settings: list[str]) -> Any:
        return LabApp.initialize_server(argv=settings)  # type: ignore[no-untyped-call]

    page = with_language(f"lab/tree/{START}", options)
    settings = [
        f"--LabApp.default_url=/{page}",
        # Jupyter's own folders may lack it, as after `pip install --target`, or hold an older one.
        f"--LabApp.extra_labextensions_path={LAB_EXTENSIONS}",
    ]
    serve(options, make, settings, page, "command.running")


def with_language(page: str, options: argparse.Namespace) -> str:
    """A language in the address outranks the one that the browser remembers."""
    return f"{page}?lang={options.lang}" if options.is_lang_given else page


def add_config_folder(path: Path) -> None:
    folders = [str(path), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))


def serve(
    options: argparse.Namespace,
    make_server: Callable[[list[str]], Any],
    own_settings: list[str],
    page: str,
    announcement: str,
) -> None:
    """Run Jupyter in this process, so that it has this interpreter and stops with it."""
    # A "python3" kernel that the user installed for another Python would not have this package.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    # Both are given outright, as the user's own Jupyter settings may have opened them up.
    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    settings = [
        *own_settings,
        f"--ServerApp.ip={_LOOPBACK}",
        f"--IdentityProvider.token={token}",
        f"--ServerApp.root_dir={options.dir}",
        "--ServerApp.jpserver_extensions=fugo_edu.classroom=True",
        "--ServerApp.allow_root=True",  # in a container there is often no other user
        "--ServerApp.answer_yes=True",  # one Ctrl+C stops it
        "--ServerApp.log_level=ERROR",  # or the address scrolls away
        "--LabApp.log_level=ERROR",
    ]
    if options.port:
        settings += [f"--ServerApp.port={options.port}", "--ServerApp.port_retries=0"]
    if options.no_browser:
        settings.append("--no-browser")
    # An English locale is often only a system's default, so there the browser decides.
    if options.is_lang_given or options.lang != "en":
        os.environ[LANGUAGE_VARIABLE] = options.lang
    server = make_server(settings)
    address = f"{server.connection_url}{page}{'&' if '?' in page else '?'}token={token}"
    server.io_loop.add_callback(print, say(announcement, address=address), flush=True)
    server.start()
