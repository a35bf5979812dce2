"""What a workbook shows beyond its cells' values: subscripts, rounding and pictures."""

import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

_PLAIN = "0123456789+-−＋－()n"
_SHIFTED = {
    "superscript": str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁺⁻⁽⁾ⁿ"),
    "subscript": str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₊₋₍₎ₙ"),
}
_FIXED = re.compile(r"[#,]*0(?:\.(?P<places>0{1,30}))?(?P<power>E\+0+)?%?")


def with_scripts(text: Any) -> str:
    """openpyxl's rich text, with raised and lowered digits as Unicode, or 10²³ would read 1023."""
    return text if isinstance(text, str) else "".join(map(_run, text))


def _run(run: Any) -> str:
    if isinstance(run, str):
        return run
    is_shiftable = run.font.vertAlign in _SHIFTED and set(run.text) <= {*_PLAIN, " "}
    return str(run.text.translate(_SHIFTED[run.font.vertAlign]) if is_shiftable else run.text)


def inline_scripts(xml: bytes) -> dict[str, str]:
    """Such text by cell name, where a sheet holds it itself. Read-only openpyxl flattens that."""
    from openpyxl.cell.rich_text import CellRichText
    from openpyxl.xml.functions import fromstring

    cells: Any = fromstring(xml).iterfind(".//{*}c") if b"vertAlign" in xml else ()
    inline = ((cell.get("r"), cell.find("{*}is")) for cell in cells)
    return {n: with_scripts(CellRichText.from_tree(s)) for n, s in inline if s is not None}


def number_text(value: float, number_format: str, *, as_shown: bool) -> str:
    """To 15 figures or, with ``as_shown``, to the places that the cell's format gives it."""
    pattern = re.sub(r'"[^"]*"|[\\_*].|\[[^\[\]]*\]|[ ()]', "", number_format).split(";")[0]
    sign = "%" if "%" in pattern else ""
    text = f"{value * 100 if sign else value:.15g}"
    if as_shown and (fixed := _FIXED.fullmatch(pattern)):
        with localcontext(rounding=ROUND_HALF_UP):
            text = f"{Decimal(text):.{len(fixed['places'] or '')}{'e' if fixed['power'] else 'f'}}"
    return text + sign


def picture_rows(archive: Any, sheet_path: str) -> frozenset[int]:
    """The rows in which a picture, a chart or a shape has its top left corner."""
    from openpyxl.xml.functions import fromstring

    drawings = (fromstring(archive.read(path)) for path in set(_drawings(archive, sheet_path)))
    corners = (row for drawing in drawings for row in drawing.iterfind("*/{*}from/{*}row"))
    return frozenset(int(row.text) + 1 for row in corners)


def _drawings(archive: Any, sheet_path: str) -> Iterator[str]:
    from openpyxl.packaging.relationship import get_dependents, get_rels_path

    links = get_rels_path(sheet_path)  # type: ignore[no-untyped-call]
    if links in archive.NameToInfo:
        for link in get_dependents(archive, links):
            if link.Type.endswith("/drawing") and link.target in archive.NameToInfo:
                yield link.target
