"""``fugo-edu apps`` up to the start of its server. tests/hosts runs the server."""

import re
import shlex
import sys
import tomllib
from pathlib import Path

import pytest

from fugo_edu.__main__ import main
from fugo_edu._cli import _apps


@pytest.mark.parametrize(("lang", "words"), [("en", "not installed"), ("ja", "されていません")])
def test_without_voila_it_gives_the_command_and_writes_nothing(lang, words, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "voila", None)
    assert main(["apps", "--dir", "work", "--lang", lang]) == 1
    said = capsys.readouterr().err
    assert words in said
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    extra = project["project"]["optional-dependencies"]["apps"]
    assert shlex.split(said.strip().splitlines()[-1]) == [
        sys.executable,
        "-m",
        "pip",
        "install",
        *extra,
    ]
    assert list(Path.cwd().iterdir()) == []


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_help_lists_every_option(lang, capsys):
    assert main(["--lang", lang, "apps", "--help"]) == 0
    assert set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) == set(_apps.OPTIONS)


def test_a_bad_port_points_to_its_own_help(capsys):
    assert main(["apps", "--port", "many", "--lang", "en"]) == 2
    assert "fugo-edu apps --help" in capsys.readouterr().err
