"""The ``save_dir`` keyword of the widgets that save."""

from pathlib import Path

from .._base import InputError, quote, read_path
from .._i18n import Phrase


def read_save_dir(given: object) -> Path | None:
    """Absolute, so that saving goes on in the same folder after a ``%cd``."""
    if given is None:
        return None
    try:
        return read_path("." if given == "" else given).absolute()
    except InputError:
        raise InputError(Phrase("session.bad_save_dir", value=quote(given))) from None
