"""What several features need to know about one setting, worked out once."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.bots.search.deck_odds import DeckOdds
from fifthstrain.bots.search.node import Pawns, city_of
from fifthstrain.rules.bits import Bits, bit, has, lowest, members, size
from fifthstrain.rules.board import CITIES, LINKED, PURPLE, City, Colour, distance
from fifthstrain.rules.events import events_of
from fifthstrain.rules.roles import MEDIC, QUARANTINE_SPECIALIST, Seat
from fifthstrain.rules.state import CAPTURED, FREE, State

FAR: Final = 20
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


@final
@mypyc_attr(acyclic=True)
class Summary:
    """The pawns' cities are no part of it: they are always passed, never read from `state`."""

    def __init__(self, state: State, odds: DeckOdds) -> None:
        self.state: Final = state
        self.odds: Final = odds
        self.seats: Final[i64] = len(state.team)
        self.cures: Final = size(state.cured)
        self.is_hunting: Final = state.status == FREE or state.status == CAPTURED
        self.to_station: Final[bytes] = drives_to(state.stations)
        self.purple: Final = state.infected(PURPLE)
        self.infected: Bits = 0
        self.triples: Bits = 0
        self.pairs: Bits = 0
        for cubes in state.board:
            self.infected |= cubes.infected
            self.triples |= cubes.full
            self.pairs |= cubes.crowded & ~cubes.full
        self.events: Bits = 0
        for player in state.team:
            self.events |= events_of(player)

    def seat_after(self, wait: i64) -> Seat:
        """The seat that has to wait so many turns after this one."""
        seat = self.state.active + 1 + wait
        return seat if seat < self.seats else seat - self.seats

    def travel(self, origin: City, destination: City) -> i64:
        """Actions by road and shuttle."""
        to_station: i64 = self.to_station[origin]
        from_station: i64 = self.to_station[destination]
        return min(distance(origin, destination), to_station + 1 + from_station)

    def standard_cubes(self, city: City) -> i64:
        if not has(self.infected, city):
            return 0
        cubes = -self.state.cubes(city, PURPLE)
        for counts in self.state.board:
            cubes += counts.count(city)
        return cubes

    def is_shield(self, seat: Seat, colour: Colour) -> bool:
        role = self.state.team[seat].role
        return role == QUARANTINE_SPECIALIST or (role == MEDIC and has(self.state.cured, colour))

    def shielded(self, colour: Colour, pawns: Pawns) -> Bits:
        """The infected cities that a role protects."""
        cities: Bits = 0
        seat: Seat
        for seat in range(self.seats):
            if self.is_shield(seat, colour):
                cities |= bit(city_of(pawns, seat))
                if self.state.team[seat].role == QUARANTINE_SPECIALIST:
                    cities |= LINKED[city_of(pawns, seat)]
        return cities & self.state.infected(colour)

    def to_mate(self, seat: Seat, pawns: Pawns) -> i64:
        steps: i64 = FAR
        mate: Seat
        for mate in range(self.seats):
            if mate != seat:
                steps = min(steps, self.travel(city_of(pawns, seat), city_of(pawns, mate)))
        return steps

    def tour(self, pawns: Pawns) -> i64:
        """Roughly the actions that it would take to visit and treat every purple city."""
        tour: i64 = 0
        reached: Bits = 0
        seat: Seat
        for seat in range(self.seats):
            reached |= bit(city_of(pawns, seat))
        cities = self.purple
        while cities:
            city = lowest(cities)
            cities &= cities - 1
            steps: i64 = FAR
            others = reached
            while others:
                steps = min(steps, self.travel(city, lowest(others)))
                others &= others - 1
            tour += steps + 1
            reached |= bit(city)
        return tour
