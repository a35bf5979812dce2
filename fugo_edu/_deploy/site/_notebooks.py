"""The notebooks that go on the site."""

import json
from pathlib import Path

from .._notebooks import shipped
from ..voila import as_app

GAMES = ("notebooks/play_genso_fugo.ipynb", "notebooks/play_zheng_fen.ipynb")
SHOWN = ("notebooks/explore.ipynb", "notebooks/demonstration.ipynb")
CODING = ("notebooks/build_your_own.ipynb", "notebooks/write_your_own_bot.ipynb")
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}


def write_notebooks(folder: Path) -> None:
    """Write the site's notebooks. ``page.js`` runs those marked ``app``, and hides their code."""
    for name, path in shipped().items():
        is_lesson = name.startswith("lessons/") and name.endswith(".ipynb")
        if not (is_lesson or name in (*GAMES, *SHOWN, *CODING)):
            continue
        notebook = json.loads(path.read_bytes())
        notebook["metadata"]["kernelspec"] = _KERNEL
        if name not in CODING:
            as_app(notebook)["metadata"]["fugo_edu_site"] = "app"
        if name in GAMES:
            del notebook["cells"][0]  # the front page has introduced it; the table needs the room
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(notebook), "utf-8")
