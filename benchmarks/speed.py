"""Measures fugo_edu beside its peers, and prints a Markdown table. Exits with 1 on a miss.

Needs only Python 3.11 or newer. The peers go into an environment of their own, and Chromium and
Japanese fonts are installed if they are missing. Set FUGO_EDU_CHROMIUM to choose a browser.
"""

import argparse
import os
import subprocess
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parent.parent
PARTS = ("table", "buttons", "plotly", "sizes", "verdict", "play", "import", "match", "reruns")
PACKAGES = ["playwright==1.66.1", "rlcard==1.2.0", "open_spiel==2.0.2"]
# It pins an old anywidget, and runs well on ours.
RIVAL = ["--no-deps", "widget-periodictable==4.2.1"]


def load_script(name: str) -> ModuleType:
    """A module of scripts/, by its path, since nothing is installed yet."""
    spec = spec_from_file_location(name, ROOT / "scripts" / f"{name}.py")
    assert spec
    assert spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    add("--venv", type=Path, default=ROOT / "benchmarks/.venv", help="default: benchmarks/.venv")
    options = parser.parse_args()
    folder = options.venv.absolute()
    prerequisites = load_script("prerequisites")
    try:
        prerequisites.environment_with(folder, ["--editable", str(ROOT), *PACKAGES])
        python = prerequisites.environment_with(folder, RIVAL)
        chromium = prerequisites.chromium(python)
        prerequisites.japanese_fonts()
    except prerequisites.MissingError as error:
        print(f"Cannot run the benchmark. {error}", file=sys.stderr)
        return 2
    paths = os.pathsep.join(str(ROOT / name) for name in ("benchmarks", "."))
    env = {**os.environ, "PYTHONPATH": paths, "PYTHONUTF8": "1"}
    if chromium:
        env[prerequisites.CHROMIUM_VARIABLE] = chromium
    return subprocess.run([python, "-m", "_speed", *options.only], env=env, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
