"""Turns a lesson's Markdown into HTML. Raw HTML is shown as text, so prose can hold no script."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mistune import InlineParser, InlineState, Markdown


@lru_cache(maxsize=500)
def prose_html(markdown: str) -> str:
    return str(_converter()(markdown))


def markdown_table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


@cache
def _converter() -> "Markdown":
    import mistune

    converter = mistune.create_markdown(escape=True, plugins=["table"])
    # Markdown has no other way to break a line in a table's cell.
    converter.inline.register("br", "<br>", _line_break, before="inline_html")
    return converter


def _line_break(_: "InlineParser", found: re.Match[str], state: "InlineState") -> int:
    state.append_token({"type": "linebreak"})
    return found.end()
