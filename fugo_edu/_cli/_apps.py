"""``fugo-edu apps``: opens the games and lessons in Voilà, as pages with no code."""

import argparse
import warnings
from collections.abc import Sequence
from importlib import import_module

from .._base import InputError
from .._deploy import START
from .._deploy.voila import CONFIG
from .._i18n import Phrase, say
from . import _lab

OPTIONS = {name: value for name, value in _lab.OPTIONS.items() if name != "--version"}
_IDLE_SECONDS = 600
_VOILA = "voila~=0.5.13"  # without < or >, which a Windows prompt would take for files


def read(arguments: Sequence[str]) -> argparse.Namespace:
    return _lab.read(arguments, OPTIONS)


def run(options: argparse.Namespace) -> None:
    if options.help:
        print(say("apps.help", folder=_lab.DEFAULT_FOLDER))
        return
    try:
        with warnings.catch_warnings():  # or Voilà turns on warnings meant for its developers
            import_module("voila")
    except ImportError:
        from .._deploy.site import module, typed

        command = typed([*module("pip"), "install", _VOILA])
        raise InputError(Phrase("apps.no_voila", command=command)) from None
    _lab.prepare(options)
    _lab.add_config_folder(CONFIG)
    from jupyter_server.serverapp import ServerApp

    def make(settings: list[str]) -> ServerApp:
        server = ServerApp.instance()
        server.initialize(settings)
        return server

    page = _lab.with_language(f"voila/render/{START}", options)
    settings = [
        f"--ServerApp.default_url=/{page}",
        f"--ServerApp.open_browser={not options.no_browser}",
        "--ServerApp.jpserver_extensions=voila.server_extension=True",
        # Each visit starts a kernel, and a tab that is killed cannot stop its own.
        f"--MappingKernelManager.cull_idle_timeout={_IDLE_SECONDS}",
    ]
    _lab.serve(options, make, settings, page, "apps.running")
