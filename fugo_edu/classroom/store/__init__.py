"""Saves and loads rooms."""

from ._document import decode_room, encode_room

__all__ = [
    "decode_room",
    "encode_room",
]
