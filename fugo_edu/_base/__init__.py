"""Plumbing that every package uses: errors, argument checks, files, documents and text."""

from ._checks import (
    KnownKeywords,
    as_int,
    choose,
    field_of,
    flag,
    language,
    reject_unknown,
    set_language,
    suggest,
    whole,
)
from ._documents import (
    MAX_DOCUMENT_BYTES,
    Encoded,
    Format,
    Json,
    decode_json,
    encode_document,
    encode_json,
    entry,
)
from ._errors import InputError, NewerError, NotationError, RecordError, StaleError, quote
from ._files import cause_of, read_path, write_whole
from ._html import html_page
from ._pictures import PictureFolder
from ._sheets import (
    MAX_SHEET_BYTES,
    Sheet,
    SheetCell,
    SheetRow,
    column_letters,
    read_csv,
    read_sheets,
)
from ._spreadsheet import Cell, spreadsheet
from ._text import LINE_BREAK, decode_text, fold, is_formatted, is_one_line

__all__ = [
    "LINE_BREAK",
    "MAX_DOCUMENT_BYTES",
    "MAX_SHEET_BYTES",
    "Cell",
    "Encoded",
    "Format",
    "InputError",
    "Json",
    "KnownKeywords",
    "NewerError",
    "NotationError",
    "PictureFolder",
    "RecordError",
    "Sheet",
    "SheetCell",
    "SheetRow",
    "StaleError",
    "as_int",
    "cause_of",
    "choose",
    "column_letters",
    "decode_json",
    "decode_text",
    "encode_document",
    "encode_json",
    "entry",
    "field_of",
    "flag",
    "fold",
    "html_page",
    "is_formatted",
    "is_one_line",
    "language",
    "quote",
    "read_csv",
    "read_path",
    "read_sheets",
    "reject_unknown",
    "set_language",
    "spreadsheet",
    "suggest",
    "whole",
    "write_whole",
]
