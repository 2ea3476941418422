"""A table keyed by machine words. Compiled, a `dict` makes an object of every key."""

from typing import Final, Generic, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64

Value = TypeVar("Value")
FREE: Final = -1


@final
class HashTable(Generic[Value]):
    """With open addressing. No key is negative, and none is put twice."""

    def __init__(self) -> None:
        self._values: Final[list[Value]] = []
        self._size: i64 = 251  # always odd, so that every bit of a key counts
        # For each place a key, and the index of its value.
        self._places = vec[i64]([FREE] * (2 * self._size))

    def get(self, key: i64) -> Value | None:
        index = self._places[self._place_of(key) + 1]
        return None if index == FREE else self._values[index]

    def put(self, key: i64, value: Value) -> Value:
        count: i64 = len(self._values)
        if 2 * count > self._size:
            self._grow()
        self._enter(key, count)
        self._values.append(value)
        return value

    def _place_of(self, key: i64) -> i64:
        place = 2 * (key % self._size)
        while self._places[place] != key and self._places[place] != FREE:
            place = (place or 2 * self._size) - 2
        return place

    def _enter(self, key: i64, index: i64) -> None:
        place = self._place_of(key)
        self._places[place] = key
        self._places[place + 1] = index

    def _grow(self) -> None:
        old = self._places
        self._size = 4 * self._size + 17
        self._places = vec[i64]([FREE] * (2 * self._size))
        place: i64
        for place in range(0, len(old), 2):
            if old[place] != FREE:
                self._enter(old[place], old[place + 1])
