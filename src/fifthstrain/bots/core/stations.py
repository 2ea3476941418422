"""How far it is to a station."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from fifthstrain.rules.bits import members
from fifthstrain.rules.board import CITIES, distance

NO_STATION: Final = 9


@lru_cache(maxsize=1024)
def drives_to(stations: int) -> bytes:
    """Each city's drives to the nearest of these."""
    built = members(stations)
    nearest: list[int] = []
    for city in range(CITIES):
        least: i64 = NO_STATION
        for station in built:
            least = min(least, distance(city, station))
        nearest.append(least)
    return bytes(nearest)
