"""Each rule of the layout is broken on purpose in a copy of the package, and must be reported."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LINT = "from importlinter.cli import lint_imports_command; lint_imports_command()"


@pytest.mark.parametrize(
    ("module", "line", "contract", "fault"),
    [
        (
            "charts/_rows.py",
            "from ..genso._rules import Rules",
            "A package is used through its __init__",
            "fugo_edu.charts._rows -> fugo_edu.genso._rules",
        ),
        (
            "charts/_rows.py",
            "def peek(game): return game._stack",
            "Only the engines use the private attributes of a Game or a View",
            ": game._stack",
        ),
        (
            "charts/_rows.py",
            "def peek(game): return game.view(0)._decision()",
            "Only the engines use the private attributes of a Game or a View",
            ": game.view(0)._decision",
        ),
        (
            "_climbing/_moves.py",
            "from ._game import Game",
            "No imports run in a circle",
            "fugo_edu._climbing",
        ),
    ],
)
@pytest.mark.slow
def test_a_violation_breaks_its_contract_and_no_other(tmp_path, module, line, contract, fault):
    for folder in ("fugo_edu", "scripts"):
        skipped = shutil.ignore_patterns("_static", "__pycache__")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=skipped)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with (tmp_path / "fugo_edu" / module).open("a", encoding="utf-8") as file:
        file.write(f"\n{line}\n")
    linted = subprocess.run(
        [sys.executable, "-c", LINT, "--no-cache"],
        cwd=tmp_path,
        env=os.environ | {"COLUMNS": "200", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert linted.returncode == 1
    assert f"{contract} BROKEN" in linted.stdout
    assert linted.stdout.count("BROKEN") == 1
    assert fault in linted.stdout
