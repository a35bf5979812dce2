"""``StoredRoom``: a class that is open, with its database."""

from pathlib import Path

from ..._base import Format, InputError
from ._database import PICTURE, Changes, Database, Entries
from ._room_entries import RoomWriter, read_room

FORMAT = Format("fugo_edu.room", 3)


class StoredRoom:
    """Change ``room``, then ``write`` its ``changes``. If that fails, ``reload`` it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = Database(path, FORMAT)
        try:
            self.reload()
        except (InputError, OSError):
            self.close()
            raise

    def reload(self) -> None:
        self.room, self._writer = read_room(self._database.read()), RoomWriter()
        self.changes()

    def changes(self) -> Changes:
        """What has changed in ``room`` since this was last called."""
        return self._writer.changes(self.room)

    def write(self, changes: Changes, *, clear: bool = False) -> None:
        self._database.write(changes, clear=clear)

    def entries(self) -> Entries:
        return self._database.read(with_pictures=True)

    def picture(self, digest: str) -> bytes | None:
        return self._database.get(PICTURE, digest)

    def close(self) -> None:
        self._database.close()
