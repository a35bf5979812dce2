"""Files to and from a teacher's page, in pieces, so that a slow network still carries the pings."""

from base64 import b64decode, b64encode
from dataclasses import dataclass, field

from ..._base import InputError, Json, StaleError, field_of, whole
from ..._i18n import Phrase
from ..model import limits

_MOST_UPLOADS = 1000


@dataclass
class _Upload:
    name: str
    size: int
    data: bytearray = field(default_factory=bytearray)


def from_base64(message: Json, name: str) -> bytes:
    try:
        return b64decode(field_of(message, name, str), validate=True)
    except ValueError:
        raise InputError(Phrase("session.malformed", name=name)) from None


class Transfers:
    """One page's uploads, and the file that it is fetching."""

    def __init__(self) -> None:
        self.previewed: dict[str, bytes] = {}  # the pictures of its draft, by digest
        self.class_version: int | None = None  # of the class, if that is the file being fetched
        self._uploads: dict[int, _Upload] = {}
        self._count = 0
        self._prepared = b""

    def receive(self, message: Json) -> Json:
        data, number = from_base64(message, "data"), message.get("file")
        if number is None:
            number = self._begin(field_of(message, "name", str), field_of(message, "size", int))
        upload = self._upload(number)
        if len(upload.data) + len(data) > upload.size:
            raise InputError(Phrase("session.malformed", name="size"))
        upload.data += data
        return {"file": number}

    def file(self, number: object) -> tuple[str, bytes]:
        """An upload's name and content."""
        upload = self._upload(number)
        if len(upload.data) < upload.size:
            raise InputError(Phrase("room.upload_lost"))
        return upload.name, bytes(upload.data)

    def prepare(self, name: str, data: bytes, class_version: int | None = None) -> Json:
        self._prepared, self.class_version = data, class_version
        return {"name": name, "size": len(data)}

    def send(self, message: Json) -> tuple[Json, bool]:
        """A piece of the prepared file, and whether it is the last."""
        if not self._prepared:
            raise StaleError
        start = whole("offset", message.get("offset"), 0, len(self._prepared) - 1)
        piece = self._prepared[start : start + limits.CHUNK_BYTES]
        if is_last := start + len(piece) == len(self._prepared):
            self._prepared = b""
        return {"data": b64encode(piece).decode(), "next": start + len(piece)}, is_last

    def _begin(self, name: str, size: int) -> int:
        if not 0 <= size <= limits.UPLOAD_BYTES:
            raise InputError(Phrase("room.too_large", limit=limits.UPLOAD_BYTES // 10**6))
        self._count += 1
        self._uploads[self._count] = _Upload(name[-255:], size)
        while len(self._uploads) > _MOST_UPLOADS or self._size() > limits.UPLOAD_BYTES:
            del self._uploads[min(self._uploads)]
        return self._count

    def _size(self) -> int:
        return sum(upload.size for upload in self._uploads.values())

    def _upload(self, number: object) -> _Upload:
        if not isinstance(number, int) or number not in self._uploads:
            raise InputError(Phrase("room.upload_lost"))
        return self._uploads[number]
