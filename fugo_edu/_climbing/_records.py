"""The format of a game's record, and reading and writing it as a file."""

import os
from collections.abc import Mapping
from typing import Any

from .._base import (
    MAX_DOCUMENT_BYTES,
    Format,
    RecordError,
    decode_json,
    encode_document,
    entry,
    read_path,
    write_whole,
)
from .._i18n import Phrase

RECORD = Format("fugo_edu.record", 1)


def deals(record: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    listed = entry(record, "deals", list)
    if not listed or not all(isinstance(deal, Mapping) for deal in listed):
        raise RecordError(Phrase("record.bad_entry", name="deals"))
    for deal in listed:
        entry(deal, "stopped", bool)
        for name in ("hands", "moves"):
            if not all(isinstance(text, str) for text in entry(deal, name, list)):
                raise RecordError(Phrase("record.bad_entry", name=name))
    return listed


def read_record(path: str | os.PathLike[str]) -> Mapping[str, Any]:
    with read_path(path).open("rb") as file:
        return RECORD.check(decode_json(file.read(MAX_DOCUMENT_BYTES + 1)))


def write_record(path: str | os.PathLike[str], record: Mapping[str, Any]) -> None:
    data = encode_document(record)
    try:
        write_whole(read_path(path).resolve(), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
