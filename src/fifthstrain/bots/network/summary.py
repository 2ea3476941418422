"""What several features need to know about one setting, worked out once."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import Pawns, city_of
from fifthstrain.bots.core.stations import drives_to
from fifthstrain.bots.network.rows import FAR
from fifthstrain.rules.bits import Bits, bit, has, lowest, size
from fifthstrain.rules.board import (
    ALL_CITIES,
    CITIES_OF,
    LINKED,
    PURPLE,
    City,
    Colour,
    distance,
)
from fifthstrain.rules.events import events_of
from fifthstrain.rules.roles import (
    EPIDEMIOLOGIST,
    MEDIC,
    OPERATIONS_EXPERT,
    QUARANTINE_SPECIALIST,
    RESEARCHER,
    Seat,
)
from fifthstrain.rules.state import Player, State


@final
@mypyc_attr(acyclic=True)
class Summary:
    """The pawns' cities are no part of it: they are always passed, never read from `state`."""

    def __init__(self, state: State, odds: DeckOdds) -> None:
        self.state: Final = state
        self.odds: Final = odds
        self.seats: Final[i64] = len(state.team)
        self.turns: Final[i64] = len(state.player_deck) // 2 + int(odds.has_drawn)
        self.cures: Final = size(state.cured)
        self.is_hunting: Final = state.has_him_in_play()
        self.to_station: Final[bytes] = drives_to(state.stations)
        self.purple: Final = state.infected(PURPLE)
        self.infected: Bits = 0
        self.triples: Bits = 0
        self.pairs: Bits = 0
        for cubes in state.board:
            self.infected |= cubes.infected
            self.triples |= cubes.full
            self.pairs |= cubes.crowded & ~cubes.full
        self.held: Bits = 0
        self.events: Bits = 0
        self.couriers: Bits = 0  # the seats that pass cards in any city
        for seat, player in enumerate(state.team):
            self.held |= player.city_cards()
            self.events |= events_of(player)
            if player.role == RESEARCHER or player.role == EPIDEMIOLOGIST:
                self.couriers |= bit(seat)
        self.unseen: Final[Bits] = ALL_CITIES & ~self.held & ~state.player_discard

    def cards_to_spare(self) -> i64:
        """Of the city cards in hands and deck, if every cure takes five."""
        cures: i64 = self.state.variant.colours - self.cures
        return size(self.held | self.unseen) - 5 * cures

    def seat_after(self, wait: i64) -> Seat:
        """The seat that has to wait so many turns after this one."""
        seat = self.state.active + 1 + wait
        return seat if seat < self.seats else seat - self.seats

    def turns_of(self, wait: i64) -> i64:
        """Those that are left for that seat."""
        return max(0, self.turns - wait + self.seats - 1) // self.seats

    def travel(self, origin: City, destination: City) -> i64:
        """Actions by road and shuttle."""
        to_station: i64 = self.to_station[origin]
        from_station: i64 = self.to_station[destination]
        return min(distance(origin, destination), to_station + 1 + from_station)

    def fares(self, player: Player) -> Bits:
        """The city cards that are no part of a set."""
        fares: Bits = 0
        colour: Colour
        for colour in range(PURPLE):
            cards = player.hand & CITIES_OF[colour]
            if has(self.state.cured, colour) or not cards & cards - 1:
                fares |= cards
        return fares

    def fly(self, player: Player, fares: Bits, origin: City, destination: City) -> i64:
        """Actions, with one flight at most that is paid with one of these cards."""
        steps = self.travel(origin, destination)
        if fares and player.role == OPERATIONS_EXPERT:
            steps = min(steps, 1 if has(self.state.stations, origin) else 2)
        while fares and steps > 1:
            card = lowest(fares)
            fares &= fares - 1
            steps = min(steps, 1 + min(distance(origin, card), distance(card, destination)))
        return steps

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

    def tour(self) -> i64:
        """Roughly the actions that it would take to treat every purple city, from the first."""
        tour: i64 = 0
        reached: Bits = 0
        cities = self.purple
        while cities:
            city = lowest(cities)
            cities &= cities - 1
            steps: i64 = FAR if reached else 0
            others = reached
            while others:
                steps = min(steps, self.travel(city, lowest(others)))
                others &= others - 1
            tour += steps + 1
            reached |= bit(city)
        return tour
