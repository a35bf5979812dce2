"""Encodes a room as one versioned JSON document, and decodes it."""

from collections.abc import Mapping
from typing import Any

from ..._base import Format, InputError, NewerError, choose, decode_json, encode_json, entry
from ..._i18n import LANGUAGES, Phrase, Written
from ..._loading import load
from ..model import EXCUSES, Finish, Guest, PlaySettings, Poll, Room, RoomTable, Setup

FORMAT = Format("fugo_edu.room", 1)
_PLAIN = {
    "name": str,
    "id": str,
    "teacher_key": str,
    "projector_key": str,
    "is_locked": bool,
    "is_paused": bool,
    "projected": dict,
    "round": int,
    "seed": int,
    "last_guest": int,
    "last_class": dict,
}


def encode_room(room: Room) -> bytes:
    document = {
        **FORMAT.header,
        **{name: getattr(room, name) for name in _PLAIN},
        "setup": vars(room.setup),
        "play": vars(room.play),
        "roster": list(room.roster.items()),
        "guests": [vars(guest) for guest in room.guests.values()],
        "tables": [
            {
                "seats": table.seats,
                "credited": table.credited,
                "round": table.round,
                "deals_noted": table.deals_noted,
                "record": table.dealt.record() if table.dealt else None,
                "excuses": list(table.dealt.excuses.items()) if table.dealt else [],
            }
            for table in room.tables
        ],
        "polls": [_encode_poll(poll) for poll in room.polls],
        "finishes": [vars(finish) for finish in room.finishes],
    }
    return encode_json(document)


def decode_room(data: bytes) -> Room:
    try:
        # A room grows with every deal and question, and its own save must always open again.
        return _decode_room(FORMAT.check(decode_json(data, limit=None)))
    except NewerError:
        raise InputError(Phrase("room.newer")) from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise InputError(Phrase("room.damaged")) from error


def _decode_room(document: Mapping[str, Any]) -> Room:
    room = Room(
        **{name: entry(document, name, kind) for name, kind in _PLAIN.items()},
        setup=Setup(**document["setup"]),
        play=PlaySettings(**document["play"]),
        roster=dict(document["roster"]),
        guests={guest["id"]: Guest(**guest) for guest in document["guests"]},
        polls=[_decode_poll(poll) for poll in document["polls"]],
        finishes=[Finish(**finish) for finish in document["finishes"]],
    )
    for saved in document["tables"]:
        table = RoomTable([seat and room.guests[seat].id for seat in saved["seats"]], room.label)
        if saved["record"] is not None:
            dealt = table.begin(load(entry(saved, "record", dict)), saved["round"])
            excuses = saved.get("excuses", ())
            dealt.excuses = {move: choose("excuse", why, EXCUSES) for move, why in excuses}
        table.round, table.deals_noted = saved["round"], saved["deals_noted"]
        credited = saved.get("credited", table.seats)
        table.credited = [credited[seat] for seat in range(len(table.seats))]
        room.tables.append(table)
    room.settle()
    return room


def _encode_poll(poll: Poll) -> dict[str, Any]:
    return {
        "title": {lang: poll.title.say(lang) for lang in LANGUAGES},
        "source": poll.source,
        "is_prediction": poll.is_prediction,
        "with_table": poll.with_table,
        "is_open": poll.is_open,
        "is_revealed": poll.is_revealed,
        "responses": [
            [guest, index, mark.response]
            for guest, own in poll.marks.items()
            for index, mark in own.items()
        ],
    }


def _decode_poll(saved: dict[str, Any]) -> Poll:
    poll = Poll(
        Written(**saved["title"]), saved["source"], saved["is_prediction"], saved["with_table"]
    )
    poll.is_open, poll.is_revealed = saved["is_open"], saved["is_revealed"]
    for guest, index, response in saved["responses"]:
        poll.answer(guest, index, response)
    return poll
