"""Carries out one message from a page, as far as that page's role allows."""

from ..._base import InputError, Json, StaleError, choose, field_of
from ..._i18n import LANGUAGES, Phrase
from ...quiz import formula_preview
from ..model import keys, students
from . import _lesson_requests, _student_actions
from ._lesson_requests import Reply
from ._live_room import LiveRoom
from ._room_store import RoomStore
from ._teacher_requests import TeacherRequest
from ._viewer import Viewer


async def answer(store: RoomStore, live: LiveRoom, viewer: Viewer, message: Json) -> Reply:
    kind = field_of(message, "type", str)
    if kind == "ping":
        if (
            viewer.role == "teacher"
        ):  # time alone can leave a student stuck, or another class changed
            live.show([viewer])
        return {}
    if kind == "language":
        viewer.lang = choose("lang", message.get("lang"), LANGUAGES)
        live.show([viewer])
        return {}
    if viewer.role == "teacher":
        return await TeacherRequest(store, live, viewer, message).answer()
    if viewer.role == "student":
        if kind in ("join", "leave") and "block" not in message:
            return await (_join if kind == "join" else _leave)(live, viewer, message)
        if await _lesson_requests.is_for_lesson(live, viewer, message):
            return await _lesson_requests.answer(live, viewer, message)
        return await _student(live, viewer, message)
    raise InputError(Phrase("room.not_allowed"))


async def _join(live: LiveRoom, viewer: Viewer, message: Json) -> Json:
    if viewer.guest is not None:
        raise StaleError
    async with live.change(lambda: []):
        guest = _student_actions.join(live.room, message, viewer.offer)
    token, viewer.offer = viewer.offer, keys.new_key()
    viewer.guest, viewer.token, viewer.notice = guest, keys.digest(token), None
    _show_arrival(live, viewer, guest)
    return {"token": token}


async def _leave(live: LiveRoom, viewer: Viewer, message: Json) -> Json:
    async with live.change(lambda: []):
        guest = viewer.signed_in(live.room)
        students.leave(live.room, guest)
        own = live.pages_of(guest)
    for page in own:
        page.notice = None  # which would say that the teacher had signed them out
    _show_arrival(live, viewer, guest)
    return {}


def _show_arrival(live: LiveRoom, viewer: Viewer, guest: int) -> None:
    visitors = [other for other in live.viewers if other.is_visitor]
    live.show([viewer, *visitors, *live.around(guest)])


async def _student(live: LiveRoom, viewer: Viewer, message: Json) -> Json:
    kind = message["type"]
    if kind in _student_actions.LOOKS:
        async with live.settled():
            return _student_actions.look(
                live.room, viewer.signed_in(live.room), message, viewer.lang
            )
    if kind == "quiz_preview":
        return formula_preview(field_of(message, "text", str), viewer.lang)
    if kind == "hint":
        return await _hint(live, viewer, message)
    if kind in _student_actions.MOVES:
        async with live.change(lambda: live.around(guest)):
            guest = viewer.signed_in(
                live.room
            )  # only now, as the change before may have removed them
            _student_actions.move(live.room, guest, message, viewer.lang)
    elif kind in _student_actions.ANSWERS:
        async with live.change(lambda: live.pages_of(guest)):
            guest = viewer.signed_in(live.room)
            _student_actions.answer(live.room, guest, message, viewer.lang)
    else:
        raise InputError(Phrase("room.not_allowed"))
    return {}


async def _hint(live: LiveRoom, viewer: Viewer, message: Json) -> Json:
    """A hint is worked out once a turn, so that repeated requests cannot hold up the bots."""
    async with live.settled():
        dealt, seat = _student_actions.may_hint(live.room, viewer.signed_in(live.room), message)
        hints, view = dealt.hints, dealt.game.view(seat)
    if viewer.lang not in hints:
        hints[viewer.lang] = await live.bot_pool.hint(view, viewer.lang)
    return hints[viewer.lang]
