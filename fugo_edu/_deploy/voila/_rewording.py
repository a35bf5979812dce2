"""Takes out of a notebook what makes sense only where cells can be seen and run.

A cell says how in its metadata: ``"fugo_edu": {"version": 1, "in_app": ...}``. ``in_app`` is the
cell's whole new source, or maps passages to their replacements. An emptied cell is dropped.
"""

from typing import Any

VERSION = 1


def as_app(notebook: Any) -> Any:
    for cell in notebook["cells"]:
        cell["source"] = _source_in_app(cell)
    notebook["cells"] = [cell for cell in notebook["cells"] if cell["source"].strip()]
    return notebook


def _source_in_app(cell: Any) -> str:
    source = "".join(cell["source"])
    match cell["metadata"].get("fugo_edu"):
        case {"version": version, "in_app": str(whole)} if version == VERSION:
            return whole
        case {"version": version, "in_app": dict(passages)} if version == VERSION:
            for passage, replacement in passages.items():
                source = source.replace(passage, str(replacement))
    return source
