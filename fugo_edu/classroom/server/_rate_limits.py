"""Rate limits."""

import math
import time
from dataclasses import dataclass

from ..model import limits

_MOST_ADDRESSES = 10_000


@dataclass
class Allowance:
    """A token bucket."""

    per_second: float
    burst: int
    _used: float = 0
    _at: float = -math.inf

    def take(self) -> bool:
        now = time.monotonic()
        self._used, self._at = max(0, self._used - (now - self._at) * self.per_second), now
        if self._used + 1 > self.burst:
            return False
        self._used += 1
        return True


class Failures:
    """Limits wrong ids, keys and tokens by address. A right one is never refused."""

    def __init__(self) -> None:
        self._by_address: dict[str, Allowance] = {}

    def allow(self, address: str) -> bool:
        if address not in self._by_address:
            if len(self._by_address) >= _MOST_ADDRESSES:
                del self._by_address[next(iter(self._by_address))]
            rate = limits.FAILURES_PER_MINUTE / 60
            self._by_address[address] = Allowance(rate, limits.FAILURE_BURST)
        return self._by_address[address].take()
