"""``RoomStore``: makes, finds, archives and deletes the classes that a server serves."""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

from ..._base import InputError, Json, StaleError, fold, quote
from ..._i18n import Phrase, say
from ..model import Room, RoomHeader, dealing, keys, limits, read_name, students
from ..store import HEADER, ClassFolder, Entries, encode_header, entries_of, read_header
from ._bot_pool import BotPool
from ._live_room import LiveRoom
from ._rate_limits import Failures

_LESSON_SECONDS = 3600


class RoomStore:
    """A class is read from its file when it is first asked for.

    ``origin`` is the address to give students when the teacher's own is only local.
    """

    def __init__(self, folder: Path, on_activity: Callable[[], None] = lambda: None) -> None:
        self.folder = folder
        self.origin: str | None = None
        self.failures = Failures()
        self.silent: dict[object, Callable[[], None]] = {}  # how to close each, oldest first
        self._files = ClassFolder(folder)
        self.library = self._files.library
        self._on_activity = on_activity
        self._rooms: dict[str, LiveRoom] = {}
        self._bot_pool = BotPool()

    def open(self) -> None:
        self._files.open()

    def find(self, typed_id: str) -> LiveRoom | None:
        room_id = keys.read_room_id(typed_id)
        is_unread = room_id in self._files.headers and room_id not in self._rooms
        if is_unread and (stored := self._files.load(room_id)):
            self._rooms[room_id] = LiveRoom(stored, self._bot_pool, self._folder_view)
        return self._rooms.get(room_id)

    def room_named(self, typed: str) -> LiveRoom:
        """The class that has this name, or was first opened by it, or else a new one.

        With no name, a class that was made on the teacher's page will do too.
        """
        self.open()
        name = read_name(typed, limits.LISTED_NAME_LENGTH) if typed.strip() else ""
        active = [header for header in self._headers() if not header.archived]
        for header in (
            *sorted(self._named(name), key=lambda header: -header.size),
            *(h for h in active if h.alias is not None and fold(h.alias) == fold(name)),
            *sorted((h for h in active if not name and h.alias is None), key=_last_used)[::-1],
        ):
            if live := self.find(header.id):
                return live
        return self._add_room(Room(name, alias=name))

    def add_class(self, typed: str, listed: Mapping[int, str], beside: Room) -> LiveRoom:
        room = Room(self._unused(typed), utc_offset=beside.utc_offset, now=beside.now)
        students.use_list(room, listed)
        room.settle()
        return self._add_room(room)

    async def add_copy(self, entries: Entries, beside: Room) -> LiveRoom:
        """A class from a downloaded file. It keeps its link and its name, unless they are taken."""
        saved = read_header(entries[HEADER])
        blank = self._blank(saved.name)
        is_named = blank or saved.archived or not self._named(saved.name)
        header = replace(
            saved,
            id=saved.id if self._files.is_free(saved.id) else keys.new_room_id(),
            teacher_key=keys.new_key(),
            projector_key=keys.new_key(),
            name=saved.name if is_named else self._numbered(saved.name),
            alias=blank.alias if blank else None,
            utc_offset=beside.utc_offset,
            needs_download=False,
            previous=None,
            migrated_id=None,
            migrated_digest=None,
        )
        if blank and blank.id == saved.id and (live := self.find(blank.id)):
            return await self._refill(live, entries, header)
        added = self._add(entries, header)
        # As on Binder, where running the notebook has just made an empty class of that name.
        if blank and not saved.archived and (live := self.find(blank.id)):
            await self.archive(live, on=True)
        return added

    async def _refill(self, live: LiveRoom, entries: Entries, header: RoomHeader) -> LiveRoom:
        """Undo a Reset from a download, in the empty class that has the students' link."""
        async with live.settled():
            if live.room.guests:
                raise StaleError
            kept = (
                "id",
                "teacher_key",
                "projector_key",
                "previous",
                "migrated_id",
                "migrated_digest",
            )
            header = replace(
                header, **{name: getattr(live.room, name) for name in kept}, archived=None
            )
            await live.replace(entries | {HEADER: encode_header(header)})
        return live

    async def rename(self, live: LiveRoom, typed: str) -> None:
        async with live.change(lambda: live.viewers):
            live.room.name = self._unused(typed, live.room)

    async def archive(self, live: LiveRoom, *, on: bool) -> None:
        """A class that has never been used gives way to a namesake that is restored."""
        blank = self._blank(live.room.name) if live.room.archived and not on else None
        if blank and (other := self.find(blank.id)):
            await self.archive(other, on=True)
        async with live.change(lambda: [v for v in live.viewers if v.role == "teacher"]):
            room = live.room
            if not on and room.archived and self._named(room.name):
                raise InputError(Phrase("room.restore_name_taken"))
            room.archived = (room.archived or room.today) if on else None
        if on:
            live.dismiss([v for v in live.viewers if v.role != "teacher"], Phrase("room.archived"))

    async def reset(self, live: LiveRoom) -> None:
        """Archive a copy of the class, and then empty it, so that it keeps its link."""
        async with live.change(lambda: []):
            dealing.end_games(live.room)
        async with live.settled():
            room, entries = live.room, live.stored.entries()
            before = read_header(entries[HEADER])
            empty = Room(
                **{name: getattr(before, name) for name in _KEPT_BY_RESET},
                last_guest=room.last_guest,  # so that no open page is taken for a new student
            )
            if not room.guests and not room.last_class:
                empty.migrated_id, empty.migrated_digest = room.migrated_id, room.migrated_digest
                await live.replace(entries_of(empty))
                return
            new = RoomHeader(room.name)
            own = {name: getattr(new, name) for name in ("id", "teacher_key", "projector_key")}
            copy = self._add(entries, replace(before, **own, alias=None, archived=room.today))
            if room.has_results or room.last_class:
                empty.previous = copy.room.id
            try:
                await live.replace(entries_of(empty))
            except InputError:
                copy.room.migrated_id = None  # that file is still the live class's
                with suppress(InputError):
                    await self.delete(copy)
                raise

    async def delete(self, live: LiveRoom) -> None:
        await live.close(Phrase("room.deleted"))
        if self._rooms.pop(live.room.id, None) is None:  # another tab has deleted it meanwhile
            return
        header = self._files.headers[live.room.id] = live.room
        try:
            self._files.erase(header.id)
        except OSError as error:
            raise self._files.unwritable(error) from None

    def heard_from(self, live: LiveRoom) -> None:
        """Tell the host that it is in use, unless the room has not changed for an hour."""
        if time.monotonic() - live.changed_at < _LESSON_SECONDS:
            self._on_activity()

    def close(self) -> None:
        self._bot_pool.close()
        for live in self._rooms.values():
            live.stored.close()
        self._rooms = {}
        self._files.close()

    def _headers(self) -> list[RoomHeader]:
        return [
            self._rooms[room_id].room if room_id in self._rooms else header
            for room_id, header in self._files.headers.items()
        ]

    def _named(self, name: str) -> list[RoomHeader]:
        return [h for h in self._headers() if not h.archived and fold(h.name) == fold(name)]

    def _blank(self, name: str) -> RoomHeader | None:
        return next((header for header in self._named(name) if header.last_used is None), None)

    def _unused(self, typed: str, renamed: RoomHeader | None = None) -> str:
        name = read_name(typed, limits.LISTED_NAME_LENGTH)
        is_archived = renamed and renamed.archived
        if not is_archived and any(header is not renamed for header in self._named(name)):
            raise InputError(Phrase("room.class_name_taken", name=quote(name)))
        return name

    def _numbered(self, name: str) -> str:
        names = (f"{name[: limits.LISTED_NAME_LENGTH - 6]} ({n})".strip() for n in count(2))
        return next(name for name in names if not self._named(name))

    def _add_room(self, room: Room) -> LiveRoom:
        entries = entries_of(room)
        return self._add(entries, read_header(entries[HEADER]))

    def _add(self, entries: Entries, header: RoomHeader) -> LiveRoom:
        if len(self._files.headers) >= limits.ROOMS:
            raise InputError(Phrase("room.many_rooms", limit=limits.ROOMS))
        try:
            self._files.add(entries, header)
        except OSError as error:
            raise self._files.unwritable(error) from None
        if live := self.find(header.id):
            return live
        raise InputError(self._files.notices[-1])

    def _folder_view(self, room: Room, lang: str) -> Json:
        headers = sorted(self._headers(), key=lambda h: (bool(h.archived), fold(h.name), h.id))
        notices = [notice.say(lang) for notice in self._files.notices]
        if not room.archived and self._named(room.name)[1:]:
            notices.append(say("room.namesake_class", lang))
        sets = sorted(self.library.sets.items(), key=lambda numbered: fold(numbered[1].name))
        return {
            "classes": [
                {
                    "id": header.id,
                    "key": header.teacher_key,
                    "name": header.name,
                    "students": header.size,
                    "lastUsed": header.last_used and str(header.last_used),
                    "archived": header.archived and str(header.archived),
                    "needsDownload": header.needs_download,
                }
                for header in headers
            ],
            "notices": notices,
            "sets": [{"id": n, "name": saved.name, "count": saved.count} for n, saved in sets],
            "isTemporary": "BINDER_LAUNCH_HOST" in os.environ or "BINDER_REPO_URL" in os.environ,
            "needsDownload": room.needs_download or self.library.needs_download,
            "hasLastClass": bool(room.last_class) or room.previous in self._files.headers,
        }


_KEPT_BY_RESET = (
    *("name", "id", "teacher_key", "projector_key", "alias"),
    *("utc_offset", "previous", "setup", "play"),
)


def _last_used(header: RoomHeader) -> date:
    return header.last_used or date.min
