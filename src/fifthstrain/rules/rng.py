"""The one seam through which randomness enters a game."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from typing import Final, TypeVar, final

from mypy_extensions import i64

from fifthstrain.rules.bits import bit, nth, size

Item = TypeVar("Item")

_WORD: Final = 1 << 54  # times a deck's size, it still fits a machine word
_HALF: Final = 50


class Rng:
    """A source of shuffles."""

    def order(self, count: int) -> list[int]:
        """The numbers below `count`, shuffled."""
        raise NotImplementedError

    def shuffled(self, items: list[int]) -> list[int]:
        if len(items) < 2:
            return items.copy()
        return [items[index] for index in self.order(len(items))]


class ScriptMismatchError(ValueError):
    """A supplied shuffle does not fit the cards that are being shuffled."""


@final
class Urn:
    """The numbers below a count of up to 100, as bits, since a list is slow to take from."""

    def __init__(self, count: i64) -> None:
        self.low = bit(min(count, _HALF)) - 1
        self.high = bit(max(0, count - _HALF)) - 1

    def pop(self, index: i64) -> i64:
        in_low = size(self.low)
        if index < in_low:
            number = nth(self.low, index)
            self.low ^= bit(number)
            return number
        number = nth(self.high, index - in_low)
        self.high ^= bit(number)
        return _HALF + number


@final
class SeededRng(Rng):
    """Shuffles from a keyed hash: the same everywhere, and one shuffle betrays no other.

    `script` supplies the results of the next shuffles instead, as a record does.
    """

    def __init__(self, seed: str, shuffles: int = 0, script: Sequence[list[int]] = ()) -> None:
        self.seed = seed
        self.shuffles = shuffles
        self.script = list(script)
        self.results: list[list[int]] = []
        self._key = b""  # made when it is first needed, which in most copies is never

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
        self._key = self._key or blake2b(self.seed.encode("utf-8", "surrogatepass")).digest()
        # 512 bits serve one whole shuffle: the largest has 64! < 2**297 results.
        entropy = int.from_bytes(blake2b(b"%d" % self.shuffles, key=self._key).digest())
        urn, order = Urn(count), [0] * count
        left: i64 = count
        while left:
            # Dividing so large a number is slow, so each division serves several picks.
            left_after = left
            choices: i64 = 1
            while left_after and choices < _WORD:
                choices *= left_after
                left_after -= 1
            entropy, remainder = divmod(entropy, choices)
            rest: i64 = remainder
            while left > left_after:
                order[count - left] = urn.pop(rest % left)
                rest //= left
                left -= 1
        return order

    def copy(self) -> "SeededRng":
        twin = SeededRng(self.seed, self.shuffles, self.script)
        twin.results, twin._key = self.results.copy(), self._key
        return twin


@final
class QuickRng(Rng):
    """Cheap shuffles for imagined worlds. Only `Random.random` is the same in every Python."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._source = Random(seed)

    def random(self) -> float:
        return self._source.random()

    def __reduce__(self) -> tuple[type, tuple[()], object]:
        return QuickRng, (), self._source.getstate()

    def __setstate__(self, state: tuple[int, ...]) -> None:
        self._source.setstate(state)

    def order(self, count: int) -> list[int]:
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def weighted(self, weights: Sequence[float]) -> int:
        """An index, drawn in proportion to its weight."""
        mark = self.random() * sum(weights)
        possible = [index for index, weight in enumerate(weights) if weight > 0]
        for index in possible:
            mark -= weights[index]
            if mark < 0:
                return index
        return possible[-1]
