"""Answers a student's messages in a lesson. Whatever is slow is worked out outside the lock."""

from collections.abc import Awaitable

from ..._base import InputError, Json, SlowWork, StaleError, deferring, field_of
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
    request = _ActivityRequest(live, viewer, message)
    reply = await request.handle()
    if not isinstance(reply, SlowWork):
        return reply
    return request.simulate(reply) if reply.is_long else await request.finish(reply)


async def _move(live: LiveRoom, viewer: Viewer, message: Json) -> None:
    """To another part, or to or from a table."""
    audience = [*live.pages_of(viewer.guest)]
    async with live.change(lambda: audience):
        room, guest = live.room, viewer.signed_in(live.room)
        runs, seating = lessons.for_student(room), _seating(live)
        if message["type"] == "lesson_go":
            lessons.go(room, guest, field_of(message, "part", int))
        else:
            block = lessons.shown_block(runs, guest, message)
            if block not in runs.table_games or runs.part_of[block] != runs.place(guest):
                raise StaleError
            _SEATING[message["type"]](room, guest, block)
            lessons.note(runs, guest)
        if _seating(live) != seating:  # others can see who is waiting
            parts = {runs.part_of[block] for block in runs.table_games}
            audience += [v for v in live.viewers if v.guest and runs.place(v.guest) in parts]


def _seating(live: LiveRoom) -> list[object]:
    return [(table.dealt, *table.seats) for table in live.room.lesson_tables]


class _ActivityRequest:
    """One message to an activity. A slow result goes to who sent it, whatever happens meanwhile."""

    def __init__(self, live: LiveRoom, viewer: Viewer, message: Json) -> None:
        self._live, self._viewer, self._message = live, viewer, message
        self._guest = 0
        self._results: list[object] = []

    async def handle(self) -> Json | SlowWork:
        live = self._live
        try:
            async with live.change(lambda: []):
                if not self._results:
                    self._guest = self._viewer.signed_in(live.room)
                    lessons.check(live.room, self._guest, self._message)
                try:
                    with deferring(self._results):
                        return lessons.handle(
                            live.room, self._guest, self._message, self._viewer.lang
                        )
                except SlowWork as slow:
                    return slow
        finally:  # a refusal may change a view too
            live.show(live.pages_of(self._guest))

    async def finish(self, slow: SlowWork) -> Json:
        reply: Json | SlowWork = slow
        while isinstance(reply, SlowWork):
            self._results.append(await self._live.bot_pool.run(reply))
            reply = await self.handle()
        return reply

    async def simulate(self, slow: SlowWork) -> Json:
        """One at a time for each student, so that nobody can fill the workers' queue."""
        if self._guest in self._live.simulating:
            raise InputError(Phrase("room.simulating"))
        self._live.simulating.add(self._guest)
        try:
            return await self.finish(slow)
        finally:
            self._live.simulating.discard(self._guest)
