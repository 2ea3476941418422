"""Setting up."""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules.bits import bit, members, pack
from fifthstrain.rules.board import ALL_CITIES, ATLANTA, COLOUR_OF, NONE, POPULATION
from fifthstrain.rules.cards import (
    ALL_EVENTS,
    BASE_EVENTS,
    EPIDEMIC,
    MUTATION_CARDS,
    MUTATION_EVENTS,
    VIRULENT_EPIDEMICS,
    Card,
)
from fifthstrain.rules.rng import Rng
from fifthstrain.rules.roles import BASE_ROLES, ROLES, Role, Seat
from fifthstrain.rules.state import FREE, HIDE, Player, State, Variant, empty_board
from fifthstrain.rules.turn import allot_actions

EVENTS_PER_SEAT: Final = 2
FIRST_CUBES: Final[list[i64]] = [3, 3, 3, 2, 2, 2, 1, 1, 1]


def deal(
    variant: Variant,
    roles: list[Role],
    events: list[Card] | None,
    epidemics: i64,
    base_box: bool,
    rng: Rng,
) -> State:
    """The table just before the first turn. A role of NONE, and events of None, are dealt."""
    team = [Player(role, ATLANTA) for role in deal_roles(roles, base_box, rng)]
    state = State(variant, team, Player(NONE, NONE), empty_board(), rng)
    state.stations = bit(ATLANTA)
    cards = rng.shuffled(members(ALL_CITIES))
    first, deck = cards[: len(FIRST_CUBES)], cards[len(FIRST_CUBES) :]
    if variant.bio_terrorist:
        state.status = FREE
        state.step = state.phase = HIDE
        state.terrorist.hand, deck = pack(deck[:2]), deck[2:]
    if variant.cardboard:
        state.infection_deck = tuple(first + deck)  # the game opens by naming the first cities
        allot_actions(state)
        return state
    state.infection_deck = tuple(deck)
    infect_first_cities(state, first)
    rest = deal_hands(state, pick_events(state, base_box) if events is None else sorted(events))
    if variant.mutation:
        state.infection_discard |= MUTATION_CARDS
        rest = rng.shuffled(rest + MUTATION_EVENTS)
    stack_player_deck(state, rest, epidemics)
    state.active = starting_seat(state)
    allot_actions(state)
    return state


def deal_roles(roles: list[Role], base_box: bool, rng: Rng) -> list[Role]:
    if NONE not in roles:
        return roles
    box = list(BASE_ROLES) if base_box else list(range(ROLES))
    spare = rng.shuffled([role for role in box if role not in roles])
    return [spare.pop() if role == NONE else role for role in roles]


def infect_first_cities(state: State, cities: list[Card]) -> None:
    for city, count in zip(cities, FIRST_CUBES, strict=True):
        state.change_cubes(city, COLOUR_OF[city], count)
    state.infection_discard = pack(cities)


def pick_events(state: State, base_box: bool) -> list[Card]:
    if base_box:
        return members(BASE_EVENTS)
    seats = len(state.team) + int(state.variant.bio_terrorist)
    return state.rng.shuffled(members(ALL_EVENTS))[: EVENTS_PER_SEAT * seats]


def first_hand_size(team: int) -> int:
    return max(2, 6 - team)


def deal_hands(state: State, events: list[Card]) -> list[Card]:
    cards = state.rng.shuffled(members(ALL_CITIES) + events)
    each = first_hand_size(len(state.team))
    for player in state.team:
        player.hand = pack(cards[:each])
        cards = cards[each:]
    return cards


def pile_size(cards: i64, epidemics: i64, pile: i64) -> i64:
    """Counted from the top, and before its epidemic is added."""
    return cards // epidemics + int(pile < cards % epidemics)


def stack_player_deck(state: State, cards: list[Card], epidemics: i64) -> None:
    epidemic_cards: list[Card] = [EPIDEMIC] * epidemics
    if state.variant.virulent_strain:
        epidemic_cards = state.rng.shuffled(VIRULENT_EPIDEMICS)
    total = len(cards)
    for pile in range(epidemics):
        count = pile_size(total, epidemics, pile)
        state.player_deck += tuple(state.rng.shuffled([*cards[:count], epidemic_cards[pile]]))
        cards = cards[count:]
    state.epidemics_left = epidemics


def starting_seat(state: State) -> Seat:
    largest = [
        max([POPULATION[city] for city in members(player.city_cards())], default=0)
        for player in state.team
    ]
    return largest.index(max(largest))
