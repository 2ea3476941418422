"""The map: 48 cities, numbered in alphabetical order of their ids, and the five diseases."""

import json
from importlib.resources import files
from typing import Any, Final, TypeAlias

from librt.vecs import vec
from mypy_extensions import i64

from fifthstrain.rules.bits import Bits, pack

City: TypeAlias = i64
Colour: TypeAlias = i64

NONE: Final = -1
"""No city, card, colour, role or seat; in a view, also one that is not known."""

COLOUR_IDS: Final = ["blue", "yellow", "black", "red", "purple"]
COLOURS: Final[i64] = len(COLOUR_IDS)
BLUE: Final = 0
YELLOW: Final = 1
BLACK: Final = 2
RED: Final = 3
PURPLE: Final = 4
CITY_COLOURS: Final = (BLUE, YELLOW, BLACK, RED)
STANDARD_COLOURS: Final[Bits] = pack(list(CITY_COLOURS))

MAP: Final[list[dict[str, Any]]] = json.loads(
    files("fifthstrain.rules").joinpath("map.json").read_text("utf-8")
)
CITIES: Final = 48  # a literal, which mypyc folds into the loops; a test holds it to the map
ALL_CITIES: Final[Bits] = (1 << CITIES) - 1
CITY_IDS: Final[list[str]] = [city["id"] for city in MAP]
ATLANTA: Final = CITY_IDS.index("atlanta")
POPULATION: Final[list[int]] = [city["population"] for city in MAP]
COLOUR_OF: Final = bytes(COLOUR_IDS.index(city["colour"]) for city in MAP)
CITIES_OF: Final = vec[i64](
    [pack([city for city in range(CITIES) if COLOUR_OF[city] == colour]) for colour in CITY_COLOURS]
)
LINKS: Final[list[list[City]]] = [sorted(map(CITY_IDS.index, city["links"])) for city in MAP]
LINKED: Final = vec[i64]([pack(links) for links in LINKS])


def _drives_from(origin: City) -> list[int]:
    drives = {origin: 0}
    reached = [origin]
    for city in reached:
        for neighbour in LINKS[city]:
            if neighbour not in drives:
                drives[neighbour] = drives[city] + 1
                reached.append(neighbour)
    return [drives[city] for city in range(CITIES)]


_DRIVES: Final = bytes(drives for city in range(CITIES) for drives in _drives_from(city))


def distance(origin: City, destination: City) -> i64:
    """The fewest drives between two cities."""
    return _DRIVES[origin * CITIES + destination]
