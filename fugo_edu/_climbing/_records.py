"""Records as files: the format's header, safe reading and atomic writing."""

import json
import os
from collections.abc import Mapping
from typing import Any, TypeVar

from .._text import Phrase, RecordError, quote, read_path, write_whole

FORMAT = "fugo_edu.record"
VERSION = 1
MAX_RECORD_BYTES = 5_000_000

T = TypeVar("T")


class Encoded(tuple[bytes, ...]):
    """An entry that is JSON already, in pieces so that a long one is copied only once."""


def header(game: str) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, "game": game}


def check_header(record: object) -> Mapping[str, Any]:
    if not isinstance(record, Mapping) or record.get("format") != FORMAT:
        raise RecordError(Phrase("record.not_a_record"))
    version = entry(record, "version", int)
    if version > VERSION:
        raise RecordError(Phrase("record.newer", version=quote(version), known=VERSION))
    if version < 1:
        raise RecordError(Phrase("record.bad_entry", name="version"))
    return record


def entry(record: Mapping[str, Any], name: str, kind: type[T]) -> T:
    value = record.get(name)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise RecordError(Phrase("record.bad_entry", name=name))
    return value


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
        return decode_record(file.read(MAX_RECORD_BYTES + 1))


def decode_record(data: bytes) -> Mapping[str, Any]:
    _check_size(data)
    if not data.strip():
        raise RecordError(Phrase("record.empty"))
    try:
        # Given bytes, json detects UTF-8, UTF-16 and UTF-32, with or without a BOM.
        record = json.loads(data)
    except UnicodeDecodeError:
        raise RecordError(Phrase("record.not_text")) from None
    except json.JSONDecodeError as error:
        raise RecordError(
            Phrase("record.not_json", line=error.lineno, column=error.colno)
        ) from None
    except (RecursionError, ValueError):
        raise RecordError(Phrase("record.not_a_record")) from None
    return check_header(record)


def encode(value: object) -> bytes:
    return json.dumps(value).encode("ascii")


def encode_record(record: Mapping[str, Any]) -> bytes:
    """One entry a line, in ASCII, so that no editor's code page can damage a name."""
    parts: list[bytes] = []
    for name, value in record.items():
        parts += (b",\n " if parts else b"{\n ", encode(name), b": ")
        parts += value if isinstance(value, Encoded) else [encode(value)]
    data = b"".join([*parts, b"\n}\n"])
    _check_size(data)
    return data


def write_record(path: str | os.PathLike[str], record: Mapping[str, Any]) -> None:
    data = encode_record(record)
    try:
        write_whole(read_path(path).resolve(), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _check_size(data: bytes) -> None:
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError(Phrase("record.too_large", limit=MAX_RECORD_BYTES // 1_000_000))
