"""The notebooks that go on the site, for JupyterLite."""

import json
from pathlib import Path

from .._notebooks import shipped
from ..browser import SHOWN_PAGES

CODING = ("build_your_own", "write_your_own_bot")
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}


def write_notebooks(folder: Path) -> None:
    """Only ``CODING`` open in JupyterLite. It lists the rest, and follows links to them."""
    for name, path in shipped().items():
        is_lesson = name.startswith("lessons/") and name.endswith(".ipynb")
        if is_lesson or path.stem in (*SHOWN_PAGES, *CODING):
            notebook = json.loads(path.read_bytes())
            notebook["metadata"]["kernelspec"] = _KERNEL
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(json.dumps(notebook), "utf-8")
