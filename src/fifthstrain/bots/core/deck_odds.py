"""What the decks threaten, worked out once for a whole search. Chances are bytes: 0 to CERTAIN."""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.knowledge.knowledge import Knowledge
from fifthstrain.rules.bits import Bits, bit, has, lowest, members, size
from fifthstrain.rules.board import CITIES, LINKS, City
from fifthstrain.rules.state import INFECT, RATES, State

CERTAIN: Final = 64
TURNS_AHEAD: Final = 4


def as_bytes(chances: list[float]) -> bytes:
    return bytes([min(255, int(CERTAIN * chances[city] + 0.5)) for city in range(CITIES)])


def total(chances: bytes, cities: Bits) -> i64:
    summed: i64 = 0
    while cities:
        chance: i64 = chances[lowest(cities)]
        summed += chance
        cities &= cities - 1
    return summed


@final
class DeckOdds:
    def __init__(self, knowledge: Knowledge) -> None:
        scene = knowledge.scene
        self.variant: Final = scene.variant
        self.deck: Final = knowledge.infection_deck
        self.discard: Final = scene.infection_discard
        self.bottom: Final = self.deck.bottom()
        self.has_drawn: Final = scene.step == INFECT
        self.epidemic_within: Final = [
            knowledge.epidemic_chance(draws) for draws in range(TURNS_AHEAD + 1)
        ]
        self.epidemic_now: Final = 0.0 if self.has_drawn else self.epidemic_within[1]
        self._now: list[bytes] = [b""] * (max(RATES) + 1)
        rate = RATES[min(scene.epidemics, len(RATES) - 1)]
        self.in_two_turns: Final = self.expected_draws(rate, 2)
        self.soon: Final = self.expected_draws(rate, TURNS_AHEAD)
        self.infections_per_turn: Final = knowledge.infections_per_turn()
        self.could_be: Final = knowledge.could_be()
        self.habits: Final = knowledge.habits.copy()
        self.belief: Final = as_bytes(self.could_be)
        self.suspects: Bits = 0  # the cities in which the belief is worth a byte
        city: City
        for city in range(CITIES):
            if self.belief[city]:
                self.suspects |= bit(city)
        self.terrorist_near: Final = nearness_of(self.could_be)
        self.likeliest: Final[City] = self.could_be.index(max(self.could_be))
        self.certainty: Final[i64] = int(CERTAIN * self.could_be[self.likeliest])

    def now(self, state: State) -> bytes:
        """Each city's chance of being drawn in this turn's infection step."""
        draws = draws_left(state)
        if not self._now[draws]:
            chances = [chance * (1 - self.epidemic_now) for chance in self.deck.chances(draws)]
            again = min(1.0, int(draws) / int(size(self.discard) + 1))
            for card in members(self.discard):
                chances[card] += self.epidemic_now * again
            self._now[draws] = as_bytes(chances)
        return self._now[draws]

    def expected_draws(self, rate: int, turns: int) -> bytes:
        """How often each city will be drawn in so many turns, counting one epidemic."""
        expected = [0.0] * CITIES
        within = [0.0, *self.epidemic_within] if self.has_drawn else self.epidemic_within
        for calm_turns in range(turns + 1):
            later = within[calm_turns + 1] if calm_turns < turns else 1.0
            weight = later - within[calm_turns]
            if weight <= 0:
                continue
            before = self.deck.chances(rate * calm_turns)
            reshuffled = int(size(self.discard)) + rate * calm_turns + 1
            again = min(1.0, rate * (turns - calm_turns) / reshuffled)
            for city in range(CITIES):
                discarded = 1.0 if has(self.discard, city) else before[city]
                expected[city] += weight * (before[city] + discarded * again)
        return as_bytes(expected)


def draws_left(state: State) -> i64:
    """In this turn's infection step. In his turn, that is the next."""
    return 0 if state.quiet_night else max(0, state.rate() - state.infections_drawn)


def nearness_of(likelihoods: list[float]) -> bytes:
    """For each city, the chance that he is in it or next to it."""
    near = likelihoods.copy()
    for city in range(CITIES):
        if likelihoods[city] > 0:
            for neighbour in LINKS[city]:
                near[neighbour] += likelihoods[city]
    return as_bytes(near)
