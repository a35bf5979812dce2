"""The notebooks that go on the site."""

import json
from collections.abc import Sequence
from pathlib import Path

from ..._base import Json
from .._notebooks import shipped
from ..lessons import own_notebook
from ..voila import as_app
from ._own import UNPACKED, OwnPage

GAMES = ("notebooks/play_genso_fugo.ipynb", "notebooks/play_zheng_fen.ipynb")
SHOWN = ("notebooks/explore.ipynb", "notebooks/demonstration.ipynb")
DRILL = "notebooks/drill.ipynb"
CODING = ("notebooks/build_your_own.ipynb", "notebooks/write_your_own_bot.ipynb")
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}


def write_notebooks(folder: Path, pages: Sequence[OwnPage] = ()) -> None:
    """Write the site's notebooks. ``page.js`` runs those marked ``app``, and hides their code."""
    for name, path in shipped().items():
        is_lesson = name.startswith("lessons/") and name.endswith(".ipynb")
        if not (is_lesson or name in (*GAMES, *SHOWN, DRILL, *CODING)):
            continue
        notebook = json.loads(path.read_bytes())
        if name in (*GAMES, DRILL):
            del notebook["cells"][0]  # the front page has introduced it; the table needs the room
        _write(folder / name, notebook, is_app=name not in CODING)
    for page in pages:
        for lang in page.languages:
            place, title = f"{UNPACKED}/{page.path.name}", page.title.say(lang)
            notebook = json.loads(own_notebook(page.widget, place, title, lang))
            notebook["metadata"]["fugo_edu_files"] = {"archive": page.archive, "into": UNPACKED}
            _write(folder / page.notebook(lang), notebook, is_app=True)


def _write(path: Path, notebook: Json, *, is_app: bool) -> None:
    notebook["metadata"]["kernelspec"] = _KERNEL
    if is_app:
        as_app(notebook)["metadata"]["fugo_edu_site"] = "app"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook), "utf-8")
