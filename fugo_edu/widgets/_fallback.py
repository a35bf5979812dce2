"""Shows a widget's still picture when JupyterLab cannot bring the widget back."""

from contextlib import suppress
from uuid import uuid4

from IPython.display import publish_display_data

# JupyterLab marks a widget whose kernel is gone with this class, and shows only an error.
_FAILED = ".jp-OutputArea-child:has(>.jp-OutputArea-output.jupyter-widgets)"
_AFTER = "+.jp-OutputArea-child"
_STYLE = (
    f"<style>{_FAILED}{_AFTER} .fg-still{{display:block!important}}"
    f"{_FAILED}:has({_AFTER} .fg-still){{display:none}}</style>"
)


class Fallbacks:
    """The hidden copies of one widget's still picture.

    Each is empty until the widget is on the page, which would otherwise wait to parse it.
    """

    def __init__(self) -> None:
        self._waiting: list[tuple[str, str]] = []
        self._is_on_page = False

    def add(self, picture: str) -> None:
        output = uuid4().hex
        _publish(output, "", update=False)
        html = f'{_STYLE}<div class="fg-still" style="display:none">{picture}</div>'
        self._waiting.append((output, html))
        if self._is_on_page:
            self.fill()

    def fill(self) -> None:
        self._is_on_page = True
        # The page's messages may be handled in another thread, so the list is only popped.
        with suppress(IndexError):
            while True:
                _publish(*self._waiting.pop(), update=True)


def _publish(output: str, html: str, *, update: bool) -> None:
    place = {"transient": {"display_id": output}, "update": update}
    publish_display_data({"text/html": html}, **place)  # type: ignore[no-untyped-call]
