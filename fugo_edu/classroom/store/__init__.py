"""Keeps classes and the library in SQLite files, and packs a class to be downloaded."""

from ._class_file import ENDING, ClassFile, pack, unpack
from ._class_folder import ClassFolder
from ._database import Changes, Entries, reason_for
from ._library import Library
from ._room_entries import HEADER, encode_header, entries_of, read_header
from ._stored_room import StoredRoom

__all__ = [
    "ENDING",
    "HEADER",
    "Changes",
    "ClassFile",
    "ClassFolder",
    "Entries",
    "Library",
    "StoredRoom",
    "encode_header",
    "entries_of",
    "pack",
    "read_header",
    "reason_for",
    "unpack",
]
