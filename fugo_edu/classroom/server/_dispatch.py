"""Carries out one message from a page, as far as that page's role allows."""

from ..._base import InputError, Json, StaleError, choose, field_of
from ..._i18n import LANGUAGES, Phrase
from ..model import Room, keys, own_poll_notes, poll_catalog, results_csv
from . import _student_actions, _teacher_actions
from ._live_room import LiveRoom
from ._room_store import RoomStore
from ._viewer import Viewer


async def answer(store: RoomStore, live: LiveRoom, viewer: Viewer, message: Json) -> Json:
    kind = field_of(message, "type", str)
    if kind == "ping":
        return {}
    if kind == "language":
        viewer.lang = choose("lang", message.get("lang"), LANGUAGES)
        live.show([viewer])
        return {}
    if viewer.role == "teacher":
        return await _teacher(store, live, viewer, kind, message)
    if viewer.role == "student":
        return await (_join if kind == "join" else _student)(live, viewer, message)
    raise InputError(Phrase("room.not_allowed"))


async def _teacher(
    store: RoomStore, live: LiveRoom, viewer: Viewer, kind: str, message: Json
) -> Json:
    if kind == "room_catalog":
        return {"lessons": poll_catalog(viewer.lang)}
    if kind == "room_check":
        return {"notes": own_poll_notes(message, viewer.lang)}
    if kind == "room_results":
        async with live.settled():
            return _download(live.room, field_of(message, "lastClass", bool), viewer.lang)
    if kind == "room_delete":
        await store.delete(live)
        return {}
    if kind not in _teacher_actions.ACTIONS:
        raise InputError(Phrase("room.not_allowed"))
    async with live.change(lambda: live.viewers):
        _teacher_actions.ACTIONS[kind](live.room, message)
    return {}


def _download(room: Room, is_last_class: bool, lang: str) -> Json:
    if not is_last_class:
        return {"name": "class-results.csv", "text": results_csv(room, lang)}
    if not room.last_class:
        raise StaleError
    return {
        "name": "last-class-results.csv",
        "text": room.last_class.get(lang) or room.last_class["en"],
    }


async def _join(live: LiveRoom, viewer: Viewer, message: Json) -> Json:
    if viewer.guest is not None:
        raise StaleError
    async with live.change(lambda: []):
        guest = _student_actions.join(live.room, message, viewer.offer)
    token, viewer.offer = viewer.offer, keys.new_key()
    viewer.guest, viewer.token, viewer.notice = guest.id, guest.token, None
    visitors = [other for other in live.viewers if other.is_visitor]
    live.show([viewer, *visitors, *live.at_table(live.room.table_of(guest.id))])
    return {"token": token}


async def _student(live: LiveRoom, viewer: Viewer, message: Json) -> Json:
    kind = message["type"]
    if kind in _student_actions.LOOKS:
        async with live.settled():
            return _student_actions.look(live.room, _guest(live, viewer), message, viewer.lang)
    if kind == "hint" and live.room.play.marks == "shown":
        return await _hint(live, viewer, message)
    if kind in _student_actions.MOVES:
        async with live.change(lambda: live.at_table(live.room.table_of(guest))):
            guest = _guest(live, viewer)  # only now, as the change before may have removed them
            _student_actions.move(live.room, guest, message, viewer.lang)
    elif kind == "answer":
        async with live.change(lambda: [v for v in live.viewers if v.guest == guest]):
            guest = _guest(live, viewer)
            _student_actions.answer(live.room, guest, message)
    else:
        raise InputError(Phrase("room.not_allowed"))
    return {}


async def _hint(live: LiveRoom, viewer: Viewer, message: Json) -> Json:
    """A hint is worked out once a turn, so that repeated requests cannot hold up the bots."""
    async with live.settled():
        dealt, seat = _student_actions.on_turn(live.room, _guest(live, viewer), message)
        hints, view = dealt.hints, dealt.game.view(seat)
    if viewer.lang not in hints:
        hints[viewer.lang] = await live.bot_pool.hint(view, viewer.lang)
    return hints[viewer.lang]


def _guest(live: LiveRoom, viewer: Viewer) -> int:
    guest = live.room.guests.get(viewer.guest or 0)
    if guest is None or guest.token != viewer.token:
        raise InputError(Phrase("room.join_first"))
    return guest.id
