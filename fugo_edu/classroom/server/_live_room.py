"""A room and its open pages. Changes are made one at a time, and saved before they are sent."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from ..._base import InputError, StaleError, cause_of, write_whole
from ..._i18n import Phrase
from ..model import Due, Room, RoomTable, limits
from ..store import decode_room, encode_room
from . import _view_states
from ._bot_pool import BotPool
from ._rate_limits import Allowance
from ._turn_scheduler import TurnScheduler
from ._view_states import ViewStates
from ._viewer import Viewer

_OVERVIEW_SECONDS = 0.2  # the teacher's page follows a whole class, so its updates are gathered


class LiveRoom:
    """A room that is being served. ``saved`` is the content of the room's file at ``path``."""

    def __init__(self, path: Path, saved: bytes, bot_pool: BotPool) -> None:
        self.path, self.bot_pool = path, bot_pool
        self.room: Room = decode_room(saved)
        self.viewers: list[Viewer] = []
        self.changed_at = time.monotonic()
        self._saved = saved
        self._lock = asyncio.Lock()
        self._is_closed = False
        self._is_saving = False
        self._waiting: set[Viewer] = set()  # those owed a view state
        self._overview: asyncio.TimerHandle | None = None
        opened = time.monotonic()
        self._presence: dict[int, float] = defaultdict(lambda: opened)
        self._scheduler = TurnScheduler(self._move_for)
        self._allowances: dict[tuple[str, int | None], Allowance] = defaultdict(
            lambda: Allowance(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST)
        )

    def allowance(self, viewer: Viewer) -> Allowance:
        """The rate limit that all of this person's pages share."""
        return self._allowances[viewer.role, viewer.guest]

    def enter(self, viewer: Viewer) -> None:
        """Add a page. At the limit the oldest is closed, so old pages cannot keep a class out."""
        alike = [v for v in self.viewers if (v.role, v.guest) == (viewer.role, viewer.guest)]
        if len(alike) >= (limits.VISITORS if viewer.is_visitor else limits.PAGES_PER_PERSON):
            self.viewers.remove(alike[0])
            alike[0].dismiss(Phrase("room.many_pages"))
        self.viewers.append(viewer)
        self.show([viewer, *self._around(viewer.guest)])

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self.show(self._around(viewer.guest))

    def at_table(self, table: RoomTable | None) -> list[Viewer]:
        return [viewer for viewer in self.viewers if table and viewer.guest in table.guests]

    @asynccontextmanager
    async def settled(self) -> AsyncIterator[None]:
        """Read ``room`` inside this. It waits for any change to be saved or undone."""
        async with self._lock:
            if self._is_closed:
                raise InputError(Phrase("room.deleted"))
            yield

    @asynccontextmanager
    async def change(self, audience: Callable[[], Iterable[Viewer]]) -> AsyncIterator[None]:
        """Change ``room`` inside this. If that cannot be saved, it is undone and refused."""
        async with self.settled():
            try:
                yield
                self.room.settle()
                data = encode_room(self.room)
            except InputError:
                raise
            except Exception:  # a fault of ours, which may have left the room half changed
                self._roll_back()
                raise
            await self._save(data)
            self.changed_at = time.monotonic()
            self.show(audience())

    async def close(self, why: Phrase, *, delete: bool = False) -> None:
        async with self._lock:
            if delete:
                self.path.unlink(missing_ok=True)
            self._is_closed = True
            viewers, self.viewers = self.viewers, []
            self.show([])
        for viewer in viewers:
            viewer.dismiss(why)

    def show(self, audience: Iterable[Viewer]) -> None:
        self._waiting.update(audience)
        if self._is_saving:  # the change in hand will show everything, once it is safe
            return
        self._note_presence()
        self._scheduler.reschedule(self.room, self._presence)
        waiting, self._waiting = self._waiting, set()
        self._send(viewer for viewer in self.viewers if viewer in waiting)
        if self._overview is None and self.viewers:
            loop = asyncio.get_running_loop()
            self._overview = loop.call_later(_OVERVIEW_SECONDS, self._show_overview)

    def _show_overview(self) -> None:
        self._overview = None
        watchers = [viewer for viewer in self.viewers if viewer.role != "student"]
        if self._is_saving:
            self._waiting.update(watchers)
        else:
            self._send(watchers)

    def _send(self, viewers: Iterable[Viewer]) -> None:
        view_states = ViewStates(
            self.room, self._presence, partial(self._scheduler.seconds_left, self.room)
        )
        for viewer in list(viewers):
            view_state, static_key = view_states.view_state(viewer), view_states.static_key(viewer)
            if static_key != viewer.static_key:
                viewer.send({"scene": view_state, "kit": _view_states.static_data(static_key)})
            elif view_state != viewer.view_state:
                viewer.send({"scene": view_state})
            viewer.view_state, viewer.static_key = view_state, static_key

    async def _save(self, data: bytes) -> None:
        self._is_saving = True
        try:
            if data != self._saved:
                await asyncio.to_thread(write_whole, self.path, data)
            self._saved, self._is_saving = data, False
        except OSError as error:
            self._is_saving = False
            self._roll_back()
            raise InputError(Phrase("room.cannot_save", cause=cause_of(error))) from None

    def _roll_back(self) -> None:
        self.room = decode_room(self._saved)
        self._scheduler.hold_off()
        self.show(self.viewers)

    async def _move_for(self, table: RoomTable, due: Due, is_due: Callable[[], bool]) -> None:
        if table.dealt is None or table.dealt.game.turn is None:
            raise StaleError
        dealt, seat = table.dealt, table.dealt.game.turn
        view = dealt.game.view(seat)
        passes = due.bot is None and view.field is not None
        move = "pass" if passes else await self.bot_pool.move(due.bot or "easy", view)
        async with self.change(lambda: self.at_table(table)):
            if not is_due():
                raise StaleError
            dealt.play_for(move, due.excuse)
            table.note_turn(seat)

    def _around(self, guest: int | None) -> list[Viewer]:
        return [] if guest is None else self.at_table(self.room.table_of(guest))

    def _note_presence(self) -> None:
        for viewer in self.viewers:
            guest = self.room.guests.get(viewer.guest or 0)
            if viewer.guest and (guest is None or guest.token != viewer.token):
                viewer.guest, viewer.notice = None, Phrase("room.signed_out")
                self._waiting.add(viewer)
        online = {viewer.guest for viewer in self.viewers if viewer.guest}
        for guest_id, left in self._presence.items():
            if left == math.inf and guest_id not in online:
                self._presence[guest_id] = time.monotonic()
        self._presence.update(dict.fromkeys(online, math.inf))
