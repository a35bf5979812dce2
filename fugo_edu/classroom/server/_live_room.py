"""A room and its open pages. Changes are made one at a time, and saved before they are sent."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta, timezone
from functools import partial

from ..._base import InputError, Json, StaleError
from ..._i18n import Phrase
from ..model import Due, Room, RoomTable, limits
from ..store import Changes, StoredRoom, reason_for
from . import _view_states
from ._bot_pool import BotPool
from ._inbox import Inbox
from ._rate_limits import Allowance
from ._turn_scheduler import TurnScheduler
from ._view_states import ViewStates
from ._viewer import Viewer

_OVERVIEW_SECONDS = 0.2  # the teacher's page follows a whole class, so its updates are gathered


def wall_clock() -> datetime:
    return datetime.now(UTC)


def _not_saved(error: InputError | OSError) -> InputError:
    return InputError(Phrase("room.cannot_save", cause=reason_for(error)))


class LiveRoom:
    """A room that is being served.

    ``folder_view(room, lang)`` gives the part of the teacher's view state that is of all classes.
    """

    def __init__(
        self, stored: StoredRoom, bot_pool: BotPool, folder_view: Callable[[Room, str], Json]
    ) -> None:
        self.stored, self.bot_pool = stored, bot_pool
        self.viewers: list[Viewer] = []
        self.changed_at = time.monotonic()
        self.simulating: set[int] = set()  # the guests who are waiting for a result
        self.inbox = Inbox()
        self._folder_view = folder_view
        self._lock = asyncio.Lock()
        self._is_closed = False
        self._is_unsaved = False  # the room differs from its file, so nobody may be shown it
        self._waiting: set[Viewer] = set()  # those owed a view state
        self._overview: asyncio.TimerHandle | None = None
        opened = time.monotonic()
        self.presence: dict[int, float] = defaultdict(lambda: opened)
        self._scheduler = TurnScheduler(self._move_for)
        self._allowances: dict[tuple[str, int | None], Allowance] = defaultdict(
            lambda: Allowance(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST)
        )
        self.set_clock()

    @property
    def room(self) -> Room:
        return self.stored.room

    def set_clock(self) -> None:
        """Dates are the teacher's, since Binder's clock may be in another day."""
        minutes = self.room.utc_offset
        zone = None if minutes is None else timezone(timedelta(minutes=minutes))
        self.room.now = wall_clock().astimezone(zone)

    def require_active(self) -> None:
        if self.room.archived:
            raise InputError(Phrase("room.read_only"))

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
        self.show([viewer, *self.around(viewer.guest)])

    async def greet(self, token: str | None, utc_offset: int | None) -> None:
        """Note that a student is here, or the teacher's time zone. A full disk keeps nobody out."""
        with suppress(InputError):
            async with self.change(lambda: []):
                if utc_offset is not None:
                    self.room.utc_offset = utc_offset
                    self.set_clock()
                if token and not self.room.archived and (guest := self.room.holder_of(token)):
                    self.room.note_arrival(guest.id)

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            if viewer.guest:  # a dead connection is noticed late, and that time counts as away
                self.presence[viewer.guest] = viewer.heard_at
            self.show(self.around(viewer.guest))

    def at_table(self, table: RoomTable | None) -> list[Viewer]:
        guests = table.guests if table else []
        return [viewer for viewer in self.viewers if viewer.guest in guests]

    @asynccontextmanager
    async def settled(self) -> AsyncIterator[None]:
        """Read ``room`` inside this. It waits for any change to be saved or undone."""
        async with self._lock:
            if self._is_closed:
                raise InputError(Phrase("room.deleted"))
            if self._is_unsaved:  # the disk failed again while a change was being undone
                self._reload()
            self.set_clock()
            yield

    @asynccontextmanager
    async def change(self, audience: Callable[[], Iterable[Viewer]]) -> AsyncIterator[None]:
        """Change ``room`` inside this. If that cannot be saved, it is undone and refused."""
        async with self.settled():
            results = self.room.finishes.version
            try:
                self._note_attendance()
                yield
                self._note_attendance()
                self.room.settle()
                changes = self.stored.changes()
            except Exception as error:
                if not isinstance(error, InputError) or self.stored.changes():
                    self._roll_back()
                raise
            await self._save(changes)
            # A result at one table can move everyone's rank.
            is_ranked = self.room.tournaments and self.room.finishes.version != results
            self.show(self.viewers if is_ranked else audience())

    async def replace(self, entries: Changes) -> None:
        """Inside ``settled``: put these in place of all that the class holds."""
        await self._save(entries, clear=True)
        self.inbox.clear()
        self._reload()

    async def close(self, why: Phrase) -> None:
        async with self._lock:
            self._is_closed = True
            self.stored.close()
            self.dismiss(self.viewers, why)

    def dismiss(self, viewers: Iterable[Viewer], why: Phrase) -> None:
        for viewer in list(viewers):
            self.viewers.remove(viewer)
            viewer.dismiss(why)
        self.show([])

    def show(self, audience: Iterable[Viewer]) -> None:
        self._waiting.update(audience)
        if self._is_unsaved:  # the change in hand will show everything, once it is safe
            return
        self._note_presence()
        self._scheduler.reschedule(self.room, self.presence)
        waiting, self._waiting = self._waiting, set()
        self._send(viewer for viewer in self.viewers if viewer in waiting)
        if self._overview is None and self.viewers:
            loop = asyncio.get_running_loop()
            self._overview = loop.call_later(_OVERVIEW_SECONDS, self._show_overview)

    def _show_overview(self) -> None:
        self._overview = None
        watchers = [viewer for viewer in self.viewers if viewer.role != "student"]
        if self._is_unsaved:
            self._waiting.update(watchers)
        else:
            self._send(watchers)

    def _send(self, viewers: Iterable[Viewer]) -> None:
        self.set_clock()
        seconds_left = partial(self._scheduler.seconds_left, self.room)
        view_states = ViewStates(self.room, self.presence, seconds_left, self._folder_view)
        for viewer in list(viewers):
            view_state, static_key = view_states.view_state(viewer), view_states.static_key(viewer)
            news = viewer.blocks.news(view_states.blocks(viewer))
            if static_key != viewer.static_key:
                news["kit"] = _view_states.static_data(static_key)
            if news or view_state != viewer.view_state:
                viewer.send({"scene": view_state, **news})
            viewer.view_state, viewer.static_key = view_state, static_key

    async def _save(self, changes: Changes, *, clear: bool = False) -> None:
        if not changes:
            return
        self._is_unsaved = True
        try:
            await asyncio.to_thread(self.stored.write, changes, clear=clear)
            self._is_unsaved, self.changed_at = False, time.monotonic()
        except (InputError, OSError) as error:
            self._roll_back()
            raise _not_saved(error) from None

    def _roll_back(self) -> None:
        self._scheduler.hold_off()
        self._reload()

    def _reload(self) -> None:
        self._is_unsaved = True
        try:
            self.stored.reload()
        except (InputError, OSError) as error:
            raise _not_saved(error) from None
        self._is_unsaved = False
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
            table.note_turn(seat, self.room.today, due.excuse)

    def around(self, guest: int | None) -> list[Viewer]:
        """The pages of those who share a table with this student, in a lesson or outside it."""
        tables = [table for table in self.room.all_tables if guest in table.guests]
        return [viewer for table in tables for viewer in self.at_table(table)]

    def pages_of(self, guest: int | None) -> list[Viewer]:
        return [viewer for viewer in self.viewers if viewer.guest == guest]

    def _is_signed_in(self, viewer: Viewer) -> bool:
        guest = self.room.guests.get(viewer.guest or 0)
        return guest is not None and guest.token == viewer.token

    def _note_attendance(self) -> None:
        self.room.note_attendance(
            [v.guest for v in self.viewers if v.guest and self._is_signed_in(v)]
        )

    def _note_presence(self) -> None:
        for viewer in self.viewers:
            if viewer.guest and not self._is_signed_in(viewer):
                holder = self.room.holder_of(viewer.token or "")  # if their work was reassigned
                viewer.guest = holder.id if holder else None
                viewer.notice = None if holder else Phrase("room.signed_out")
                self._waiting.add(viewer)
        online = {viewer.guest for viewer in self.viewers if viewer.guest}
        for guest_id, left in self.presence.items():
            if left == math.inf and guest_id not in online:
                self.presence[guest_id] = time.monotonic()
        self.presence.update(dict.fromkeys(online, math.inf))
