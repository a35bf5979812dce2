"""Room ids, keys and seat tokens."""

import hashlib
import hmac
import secrets

from ..._base import fold

# No letters that look like digits, since a student may have to type the link.
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("oil", "011", "-")


def new_room_id() -> str:
    """80 random bits."""
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(16)))


def read_room_id(typed: str) -> str:
    return _grouped(fold(typed[:40]).translate(_LOOKALIKES))


def is_room_id(text: str) -> bool:
    return len(text) == 19 and read_room_id(text) == text and set(text) <= {*_ALPHABET, "-"}


def new_key() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def matches(given: str, key: str) -> bool:
    return hmac.compare_digest(digest(given), digest(key))


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))
