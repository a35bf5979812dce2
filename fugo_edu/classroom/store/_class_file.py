"""A class as one file to download, with the library: a zip of ``class.json`` and the pictures."""

import io
import zipfile
import zlib
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from msgspec import Raw, Struct
from msgspec.json import decode, encode

from ..._base import Format, InputError
from ..._i18n import Phrase
from ..model import SavedSet, limits, new_key, question_files
from ._database import PICTURE, Entries, reading
from ._room_entries import HEADER, encode_header, read_header, read_room, require
from ._version_1 import read_version_1

ENDING = "fugoclass"
_FORMAT = Format("fugo_edu.class", 2)
_DOCUMENT = "class.json"


class ClassFile(NamedTuple):
    entries: Entries
    sets: list[SavedSet]
    set_pictures: dict[str, bytes]  # by digest


class _Heading(Struct):
    format: str
    version: int


class _Document(_Heading):
    entries: list[tuple[str, str, Raw]]
    library: list[SavedSet]


def pack(file: ClassFile) -> bytes:
    """Its keys are replaced, so that a file which is passed on opens nobody's teacher's page."""
    header = replace(
        read_header(file.entries[HEADER]), teacher_key=new_key(), projector_key=new_key()
    )
    entries = file.entries | {HEADER: encode_header(header)}
    pictures = file.set_pictures | {key: v for (kind, key), v in entries.items() if kind == PICTURE}
    listed = [(kind, key, Raw(value)) for (kind, key), value in entries.items() if kind != PICTURE]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_DOCUMENT, encode(_Document(*_FORMAT, listed, file.sets)))
        for digest, data in pictures.items():
            archive.writestr(f"pictures/{digest}", data, zipfile.ZIP_STORED)
    return packed.getvalue()


def unpack(data: bytes, today: date) -> ClassFile:
    """Also reads a room of version 1."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return ClassFile(read_version_1(data, today), [], {})
    members = _unzip(data)
    with reading():
        heading = decode(members[_DOCUMENT], type=_Heading)
        _FORMAT.check({"format": heading.format, "version": heading.version})
        document = decode(members.pop(_DOCUMENT), type=_Document)
    entries = {(kind, key): bytes(value) for kind, key, value in document.entries}
    pictures = {question_files.picture_digest(picture): picture for picture in members.values()}
    sources = [poll.source for poll in read_room(entries).polls.values()]
    with reading():
        require(all(kind not in (PICTURE, "format") for kind, _ in entries))
        for source in sources:
            for _, digest in getattr(source, "pictures", ()):
                entries[PICTURE, digest] = pictures[digest]
        require(
            all(key in pictures for saved in document.library for _, key in saved.file.pictures)
        )
    return ClassFile(entries, document.library, pictures)


def _unzip(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UPLOAD_BYTES:
                raise InputError(Phrase("room.too_large", limit=limits.UPLOAD_BYTES // 10**6))
            return {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError) as error:
        raise InputError(Phrase("room.damaged")) from error
