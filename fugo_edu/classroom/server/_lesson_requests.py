"""Answers a student's messages in a lesson. Whatever is slow is worked out outside the lock."""

from collections.abc import Awaitable

from ..._base import InputError, Json, SlowWork, choose, deferring, field_of
from ..._i18n import Phrase
from ..model import lesson_tables, lessons
from ._live_room import LiveRoom
from ._viewer import Viewer

Reply = Json | Awaitable[Json]  # the second, when the page's later messages need not wait for it

_SEATING = {
    "table_join": lesson_tables.join,
    "table_start": lesson_tables.start,
    "table_leave": lesson_tables.leave,
}


async def is_for_lesson(live: LiveRoom, viewer: Viewer, message: Json) -> bool:
    """The play at a lesson's table is answered as at any other."""
    if message["type"] in ("lesson_go", *_SEATING):
        return True
    if "block" not in message:
        return False
    async with live.settled():
        return field_of(message, "block", str) not in lessons.running(live.room).table_games


async def answer(live: LiveRoom, viewer: Viewer, message: Json) -> Reply:
    if message["type"] in ("lesson_go", *_SEATING):
        await _move(live, viewer, message)
        return {}
    reply = await _handle(live, viewer, message, [])
    if not isinstance(reply, SlowWork):
        return reply
    finishing = _simulate if reply.is_long else _finish
    later = finishing(live, viewer, message, reply)
    return later if reply.is_long else await later


async def _move(live: LiveRoom, viewer: Viewer, message: Json) -> None:
    """To another part, or to or from a table."""
    audience = [*live.pages_of(viewer.guest)]
    async with live.change(lambda: audience):
        room, guest = live.room, viewer.signed_in(live.room)
        runs, seating = lessons.for_student(room), _seating(live)
        if message["type"] == "lesson_go":
            lessons.go(room, guest, field_of(message, "part", int))
        else:
            block = lessons.shown_block(runs, guest, message, viewer.lang)["id"]
            _SEATING[message["type"]](room, guest, choose("block", block, runs.table_games))
            lessons.note(runs, guest)
        if _seating(live) != seating:  # others can see who is waiting
            parts = {runs.part_of[block] for block in runs.table_games}
            audience += [v for v in live.viewers if v.guest and runs.place(v.guest) in parts]


def _seating(live: LiveRoom) -> list[object]:
    return [(table.dealt, *table.seats) for table in live.room.lesson_tables]


async def _handle(
    live: LiveRoom, viewer: Viewer, message: Json, results: list[object]
) -> Json | SlowWork:
    try:
        async with live.change(lambda: []):
            try:
                with deferring(results):
                    guest = viewer.signed_in(live.room)
                    return lessons.handle(live.room, guest, message, viewer.lang)
            except SlowWork as slow:
                return slow
    finally:  # a refusal may change a view too
        live.show(live.pages_of(viewer.guest))


async def _finish(live: LiveRoom, viewer: Viewer, message: Json, slow: SlowWork) -> Json:
    reply: Json | SlowWork = slow
    results: list[object] = []
    while isinstance(reply, SlowWork):
        results.append(await live.bot_pool.run(reply))
        reply = await _handle(live, viewer, message, results)
    return reply


async def _simulate(live: LiveRoom, viewer: Viewer, message: Json, slow: SlowWork) -> Json:
    """One at a time for each student, so that nobody can fill the workers' queue."""
    guest = viewer.signed_in(live.room)
    if guest in live.simulating:
        raise InputError(Phrase("room.simulating"))
    live.simulating.add(guest)
    try:
        return await _finish(live, viewer, message, slow)
    finally:
        live.simulating.discard(guest)
