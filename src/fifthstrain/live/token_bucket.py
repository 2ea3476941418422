"""Rate limits."""

from fifthstrain.live.limits import Limited
from fifthstrain.live.ports import Ports
from fifthstrain.table.refusal import Refusal


class Allowance:
    """One of a home's rates, as a token bucket: it holds `burst`, and gains `rate` a second."""

    def __init__(self, ports: Ports, what: Limited) -> None:
        self.what, self._now = what, ports.clock.monotonic
        self.burst, self.rate = ports.rates[what]
        self._left, self._counted_at = self.burst, self._now()

    @property
    def left(self) -> float:
        return min(self.burst, self._left + (self._now() - self._counted_at) * self.rate)

    def spend(self, amount: float) -> None:
        """May go into debt, for work whose cost is known only afterwards."""
        self._left, self._counted_at = self.left - amount, self._now()

    def use(self, share: float = 1) -> None:
        """Or else refuse, and name the limit."""
        if self.left < 1:
            key = "table.too-many-hints" if self.what == "hints" else "table.too-fast"
            burst, minute = round(self.burst), round(60 * self.rate)
            raise Refusal(key, why=f"limit.{self.what}", burst=burst, minute=minute)
        self.spend(share)
