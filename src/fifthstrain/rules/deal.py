"""Setting up."""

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
from fifthstrain.rules.chance import Chance
from fifthstrain.rules.roles import BASE_ROLES, ROLES, Role, Seat
from fifthstrain.rules.state import FREE, HIDE, Player, State, Variant, empty_board
from fifthstrain.rules.turn import allot_actions


def deal(
    variant: Variant,
    roles: list[Role],
    events: list[Card] | None,
    epidemics: i64,
    base_box: bool,
    chance: Chance,
) -> State:
    """The table just before the first turn. A role of NONE, and events of None, are dealt."""
    team = [Player(role, ATLANTA) for role in deal_roles(roles, base_box, chance)]
    state = State(variant, team, Player(NONE, NONE), empty_board(), chance)
    state.stations = bit(ATLANTA)
    infect_first_cities(state)
    if variant.bio_terrorist:
        state.status = FREE
        state.step = state.phase = HIDE
        state.terrorist.hand = pack(list(state.infection_deck[:2]))
        state.infection_deck = state.infection_deck[2:]
    rest = deal_hands(state, pick_events(state, base_box) if events is None else sorted(events))
    if variant.mutation:
        state.infection_discard |= MUTATION_CARDS
        rest = chance.shuffled(rest + MUTATION_EVENTS)
    stack_player_deck(state, rest, epidemics)
    state.active = starting_seat(state)
    allot_actions(state)
    return state


def deal_roles(roles: list[Role], base_box: bool, chance: Chance) -> list[Role]:
    if NONE not in roles:
        return roles
    box = range(BASE_ROLES if base_box else ROLES)
    spare = chance.shuffled([role for role in box if role not in roles])
    return [spare.pop() if role == NONE else role for role in roles]


def infect_first_cities(state: State) -> None:
    deck = state.chance.shuffled(members(ALL_CITIES))
    for index, city in enumerate(deck[:9]):
        state.change_cubes(city, COLOUR_OF[city], 3 - index // 3)
    state.infection_discard = pack(deck[:9])
    state.infection_deck = tuple(deck[9:])


def pick_events(state: State, base_box: bool) -> list[Card]:
    if base_box:
        return members(BASE_EVENTS)
    seats = len(state.team) + int(state.variant.bio_terrorist)
    return state.chance.shuffled(members(ALL_EVENTS))[: 2 * seats]


def deal_hands(state: State, events: list[Card]) -> list[Card]:
    cards = state.chance.shuffled(members(ALL_CITIES) + events)
    each = max(2, 6 - len(state.team))
    for player in state.team:
        player.hand = pack(cards[:each])
        cards = cards[each:]
    return cards


def pile_sizes(cards: int, epidemics: int) -> list[int]:
    """From the top, and before the epidemics are added."""
    return [cards // epidemics + int(pile < cards % epidemics) for pile in range(epidemics)]


def stack_player_deck(state: State, cards: list[Card], epidemics: i64) -> None:
    epidemic_cards: list[Card] = [EPIDEMIC] * epidemics
    if state.variant.virulent_strain:
        epidemic_cards = state.chance.shuffled(VIRULENT_EPIDEMICS)
    for pile, count in enumerate(pile_sizes(len(cards), epidemics)):
        state.player_deck += tuple(state.chance.shuffled([*cards[:count], epidemic_cards[pile]]))
        cards = cards[count:]
    state.epidemics_left = epidemics


def starting_seat(state: State) -> Seat:
    largest = [
        max([POPULATION[city] for city in members(player.city_cards())], default=0)
        for player in state.team
    ]
    return largest.index(max(largest))
