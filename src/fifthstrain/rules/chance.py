"""The one seam through which chance enters a game. Interpreted, so that anyone can subclass it."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random


class Chance:
    """A source of shuffles."""

    def order(self, count: int) -> list[int]:
        """The numbers below `count`, shuffled."""
        raise NotImplementedError

    def shuffled(self, items: Sequence[int]) -> list[int]:
        if len(items) < 2:
            return list(items)
        return [items[index] for index in self.order(len(items))]


class ScriptMismatchError(ValueError):
    """A supplied shuffle does not fit the cards that are being shuffled."""


class SeededChance(Chance):
    """Shuffles from a keyed hash: the same everywhere, and one shuffle betrays no other.

    `script` supplies the results of the next shuffles instead, as a record does.
    """

    def __init__(self, seed: str, shuffles: int = 0, script: Sequence[list[int]] = ()) -> None:
        self.seed = seed
        self.shuffles = shuffles
        self.script = list(script)
        self.results: list[list[int]] = []
        self._key = blake2b(seed.encode("utf-8", "surrogatepass")).digest()

    def order(self, count: int) -> list[int]:
        order = self._scripted(count) if self.script else self._hashed(count)
        self.shuffles += 1
        self.results.append(order)
        return order

    def _scripted(self, count: int) -> list[int]:
        order = self.script.pop(0)
        if sorted(order) != list(range(count)):
            raise ScriptMismatchError
        return order

    def _hashed(self, count: int) -> list[int]:
        # 512 bits serve one whole shuffle: the largest has 64! < 2**297 results.
        entropy = int.from_bytes(blake2b(b"%d" % self.shuffles, key=self._key).digest())
        left, order = list(range(count)), []
        while left:
            entropy, index = divmod(entropy, len(left))
            order.append(left.pop(index))
        return order

    def copy(self) -> "SeededChance":
        twin = SeededChance(self.seed, self.shuffles, self.script)
        twin.results = self.results.copy()
        return twin


class QuickChance(Chance):
    """Cheap shuffles for imagined worlds. Only `Random.random` is the same in every Python."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.random = Random(seed).random

    def order(self, count: int) -> list[int]:
        return sorted(range(count), key=lambda _: self.random())

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def weighted(self, weights: Sequence[float]) -> int:
        """An index, drawn in proportion to its weight."""
        mark = self.random() * sum(weights)
        possible = [index for index, weight in enumerate(weights) if weight > 0]
        for index in possible:
            mark -= weights[index]
            if mark < 0:
                return index
        return possible[-1]
