"""What a teacher can do to a whole class: make, open, rename, archive and reset it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count

from ..._base import InputError, Json, StaleError, quote
from ..._i18n import Phrase
from ..model import Room, RoomHeader, dealing, limits, read_name, students
from ..store import HEADER, Entries, encode_header, entries_of, read_header
from ._live_room import LiveRoom
from ._room_store import RoomStore

# Groups of a header's fields.
_LINKS = "id", "teacher_key", "projector_key"
_ORIGIN = "migrated_id", "migrated_digest"
_KEPT_BY_RESET = *_LINKS, "name", "alias", "utc_offset", "previous", "setup", "play"


def _fields(header: RoomHeader, *names: str) -> Json:
    return {name: getattr(header, name) for name in names}


def make(store: RoomStore, typed: str, listed: Mapping[int, str], beside: Room) -> LiveRoom:
    room = Room(_unused_name(store, typed), utc_offset=beside.utc_offset, now=beside.now)
    students.use_list(room, listed)
    room.settle()
    return store.add_room(room)


async def open_file(store: RoomStore, entries: Entries, beside: Room) -> LiveRoom:
    """A class from a downloaded file. It keeps its link and its name, unless they are taken."""
    saved = read_header(entries[HEADER])
    blank = _blank(store, saved.name)
    header = replace(
        saved,
        **_fields(RoomHeader(""), *_LINKS, *_ORIGIN, "previous", "needs_download"),
        alias=blank.room.alias if blank else None,
        utc_offset=beside.utc_offset,
    )
    if blank and blank.room.id == saved.id:
        await _refill(blank, entries, header)
        return blank
    if store.files.is_free(saved.id):
        header.id = saved.id
    if store.named(saved.name) and not blank and not saved.archived:
        names = (f"{saved.name[: limits.LISTED_NAME_LENGTH - 6]} ({n})".strip() for n in count(2))
        header.name = next(name for name in names if not store.named(name))
    added = store.add(entries, header)
    # As on Binder, where running the notebook has just made an empty class of that name.
    if blank and not saved.archived:
        await archive(store, blank, on=True)
    return added


async def _refill(live: LiveRoom, entries: Entries, header: RoomHeader) -> None:
    """Undo a Reset from a download, in the empty class that has the students' link."""
    async with live.settled():
        if live.room.guests:
            raise StaleError
        own = _fields(live.room, *_LINKS, *_ORIGIN, "previous", "archived")
        await live.replace(entries | {HEADER: encode_header(replace(header, **own))})


async def rename(store: RoomStore, live: LiveRoom, typed: str) -> None:
    async with live.change(lambda: live.viewers):
        live.room.name = _unused_name(store, typed, live.room)


async def archive(store: RoomStore, live: LiveRoom, *, on: bool) -> None:
    """A class that has never been used gives way to a namesake that is restored."""
    if live.room.archived and not on and (blank := _blank(store, live.room.name)):
        await archive(store, blank, on=True)
    async with live.change(lambda: [v for v in live.viewers if v.role == "teacher"]):
        room = live.room
        if room.archived and not on and store.named(room.name):
            raise InputError(Phrase("room.restore_name_taken"))
        room.archived = (room.archived or room.today) if on else None
    if on:
        live.dismiss([v for v in live.viewers if v.role != "teacher"], Phrase("room.archived"))


async def reset(store: RoomStore, live: LiveRoom) -> None:
    """Archive a copy of the class, and then empty it, so that it keeps its link."""
    async with live.change(lambda: []):
        dealing.end_games(live.room)
    async with live.settled():
        room, entries = live.room, live.stored.entries()
        # Ids go on counting, so that no open page is taken for a new student.
        empty = Room(**_fields(room, *_KEPT_BY_RESET, "last_guest"))
        if not room.guests and not room.last_class:
            await live.replace(entries_of(replace(empty, **_fields(room, *_ORIGIN))))
            return
        header = replace(read_header(entries[HEADER]), **_fields(RoomHeader(""), *_LINKS, "alias"))
        copy = store.add(entries, replace(header, archived=room.today))
        if room.has_results or room.last_class:
            empty.previous = copy.room.id
        try:
            await live.replace(entries_of(empty))
        except InputError:
            copy.room.migrated_id = None  # that file is still the live class's
            with suppress(InputError):
                await store.delete(copy)
            raise


def _blank(store: RoomStore, name: str) -> LiveRoom | None:
    unused = (header for header in store.named(name) if header.last_used is None)
    return next((store.find(header.id) for header in unused), None)


def _unused_name(store: RoomStore, typed: str, renamed: RoomHeader | None = None) -> str:
    name = read_name(typed, limits.LISTED_NAME_LENGTH)
    is_archived = renamed and renamed.archived
    if not is_archived and any(header is not renamed for header in store.named(name)):
        raise InputError(Phrase("room.class_name_taken", name=quote(name)))
    return name
