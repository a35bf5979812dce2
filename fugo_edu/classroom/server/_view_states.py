"""What each kind of page is shown. Only a student's own seat is ever given a view with a hand."""

import math
from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from typing import NamedTuple

import segno

from ..._base import Json
from ..._climbing import deal_number, view_of
from ..._i18n import section
from ..._session import game_options, presenter_for, quiz_static_data
from ..model import Presence, Room, RoomTable, Setup, has_results, limits
from ._viewer import Role, Viewer


class StaticDataKey(NamedTuple):
    lang: str
    role: Role
    subject: Setup | bool  # a game, or whether a poll is a prediction
    hides_ranks: bool


@lru_cache(maxsize=64)
def static_data(key: StaticDataKey) -> Json:
    if isinstance(key.subject, Setup):
        made = presenter_for(key.subject.new_game(0)).static_data(key.lang)
    else:
        made = quiz_static_data(key.lang, key.subject)
    labels = made["labels"] | section("room_page", key.lang)
    if key.role != "student":
        for page in ("teacher", "tables", "marks", "list"):
            labels |= section(f"{page}_page", key.lang)
    return made | {"labels": labels} | ({"ranks": [[], []]} if key.hides_ranks else {})


class ViewStates:
    """Builds the view state of each page of a room.

    ``seconds_left`` gives the time that the person on turn at a table still has.
    """

    def __init__(
        self, room: Room, presence: Presence, seconds_left: Callable[[RoomTable], float | None]
    ) -> None:
        self._room, self._presence, self._seconds_left = room, presence, seconds_left

    def static_key(self, viewer: Viewer) -> StaticDataKey:
        room = self._room
        subject = room.polls[-1].is_prediction if self._is_asking(viewer) else room.setup
        hides_ranks = viewer.role == "projector" and room.open_poll is not None
        return StaticDataKey(viewer.lang, viewer.role, subject, hides_ranks)

    def _is_asking(self, viewer: Viewer) -> bool:
        """A game's static data holds the card ranks, which a poll may be asking for."""
        if viewer.role == "projector":
            return self._room.projected["show"] == "answers" and bool(self._room.polls)
        return viewer.role == "student" and self._room.open_poll is not None

    def view_state(self, viewer: Viewer) -> Json:
        build = {"student": self._student, "teacher": self._teacher, "projector": self._projector}
        return build[viewer.role](viewer)

    def _student(self, viewer: Viewer) -> Json:
        room, guest, lang = self._room, viewer.guest, viewer.lang
        table = None if guest is None else room.table_of(guest)
        poll = None if guest is None else room.open_poll
        view_state: Json = {
            "join": self._join(viewer) if guest is None else None,
            "name": "" if guest is None else room.label(guest, lang),
            "table": None if table is None else room.tables.index(table) + 1,
            "company": [room.label(g, lang) for g in table.guests if g != guest] if table else [],
            "paused": room.is_paused,
            "game": None,
            "poll": None,
        }
        if guest is not None and poll:
            view_state["poll"] = self._poll(lang) | {"questions": poll.for_student(guest, lang)}
        elif table:
            view_state["game"] = self._game(table, table.seats.index(guest), lang)
        return view_state

    def _join(self, viewer: Viewer) -> Json:
        room = self._room
        taken = {guest.number for guest in room.guests.values() if guest.token}
        return {
            "notice": viewer.notice.say(viewer.lang) if viewer.notice else None,
            "locked": room.is_locked,
            "numbers": [[number, number in taken] for number in room.numbers],
            "numbersOnly": bool(room.roster),
            "nameLimit": limits.NAME_LENGTH,
            "token": viewer.offer,
        }

    def _game(self, table: RoomTable, seat: int | None, lang: str) -> Json | None:
        if table.dealt is None:
            return None
        play = self._room.play
        settings = play.settings(lang)
        return {
            # The server is the clock here, so the page is never told to tick.
            "snapshot": table.dealt.view_state(seat, settings) | {"movesItself": False},
            "settings": asdict(settings),
            "away": [g is not None and not self._is_online(g) for g in table.seats],
            "secondsLeft": self._seconds_left(table),
            "mayHint": play.marks == "shown",
            "mayDeal": play.may_deal,
        }

    def _poll(self, lang: str) -> Json:
        poll = self._room.polls[-1]
        return {
            "number": len(self._room.polls),
            "title": poll.title.say(lang),
            "isPrediction": poll.is_prediction,
            "withTable": poll.with_table,
            "isOpen": poll.is_open,
            "isRevealed": poll.is_revealed,
        }

    def _tallies(self, lang: str, *, with_key: bool) -> Json:
        poll = self._room.polls[-1]
        tallies = [poll.tally(i, lang, with_key=with_key) for i in range(len(poll.questions))]
        return self._poll(lang) | {"tallies": tallies}

    def _projector(self, viewer: Viewer) -> Json:
        room, lang = self._room, viewer.lang
        show, index = room.projected["show"], room.projected["index"]
        table = room.tables[index] if show == "table" and index < len(room.tables) else None
        asking = self._is_asking(viewer)
        if asking:  # the poll before may have had more questions
            index = min(index, len(room.polls[-1].questions) - 1)
        return {
            "invitation": _invitation(viewer.link),
            "joined": len(room.present),
            "paused": room.is_paused,
            "index": index,
            "game": self._game(table, None, lang) if table and not room.open_poll else None,
            "poll": self._tallies(lang, with_key=room.polls[-1].is_revealed) if asking else None,
        }

    def _teacher(self, viewer: Viewer) -> Json:
        room, lang = self._room, viewer.lang
        poll = room.polls[-1] if room.polls else None
        numbers = {g: n for n, table in enumerate(room.tables, 1) for g in table.guests}
        return {
            "name": room.name,
            "invitation": _invitation(viewer.link),
            "projectorKey": room.projector_key,
            "projected": room.projected,
            "locked": room.is_locked,
            "paused": room.is_paused,
            "games": game_options(),
            "setup": asdict(room.setup),
            "play": asdict(room.play),
            "students": [
                {
                    "id": guest.id,
                    "name": guest.label(lang),
                    "number": guest.number,
                    "table": numbers.get(guest.id),
                    "isOnline": self._is_online(guest.id),
                    "isReleased": guest.token is None,
                    "answered": len(poll.marks.get(guest.id, ())) if poll else 0,
                }
                for guest in room.present
            ],
            "tables": [self._overview(table, lang) for table in room.tables],
            "roster": [list(row) for row in room.roster.items()],
            "poll": self._tallies(lang, with_key=True) if poll else None,
            "hasResults": has_results(room),
            "hasLastClass": bool(room.last_class),
            "limits": {"name": limits.LISTED_NAME_LENGTH, "roster": limits.ROSTER_BYTES},
        }

    def _overview(self, table: RoomTable, lang: str) -> Json:
        game = table.dealt.game if table.dealt else None
        view = view_of(game, None) if game else None
        return {
            "state": "playing" if table.is_playing else "over" if game else "waiting",
            "deal": deal_number(game) if game else 0,
            "turn": view.turn if view else None,
            "seats": [
                {
                    "student": guest,
                    "name": table.name_at(seat, lang),
                    "cards": view.hand_sizes[seat] if view else None,
                    "place": view.out.index(seat) + 1 if view and seat in view.out else None,
                }
                for seat, guest in enumerate(table.seats)
            ],
        }

    def _is_online(self, guest: int) -> bool:
        return self._presence[guest] == math.inf


@lru_cache(maxsize=2 * limits.ROOMS)
def _invitation(link: str) -> Json:
    rows = segno.make_qr(link, error="m").matrix
    return {"link": link, "qr": ["".join(map(str, row)) for row in rows]}
