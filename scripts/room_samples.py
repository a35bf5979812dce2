"""Real view states and messages of a room, for write_fixture.py."""

import asyncio
import json
from pathlib import Path

from fugo_edu import genso
from fugo_edu._base import Json
from fugo_edu.classroom.server._dispatch import answer
from fugo_edu.classroom.server._room_store import RoomStore
from fugo_edu.classroom.server._viewer import Role, Viewer

_QUESTIONS = """
question: Which is a noble gas?
right: Ne
wrong: Na
question: Which has one proton?
element: H
"""

Samples = list[tuple[str, object]]


def samples(folder: Path) -> Samples:
    store = RoomStore(folder)
    try:
        return asyncio.run(_a_lesson(store))
    finally:
        store.close()


async def _a_lesson(store: RoomStore) -> Samples:
    live, found = store.room_named(""), Samples()
    live.room.projector_key = "key"  # whatever is random is fixed, so that the file is too

    def enter(role: Role) -> Viewer:
        viewer = Viewer(role, "en", "http://a", lambda frame: None, lambda why: None, offer="token")
        live.enter(viewer)
        return viewer

    async def ask(viewer: Viewer, kind: str, **content: object) -> None:
        reply = await answer(store, live, viewer, {"type": kind, **content})
        if kind == "room_catalog":  # its words change with the lessons
            first = reply["lessons"][0]
            asks = [first["asks"][0] | {"label": "", "prompts": [""]}]
            reply = {"lessons": [first | {"title": "", "asks": asks}]}
        found.append((f'P.Messages["{kind}"]', [content, reply]))

    def look(*viewers: Viewer) -> None:
        live.show(viewers)
        for viewer in viewers:
            view_state: Json = json.loads(json.dumps(viewer.view_state))
            if view_state.get("game"):
                view_state["game"]["snapshot"]["revision"] = 0
            found.append((f"R.{viewer.role.title()}ViewState", view_state))

    teacher, projector, student = enter("teacher"), enter("projector"), enter("student")
    await ask(teacher, "room_roster", text="1,Aki\n2,Ren")
    look(student)
    await ask(student, "join", number=1)
    await ask(student, "ping")
    await ask(student, "language", lang="en")
    await ask(teacher, "room_rename", student=1, name="Mio")
    await ask(teacher, "room_setup", changes={"size": 4})
    await ask(teacher, "room_play", changes={"pace": 10})
    await ask(teacher, "room_seat")
    await ask(teacher, "room_place", student=1, table=1)
    for kind in ("room_lock", "room_pause"):
        await ask(teacher, kind, on=True)
    await ask(teacher, "room_deal", table=None)
    live.room.tables[0].begin(genso.Game.from_hands(["Li Na", "Be", "K", "Ne"], seed=1), 1)
    await ask(teacher, "room_project", show="table", index=0)
    look(student, projector)
    await ask(teacher, "room_stop", table=1)
    await ask(teacher, "room_catalog")
    await ask(teacher, "room_ask", text=_QUESTIONS)
    await ask(student, "answer", poll=1, index=0, response="2")
    await ask(teacher, "room_project", show="answers", index=0)
    look(student, projector, teacher)
    await ask(teacher, "room_reveal")
    look(student)
    await ask(teacher, "room_results", lastClass=False)
    for kind in ("room_release", "room_remove"):
        await ask(teacher, kind, student=1)
    for kind in ("room_close", "room_end", "room_reset", "room_delete"):
        await ask(teacher, kind)
    return found
