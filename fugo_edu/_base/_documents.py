"""Reads and writes versioned JSON documents, such as game records and saved answers."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar, cast

from .._i18n import Phrase
from ._errors import NewerError, RecordError, quote

Json = dict[str, Any]
T = TypeVar("T")

MAX_DOCUMENT_BYTES = 5_000_000


class Format(NamedTuple):
    """A kind of document, and the newest version of it that this release reads and writes."""

    name: str
    version: int

    @property
    def header(self) -> Json:
        return {"format": self.name, "version": self.version}

    def check(self, document: object) -> Mapping[str, Any]:
        """The document, if it has this format. A later version raises ``NewerError``."""
        if not isinstance(document, Mapping) or document.get("format") != self.name:
            raise RecordError(Phrase("record.not_a_record"))
        version = entry(document, "version", int)
        if version > self.version:
            raise NewerError(Phrase("record.newer", version=quote(version), known=self.version))
        if version < 1:
            raise RecordError(Phrase("record.bad_entry", name="version"))
        return document


class Encoded(tuple[bytes, ...]):
    """A document's entry that is already JSON, kept in pieces to save copying a long one."""


def entry(document: Mapping[str, Any], name: str, kind: type[T]) -> T:
    """A document's entry, which must have this type."""
    value = document.get(name)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise RecordError(Phrase("record.bad_entry", name=name))
    return value


def decode_json(data: bytes, limit: int | None = MAX_DOCUMENT_BYTES) -> object:
    if limit is not None:
        _check_size(data, limit)
    if not data.strip():
        raise RecordError(Phrase("record.empty"))
    try:
        # Given bytes, json detects UTF-8, UTF-16 and UTF-32, with or without a BOM.
        return json.loads(data)
    except UnicodeDecodeError:
        raise RecordError(Phrase("record.not_text")) from None
    except json.JSONDecodeError as error:
        raise RecordError(
            Phrase("record.not_json", line=error.lineno, column=error.colno)
        ) from None
    except (RecursionError, ValueError):
        raise RecordError(Phrase("record.not_a_record")) from None


def without_surrogates(value: T) -> T:
    """JSON values in which half of a character, which UTF-8 cannot hold, has become "?"."""
    return cast(T, json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace")))


def encode_json(value: object) -> bytes:
    return json.dumps(value).encode("ascii")


def encode_document(document: Mapping[str, Any]) -> bytes:
    """A document as JSON, with one entry a line.

    It is ASCII, so that no editor's code page can damage a name.
    """
    parts: list[bytes] = []
    for name, value in document.items():
        parts += (b",\n " if parts else b"{\n ", encode_json(name), b": ")
        parts += value if isinstance(value, Encoded) else [encode_json(value)]
    data = b"".join([*parts, b"\n}\n"])
    _check_size(data, MAX_DOCUMENT_BYTES)
    return data


def _check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise RecordError(Phrase("record.too_large", limit=limit // 1_000_000))
