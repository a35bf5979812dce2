"""Makes a lesson's notebook and guide, and the example that a teacher starts from."""

from ._guide import guide
from ._notebook import cell, lesson_notebook, notebook, own_notebook
from ._own_files import build_own, namesakes, write_example

__all__ = [
    "build_own",
    "cell",
    "guide",
    "lesson_notebook",
    "namesakes",
    "notebook",
    "own_notebook",
    "write_example",
]
