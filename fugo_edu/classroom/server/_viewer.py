"""``Viewer``: one open page of a room, with its role and what it was last sent."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from ..._base import InputError, Json
from ..._i18n import Phrase
from ..model import Room, new_key
from ._sent_blocks import SentBlocks
from ._transfers import Transfers

Role = Literal["student", "teacher", "projector"]


@dataclass(eq=False)
class Viewer:
    role: Role
    lang: str
    link: str  # for students, as the teacher's page or the projector shows it
    send: Callable[[Json], None]
    dismiss: Callable[[Phrase], None]  # says why, then closes for good
    guest: int | None = None
    token: str | None = None  # the digest that made this page that guest
    # The token that joining will give. The page has it first, in case the reply is lost.
    offer: str = field(default_factory=new_key)
    notice: Phrase | None = None
    heard_at: float = 0  # by the monotonic clock
    transfers: Transfers = field(default_factory=Transfers)
    static_key: object = None  # what the last static data sent was made from
    blocks: SentBlocks = field(default_factory=SentBlocks)
    view_state: Json | None = None  # the last one sent

    @property
    def is_visitor(self) -> bool:
        return self.role == "student" and self.guest is None

    def signed_in(self, room: Room) -> int:
        """Their guest's id, unless they have been signed out."""
        guest = room.guests.get(self.guest or 0)
        if guest is None or guest.token != self.token:
            raise InputError(Phrase("room.join_first"))
        return guest.id
