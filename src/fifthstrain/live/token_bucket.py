"""A rate limit."""

from fifthstrain.live.ports import Clock


class TokenBucket:
    """Holds at most `burst`, and refills by `rate` a second."""

    def __init__(self, clock: Clock, burst: float, rate: float) -> None:
        self.burst, self.rate = burst, rate
        self._now = clock.monotonic
        self._left, self._counted_at = burst, self._now()

    @property
    def left(self) -> float:
        return min(self.burst, self._left + (self._now() - self._counted_at) * self.rate)

    def spend(self, amount: float) -> None:
        """May go into debt, for work whose cost is known only afterwards."""
        self._left, self._counted_at = self.left - amount, self._now()

    def take(self) -> bool:
        allowed = self.left >= 1
        if allowed:
            self.spend(1)
        return allowed
