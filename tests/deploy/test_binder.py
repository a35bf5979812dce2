import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
LINES = [
    line
    for line in (ROOT / "binder/requirements.txt").read_text("ascii").splitlines()
    if line and not line.startswith("#")
]


def pins():
    versions = {}
    for requirement in map(Requirement, LINES[:-1]):
        assert [s.operator for s in requirement.specifier] == ["=="], requirement
        versions[canonicalize_name(requirement.name)] = str(requirement.specifier)[2:]
    return versions


def test_the_package_is_installed_from_the_repository():
    assert LINES[-1] == "./"


def test_the_pins_satisfy_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for needed in map(
        Requirement, project["dependencies"] + project["optional-dependencies"]["apps"]
    ):
        assert pins()[canonicalize_name(needed.name)] in needed.specifier
    runtime = (ROOT / "binder/runtime.txt").read_text("ascii").strip().removeprefix("python-")
    assert runtime in Requirement("python" + project["requires-python"]).specifier


def test_jupyterlab_and_notebook_are_raised_together():
    lab, notebook = (int(pins()[name].split(".")[1]) for name in ("jupyterlab", "notebook"))
    assert lab == notebook >= 7  # Notebook 7.n needs JupyterLab 4.n


def test_repo2docker_accepts_the_configuration(tmp_path):
    shutil.copytree(ROOT / "binder", tmp_path / "binder")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    user = ["--user-id", "1000", "--user-name", "jovyan"]
    done = subprocess.run(
        [sys.executable, "-m", "repo2docker", "--no-build", *user, str(tmp_path)],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "python=3.12" in done.stderr
    # "./" can be installed only once the repository is in the image.
    install = done.stdout.index('pip install --no-cache-dir -r "binder/requirements.txt"')
    assert done.stdout.index("src/ ${REPO_DIR}") < install < done.stdout.index("./binder/postBuild")
