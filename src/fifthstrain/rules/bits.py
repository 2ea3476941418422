"""Sets of small numbers (cards, cities, colours, seats) packed into one machine word."""

from typing import Final, TypeAlias

from mypy_extensions import i64

Bits: TypeAlias = i64

# The powers of two below 2**63 all leave different remainders when divided by 67.
_EXPONENT: Final = bytes(
    next((power for power in range(63) if pow(2, power, 67) == rest), 0) for rest in range(67)
)


def bit(member: i64) -> Bits:
    one: i64 = 1
    return one << member


def has(bits: Bits, member: i64) -> bool:
    return (bits >> member) & 1 != 0


def lowest(bits: Bits) -> i64:
    return _EXPONENT[(bits & -bits) % 67]


def nth(bits: Bits, index: i64) -> i64:
    """The member that has so many lower ones."""
    while index:
        bits &= bits - 1
        index -= 1
    return lowest(bits)


def size(bits: Bits) -> i64:
    """Adds up neighbouring bits, then pairs, and so on, all at once."""
    bits -= bits >> 1 & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return (bits + (bits >> 32)) & 0x7F


def members(bits: Bits) -> list[i64]:
    """The members in rising order, which for cities is alphabetical."""
    found: list[i64] = []
    while bits:
        found.append(lowest(bits))
        bits &= bits - 1
    return found


def pack(numbers: list[i64]) -> Bits:
    bits: Bits = 0
    for number in numbers:
        bits |= bit(number)
    return bits
