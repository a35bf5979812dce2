"""The pictures in a teacher's questions and lessons."""

import re
from base64 import b64encode
from pathlib import Path
from typing import Protocol

from .._i18n import Phrase
from ._errors import InputError, quote
from ._files import cause_of, read_path

MAX_PICTURE_BYTES = 2_000_000
MAX_FOLDER_BYTES = 20_000_000

# By content, since a picture saved from the web often has the wrong ending.
_SIGNATURES = {
    "png": rb"\x89PNG\r\n\x1a\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
    "svg+xml": rb"(?:\xef\xbb\xbf)?\s*+(?:<[?!].*?)?<svg[\s>]",
}


class Pictures(Protocol):
    def read(self, name: str) -> str:
        """The picture's URI, or an ``InputError`` that says why there is none."""
        ...


def picture_type(name: str, data: bytes) -> str:
    """A picture's media type. Anything else, or too large a one, raises ``InputError``."""
    _check_size(name, len(data))
    kind = next((k for k, s in _SIGNATURES.items() if re.match(s, data, re.DOTALL)), None)
    if kind is None:
        raise InputError(Phrase("file.not_a_picture", value=quote(name)))
    return f"image/{kind}"


def check_picture_total(size: int) -> None:
    if size > MAX_FOLDER_BYTES:
        raise InputError(Phrase("file.many_pictures", limit=MAX_FOLDER_BYTES // 10**6))


def _check_size(name: str, size: int) -> None:
    if size > MAX_PICTURE_BYTES:
        limit = MAX_PICTURE_BYTES // 10**6
        raise InputError(Phrase("file.large_picture", value=quote(name), limit=limit))


class PictureFolder:
    """Reads pictures from one folder and those inside it. ``names`` lists the ones read."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._read: dict[str, str] = {}
        self._size = 0

    @property
    def names(self) -> list[str]:
        return list(self._read)

    def read(self, name: str) -> str:
        """A data URI. Shown in ``<img>``, even an SVG runs no script and fetches nothing."""
        name = name.replace("\\", "/")
        data = b""
        if name not in self._read:
            data = self._bytes(name)
            self._read[name] = f"data:{picture_type(name, data)};base64,{b64encode(data).decode()}"
        # Each use counts, since a printed page holds a copy for each.
        self._size += len(data) or len(self._read[name]) * 3 // 4
        check_picture_total(self._size)
        return self._read[name]

    def _bytes(self, name: str) -> bytes:
        check_picture_total(self._size)
        try:
            path = (self._folder / read_path(name)).resolve()
            if "://" in name or not path.is_relative_to(self._folder):
                raise InputError(Phrase("file.picture_elsewhere", value=quote(name)))
            if not path.is_file():
                raise InputError(Phrase("file.no_picture", value=quote(name), folder=self._folder))
            _check_size(name, path.stat().st_size)
            return path.read_bytes()
        except UnicodeEncodeError:  # this computer's file names cannot hold those letters
            raise InputError(Phrase("file.bad_path", value=quote(name))) from None
        except OSError as error:
            said = Phrase("file.unreadable_picture", value=quote(name), reason=cause_of(error))
            raise InputError(said) from error
