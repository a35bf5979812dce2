"""The files that a teacher has dropped, with every zip among them unpacked."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import IO

from ..._base import InputError, decode_text
from ..._i18n import Phrase
from ..._lessons import WORK_FILE_BYTES
from ..model import limits

_ZIP = b"PK"
_OFFICE = {"[Content_Types].xml", "mimetype"}  # in Word's and LibreOffice's files
_UTF8_NAME = 0x800
_DEEPEST = 2  # a school system's zip, and a student's own inside it
_LITTER = (".ds_store", "thumbs.db", "desktop.ini")
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def unzipped(
    files: Iterable[tuple[str, bytes | Phrase]], depth: int = 0
) -> Iterator[tuple[str, bytes | Phrase]]:
    """Each one's path, with its content or the reason that it cannot be read."""
    for name, data in files:
        own = PurePosixPath(name).name.casefold()
        if own in _LITTER or own.startswith("._"):
            continue
        if isinstance(data, bytes) and data[:2] == _ZIP and depth < _DEEPEST:
            yield from unzipped(_members(name, data, depth + 1 < _DEEPEST), depth + 1)
        else:
            yield name, data


def _members(name: str, data: bytes, with_zips: bool) -> Iterator[tuple[str, bytes | Phrase]]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _UNREADABLE:
        yield name, Phrase("homework.bad_zip")
        return
    if _OFFICE & set(archive.namelist()):  # a zip too, but better refused whole
        yield name, Phrase("hand_in.not_work")
        return
    members = [member for member in archive.infolist() if not member.is_dir()]
    if not members:
        yield name, Phrase("hand_in.empty")
    for member in members:
        content: bytes | Phrase
        try:
            with archive.open(member) as file:
                content = _content(file, with_zips)
        except _UNREADABLE:
            content = Phrase("homework.bad_zip")
        yield _name_of(member), content


def _content(file: IO[bytes], with_zips: bool) -> bytes | Phrase:
    """A zip is read whole, and anything else just far enough to be known as too large."""
    data = file.read(WORK_FILE_BYTES + 1)
    if not with_zips or data[:2] != _ZIP:
        return data
    data += file.read(limits.HOMEWORK_BYTES)
    if len(data) > limits.HOMEWORK_BYTES:
        return Phrase("homework.large_zip", size=limits.HOMEWORK_BYTES // 10**6)
    return data


def _name_of(member: zipfile.ZipInfo) -> str:
    """Windows writes names in its own code page, and macOS in UTF-8 without saying so."""
    name = member.filename
    if not (member.flag_bits & _UTF8_NAME or name.isascii()):
        with suppress(InputError, UnicodeError):
            name = decode_text(name.encode("cp437"))
    return name.replace("\\", "/")[-255:]
