"""Writes a page whole or not at all, and over another file only when asked."""

import errno
import os
from pathlib import Path

from .._text import InputError, Phrase, cause_of, read_path, write_whole


def save(path: object, content: bytes, overwrite: bool) -> Path:
    target = read_path(path)
    try:
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not _holds(target, content):
            _write(target, content, overwrite)
    except OSError as error:
        reason = cause_of(error)
        raise InputError(Phrase("printing.unwritable", path=target, reason=reason)) from error
    return target


def is_in_the_way(target: Path, content: bytes) -> bool:
    return os.path.lexists(target) and not _holds(target, content)


def _holds(target: Path, content: bytes) -> bool:
    try:
        return target.stat().st_size == len(content) and target.read_bytes() == content
    except OSError:
        return False


def _write(target: Path, content: bytes, overwrite: bool) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(target, content, replace=overwrite)
    except FileExistsError:
        raise InputError(Phrase("printing.exists", path=target)) from None
