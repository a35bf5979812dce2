"""The site's host, which runs in a student's browser. ``frontend/site/worker.ts`` drives it.

It is plain Python that takes and gives JSON, so CPython can run it too.
"""

from ._pages import ANSWERS, OWN_PAGES_FOLDER, SHOWN_PAGES
from ._tab import Tab

__all__ = ["ANSWERS", "OWN_PAGES_FOLDER", "SHOWN_PAGES", "Tab"]
