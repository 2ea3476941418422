"""The cubes that one seat could treat in its next turn, and those that nobody could."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.bots.core.deck_odds import CERTAIN
from fifthstrain.bots.core.fingerprint import mix
from fifthstrain.bots.core.node import Pawns, city_of
from fifthstrain.bots.network.rows import FAR, near
from fifthstrain.bots.network.summary import Summary
from fifthstrain.rules.bits import Bits, bit, has, lowest
from fifthstrain.rules.board import ALL_CITIES, CITIES, PURPLE, City
from fifthstrain.rules.roles import MEDIC, Seat
from fifthstrain.rules.state import FREE, Player
from fifthstrain.rules.turn import actions_of


@final
@mypyc_attr(acyclic=True)
class Hotspots:
    """A hotspot is a city with two or three cubes of a colour, or with purple."""

    def __init__(self, summary: Summary, player: Player, here: City) -> None:
        odds, fares = summary.odds, summary.fares(player)
        self.reach: Bits = 0  # those that it can get to with an action left
        self.danger: i64 = 0
        self.purple: i64 = 0
        self.to_triple: i64 = FAR
        self.to_purple: i64 = FAR
        self.best: i64 = 0
        self.second: i64 = 0
        self.best_on_foot: i64 = 0
        self.to_him: i64 = 0
        self.swept: Bits = 0  # the purple cities of its best sweep
        self.most_swept: i64 = 0  # cubes
        self.most_swept_on_foot: i64 = 0
        if summary.state.status == FREE:
            self.to_him = near(summary.travel(here, odds.likeliest)) * odds.certainty // 32
        cities = summary.triples | summary.pairs | summary.purple
        while cities:
            city = lowest(cities)
            cities &= cities - 1
            steps = summary.travel(here, city)
            threat: i64 = odds.soon[city] + CERTAIN // 4
            if has(summary.triples, city):
                threat *= 3
                self.to_triple = min(self.to_triple, steps)
            if has(summary.purple, city):
                self.to_purple = min(self.to_purple, steps)
                self.purple += near(steps) * summary.state.cubes(city, PURPLE)
            if has(summary.triples | summary.pairs, city):
                self.danger += near(steps) * threat
            by_air = summary.fly(player, fares, here, city)
            if summary.is_hunting and has(summary.purple, city):
                self.try_sweep(summary, player, city, steps, by_air)
            relief = relief_of(player, threat, by_air)
            if relief:
                self.reach |= bit(city)
                self.second = max(self.second, min(self.best, relief))
                self.best = max(self.best, relief)
                self.best_on_foot = max(self.best_on_foot, relief_of(player, threat, steps))
        self.danger //= 3 * CERTAIN

    def try_sweep(
        self, summary: Summary, player: Player, first: City, on_foot: i64, by_air: i64
    ) -> None:
        actions = actions_of(player.role)
        found = sweep(summary, player, first, actions - by_air, summary.purple)
        if found >> CITIES > self.most_swept:
            self.most_swept, self.swept = found >> CITIES, found & ALL_CITIES
        if on_foot > by_air:
            found = sweep(summary, player, first, actions - on_foot, summary.purple)
        self.most_swept_on_foot = max(self.most_swept_on_foot, found >> CITIES)


def sweep(summary: Summary, player: Player, here: City, actions: i64, cities: Bits) -> i64:
    """The best way to treat purple here and then in others of these cities, without a flight.

    Its cities are the low bits, and above them are its cubes.
    """
    state = summary.state
    cubes, is_cured = state.cubes(here, PURPLE), has(state.cured, PURPLE)
    if player.role != MEDIC and not is_cured:
        cubes = min(cubes, max(actions, 1))
        actions -= cubes
    elif player.role != MEDIC or not is_cured:
        actions -= 1
    if actions < 0:
        return 0
    best: i64 = 0
    cities &= ~bit(here)
    others = cities
    while others and actions:
        city = lowest(others)
        others &= others - 1
        left = actions - summary.travel(here, city)
        if left >= 0:
            best = max(best, sweep(summary, player, city, left, cities))
    return best + (cubes << CITIES) + bit(here)


def relief_of(player: Player, threat: i64, steps: i64) -> i64:
    """The first cube that is treated counts most."""
    treatments = actions_of(player.role) - steps
    if treatments <= 0:
        return 0
    if player.role == MEDIC:
        treatments = 3
    return threat * (2 + min(treatments, 3)) // 16


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Coverage:
    """What the pawns come to together. Seats are added in the order in which they will play."""

    def __init__(self) -> None:
        self.by_next: Bits = 0
        self.by_two: Bits = 0
        self.by_all: Bits = 0
        self.swept: Bits = 0  # by the next two seats
        self.outbreak_risk: i64 = 0
        self.tour: i64 = 0
        self.closeness: i64 = 0
        self.courier: i64 = FAR  # from a seat that passes cards in any city to its nearest mate

    def add(self, wait: i64, hotspots: Hotspots) -> None:
        self.by_all |= hotspots.reach
        if wait < 2:
            self.swept |= hotspots.swept
        if wait == 0:
            self.by_next = self.by_all
        elif wait == 1:
            self.by_two = self.by_all

    def measure(self, summary: Summary, pawns: Pawns) -> None:
        seat: Seat
        mate: Seat
        for seat in range(1, summary.seats):
            for mate in range(seat):
                steps = summary.travel(city_of(pawns, seat), city_of(pawns, mate))
                self.closeness += near(steps)
                if has(summary.couriers, seat) or has(summary.couriers, mate):
                    self.courier = min(self.courier, steps)
        self.closeness //= 2 * summary.seats * (summary.seats - 1)

    def mixed_into(self, key: i64, summary: Summary) -> i64:
        key = mix(key, (self.by_next & summary.triples) + (self.closeness << 48))
        key = mix(key, (self.by_two & summary.triples) + (self.courier << 48))
        key = mix(key, self.swept)
        return mix(mix(key, self.by_all + (self.tour << 48)), self.outbreak_risk)
