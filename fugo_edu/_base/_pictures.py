"""``PictureFolder``: the pictures beside a teacher's file, as data URIs."""

import base64
import re
from pathlib import Path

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
            kind = next((k for k, s in _SIGNATURES.items() if re.match(s, data, re.DOTALL)), None)
            if kind is None:
                raise InputError(Phrase("file.not_a_picture", value=quote(name)))
            self._read[name] = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
        # Each use counts, since a printed page holds a copy for each.
        self._size += len(data) or len(self._read[name]) * 3 // 4
        self._check_total()
        return self._read[name]

    def _check_total(self) -> None:
        if self._size > MAX_FOLDER_BYTES:
            raise InputError(Phrase("file.many_pictures", limit=MAX_FOLDER_BYTES // 10**6))

    def _bytes(self, name: str) -> bytes:
        self._check_total()
        try:
            path = (self._folder / read_path(name)).resolve()
            if "://" in name or not path.is_relative_to(self._folder):
                raise InputError(Phrase("file.picture_elsewhere", value=quote(name)))
            if not path.is_file():
                raise InputError(Phrase("file.no_picture", value=quote(name), folder=self._folder))
            if path.stat().st_size > MAX_PICTURE_BYTES:
                limit = MAX_PICTURE_BYTES // 10**6
                raise InputError(Phrase("file.large_picture", value=quote(name), limit=limit))
            return path.read_bytes()
        except UnicodeEncodeError:  # this computer's file names cannot hold those letters
            raise InputError(Phrase("file.bad_path", value=quote(name))) from None
        except OSError as error:
            said = Phrase("file.unreadable_picture", value=quote(name), reason=cause_of(error))
            raise InputError(said) from error
