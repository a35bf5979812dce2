"""A language is one folder: a copy of the package gains a made-up one, and nothing else changes."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.engine import ROOT

# "ix" sorts between "en" and "ja", so nothing may count on Japanese coming second.
FOLDER = {
    "language.toml": 'name = "Ixish"',
    "page.toml": 'hand = "Zor hand"',
    "lesson.toml": 'title = "Zor {number}: {title}"\nagain = "Zor again"',
    "printing.toml": 'cards_title = "Zor cards"',
    "quiz.toml": 'named = "{name} <{symbol}>"\nnot_options = "Zor {count}"',
    "room.toml": 'connecting = "Zor \\"room\\""',
    # Two of the names are taken: one is cobalt's symbol, and one is English for Sn.
    "element_words.csv": "symbol,name,other_names,use\nFe,Zorium,Zorum CO Tin,\nNa,Zodium,,Zalt.\n",
}
CHECKS = [
    "tests/i18n/with_a_third_language.py",
    "tests/quiz/test_saved_answers.py",
    "tests/classroom/test_room_saving.py",
]


@pytest.mark.slow
def test_a_language_is_one_folder(tmp_path):
    for name in ("fugo_edu", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    folder = tmp_path / "fugo_edu/_i18n/ix"
    folder.mkdir()
    for name, text in FOLDER.items():
        (folder / name).write_text(text, "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", f"--basetemp={tmp_path / 'scratch'}", *CHECKS],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == 0, done.stdout + done.stderr
