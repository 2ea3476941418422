"""A rate limit."""

import time


class Allowance:
    """Holds at most `burst`, and refills by `rate` a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self.burst, self.rate = burst, rate
        self._left, self._counted_at = burst, time.monotonic()

    @property
    def left(self) -> float:
        return min(self.burst, self._left + (time.monotonic() - self._counted_at) * self.rate)

    def spend(self, amount: float) -> None:
        """May go into debt, for work whose cost is known only afterwards."""
        self._left, self._counted_at = self.left - amount, time.monotonic()

    def take(self) -> bool:
        allowed = self.left >= 1
        if allowed:
            self.spend(1)
        return allowed
