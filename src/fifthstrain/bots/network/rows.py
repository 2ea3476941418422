"""Rows of features. They are bytes, and ONE stands for 1.0."""

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64, u8

from fifthstrain.rules.bits import Bits, bit

ONE: Final = 32
FAR: Final = 20  # steps or turns
_NEARNESS: Final = bytes([round(1.5 * ONE * 0.72**steps) for steps in range(FAR)] + [0] * 60)


@final
class Rows:
    """Takes one feature after another. Given a list of names, it adds theirs to it."""

    def __init__(self, width: i64, names: list[str] | None = None) -> None:
        self.width: Final = width
        self.names: Final = names
        self._count: i64 = 0
        self.prefix = ""  # for the names of features that a row has several times
        self._values: Final = BytesWriter()

    def finish(self) -> None:
        """Ends a row. What was not put is zero."""
        self._count += 1
        for _ in range(self._count * self.width - len(self._values)):
            self._values.append(0)

    def take(self) -> bytes:
        rows = self._values.getvalue()
        self._values.truncate(0)
        self._count = 0
        return rows

    def put(self, name: str, value: i64) -> None:
        if self.names is not None:
            self.names.append(f"{self.prefix}: {name}" if self.prefix else name)
        self._values.append(u8(max(0, min(value, 255))))

    def flag(self, name: str, is_set: bool) -> None:
        self.put(name, ONE if is_set else 0)

    def flags(self, name: str, kinds: list[str], bits: Bits) -> None:
        if self.names is not None:
            self.names.extend([f"{name} {kind}" for kind in kinds])
        self._set(bits, len(kinds))

    def thermometer(self, name: str, count: i64, value: i64) -> None:
        """Flags for a value of at least 1, 2, ... `count`."""
        if self.names is not None:
            self.names.extend([f"{name}, level {level + 1}" for level in range(count)])
        self._set(bit(max(0, min(value, count))) - 1, count)

    def _set(self, bits: Bits, count: i64) -> None:
        for member in range(count):
            self._values.append(u8((bits >> member & 1) * ONE))


def near(steps: i64) -> i64:
    return _NEARNESS[steps]
