"""Checks paths, writes files atomically, and explains file errors."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from .._i18n import Phrase
from ._errors import InputError, quote

_CAUSES = {
    errno.EACCES: "file.no_permission",
    errno.EPERM: "file.no_permission",
    errno.EROFS: "file.no_permission",
    errno.ENOSPC: "file.disk_full",
    errno.EEXIST: "file.not_a_folder",
    errno.ENOTDIR: "file.not_a_folder",
    errno.EISDIR: "file.is_a_folder",
}


def read_path(path: object) -> Path:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(text, str) or not text.strip() or "\0" in text:
        raise InputError(Phrase("file.bad_path", value=quote(path)))
    try:
        return Path(text).expanduser()
    except RuntimeError:  # no user has that name, so the ~ is part of the file's
        return Path(text)


def cause_of(error: OSError) -> Phrase | str:
    """Why a file operation failed: our words for common causes, and else the system's."""
    key = _CAUSES.get(error.errno or 0)
    return Phrase(key) if key else error.strerror or str(error)


def write_whole(target: Path, content: bytes, *, replace: bool = True) -> None:
    """Write a file atomically. Without ``replace``, an existing one raises ``FileExistsError``."""
    draft = target.parent / f".fugo-{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if replace or not _link(draft, target):
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _link(draft: Path, target: Path) -> bool:
    """Give the draft its name without replacing a file. False if the drive has no hard links."""
    try:
        os.link(draft, target)
    except (OSError, AttributeError):  # Python in a browser has no os.link
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target)) from None
        return False
    return True
