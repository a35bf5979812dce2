"""Makes the moves that no student makes, when ``_turn_clock`` says that they are due."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from ..._base import InputError, StaleError
from ..model import Due, Presence, Room, RoomTable, is_running, next_move

_RETRY_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass
class _Turn:
    identity: object
    since: float
    resumed: float
    due: Due | None = None
    alarm: asyncio.TimerHandle | None = None
    halted: float | None = None  # since when its clock has stood still


class TurnScheduler:
    """Keeps a timer for each table's next automatic move.

    ``move(table, due, is_still_due)`` makes one move.
    """

    def __init__(
        self, move: Callable[[RoomTable, Due, Callable[[], bool]], Awaitable[None]]
    ) -> None:
        self._move = move
        self._turns: dict[RoomTable, _Turn] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._not_before = 0.0

    def hold_off(self) -> None:
        """Delay moves after a failure, so that a full disk is not tried again at once."""
        self._not_before = time.monotonic() + _RETRY_SECONDS

    def reschedule(self, room: Room, presence: Presence) -> None:
        """Set an alarm for each table's next automatic move, and cancel those out of date."""
        before, self._turns, now = self._turns, {}, time.monotonic()
        for table in room.all_tables:
            if table.dealt is None or table.dealt.game.turn is None:
                continue
            # A new timer, or a new person in the seat, gets a whole turn.
            identity = table.dealt.revision, table.seats[table.dealt.game.turn], room.play.timer
            last = before.get(table)
            if last and last.identity == identity:
                turn = before.pop(table)
            else:
                turn = _Turn(identity, now, last.resumed if last and last.halted is None else now)
            self._turns[table] = turn
            if not is_running(room, table, presence):
                turn.halted = now if turn.halted is None else turn.halted
                self._set_alarm(table, turn, None)
                continue
            if turn.halted is not None:
                turn.since, turn.resumed, turn.halted = turn.since + now - turn.halted, now, None
            self._set_alarm(table, turn, next_move(room, table, presence, turn.since, turn.resumed))
        for table, turn in before.items():
            self._set_alarm(table, turn, None)

    def seconds_left(self, room: Room, table: RoomTable) -> float | None:
        turn = self._turns.get(table)
        seat = table.dealt.game.turn if table.dealt else None
        if turn is None or turn.halted is not None or not room.play.timer:
            return None
        if seat is None or table.seats[seat] is None:
            return None
        return max(0, round(turn.since + room.play.timer - time.monotonic(), 1))

    def _set_alarm(self, table: RoomTable, turn: _Turn, due: Due | None) -> None:
        if due == turn.due:
            return
        if turn.alarm:
            turn.alarm.cancel()
        turn.due = due
        if due:
            wait = max(due.at, self._not_before) - time.monotonic()
            turn.alarm = asyncio.get_running_loop().call_later(
                wait, self._start_move, table, turn, due
            )

    def _start_move(self, table: RoomTable, turn: _Turn, due: Due) -> None:
        task = asyncio.create_task(self._move_or_retry(table, turn, due))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _move_or_retry(self, table: RoomTable, turn: _Turn, due: Due) -> None:
        try:
            await self._move(table, due, lambda: turn.due is due)
            return
        except StaleError:
            return
        except InputError as error:
            log.warning("%s", error)
        except Exception:
            log.exception("A bot could not move")
        if turn.due is due:  # or the table would wait for ever
            loop = asyncio.get_running_loop()
            turn.alarm = loop.call_later(_RETRY_SECONDS, self._start_move, table, turn, due)
