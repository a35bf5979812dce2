"""A Jupyter Server extension that sends links to lessons/guides/ on to for_teachers/."""

import re
from pathlib import Path
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import RequestHandler

from ._notebooks import GUIDES, RELEASED_GUIDES

_ROUTES = r"(?:voila/files|files|api/contents|(?:lab(?:/workspaces/[\w-]+)?|doc)/tree)"


class _Moved(Matcher):
    """Matches a guide's old address, unless the folder still has a file there."""

    def __init__(self, base_url: str, root: Path) -> None:
        route = f"{re.escape(base_url)}{_ROUTES}"
        self._address = re.compile(rf"({route})/{RELEASED_GUIDES}/(\w+/\w+\.html)")
        self._root = root

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        if not (found := self._address.fullmatch(request.path)):
            return None
        route, name = found.groups()
        old, new = self._root / RELEASED_GUIDES / name, self._root / GUIDES / name
        if old.exists() or not new.is_file():
            return None
        return {"path_args": [f"{route}/{GUIDES}/{name}"], "path_kwargs": {}}


class _Redirect(RequestHandler):
    """It needs no login, since the new address asks for whatever the old one did."""

    def get(self, path: str) -> None:
        self.redirect(f"{path}?{self.request.query}".removesuffix("?"))


def _load_jupyter_server_extension(server: Any) -> None:
    moved = _Moved(server.base_url, Path(server.root_dir))
    server.web_app.add_handlers(".*$", [Rule(moved, _Redirect)])
