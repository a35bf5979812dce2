"""The rooms in one folder, which only one server may use at a time."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import filelock

from ..._base import InputError, cause_of, fold, write_whole
from ..._i18n import Phrase, say
from ..model import Room, keys, limits, read_name
from ..store import encode_room
from ._bot_pool import BotPool
from ._live_room import LiveRoom
from ._rate_limits import Failures

_LESSON_SECONDS = 3600

log = logging.getLogger(__name__)


class RoomStore:
    """Opens, finds and deletes the rooms in a folder.

    ``origin`` is the address to give students when the teacher's own is only local.
    """

    def __init__(self, folder: Path, on_activity: Callable[[], None] = lambda: None) -> None:
        self.folder = folder
        self.origin: str | None = None
        self.failures = Failures()
        self.silent: dict[object, Callable[[], None]] = {}  # how to close each, oldest first
        self._on_activity = on_activity
        self._rooms: dict[str, LiveRoom] = {}
        self._bot_pool = BotPool()
        self._lock: filelock.BaseFileLock | None = None

    def open(self) -> None:
        """Take the folder and read its rooms. One that cannot be read is reported and kept."""
        if self._lock:
            return
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = filelock.FileLock(self.folder / "lock", blocking=False)
            lock.acquire()
        except filelock.Timeout:
            raise InputError(Phrase("room.folder_in_use", folder=self.folder)) from None
        except OSError as error:
            raise self._unwritable(error) from None
        self._lock = lock
        # A save that was cut short may hold a room that has since been deleted.
        for draft in self.folder.glob(".fugo-*.tmp"):
            with suppress(OSError):
                draft.unlink()
        for path in sorted(self.folder.glob("room-*.json")):
            try:
                self._add(path, path.read_bytes())
            except (InputError, OSError) as error:
                cause = error._phrase if isinstance(error, InputError) else cause_of(error)
                log.warning("%s", say("room.unreadable", file=path, cause=cause))

    def find(self, typed_id: str) -> LiveRoom | None:
        return self._rooms.get(keys.read_room_id(typed_id))

    def room_named(self, typed: str) -> LiveRoom:
        """The room that had this name before, or a new one."""
        self.open()
        name = read_name(typed, limits.LISTED_NAME_LENGTH) if typed.strip() else ""
        for live in self._rooms.values():
            if fold(live.room.name) == fold(name):
                return live
        if len(self._rooms) >= limits.ROOMS:
            raise InputError(Phrase("room.many_rooms", limit=limits.ROOMS))
        room = Room(name)
        path, saved = self.folder / f"room-{room.id}.json", encode_room(room)
        try:
            write_whole(path, saved)
        except OSError as error:
            raise self._unwritable(error) from None
        return self._add(path, saved)

    async def delete(self, live: LiveRoom) -> None:
        try:
            await live.close(Phrase("room.deleted"), delete=True)
        except OSError as error:
            raise self._unwritable(error) from None
        self._rooms.pop(live.room.id, None)

    def heard_from(self, live: LiveRoom) -> None:
        """Tell the host that it is in use, unless the room has not changed for an hour."""
        if time.monotonic() - live.changed_at < _LESSON_SECONDS:
            self._on_activity()

    def close(self) -> None:
        self._bot_pool.close()
        if self._lock:
            self._lock.release()
        self._lock, self._rooms = None, {}

    def _add(self, path: Path, saved: bytes) -> LiveRoom:
        live = LiveRoom(path, saved, self._bot_pool)
        return self._rooms.setdefault(live.room.id, live)

    def _unwritable(self, error: OSError) -> InputError:
        return InputError(Phrase("room.unwritable", folder=self.folder, cause=cause_of(error)))
