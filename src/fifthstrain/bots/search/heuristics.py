"""Small decisions that are made by rule of thumb, where a search would add little."""

from mypy_extensions import i64

from fifthstrain.bots.core.deck_odds import CERTAIN, DeckOdds
from fifthstrain.rules.action import EVENT, Action
from fifthstrain.rules.bits import Bits, has, members, size
from fifthstrain.rules.board import (
    ALL_CITIES,
    CITIES_OF,
    COLOUR_OF,
    LINKED,
    NONE,
    PURPLE,
    City,
    Colour,
    distance,
)
from fifthstrain.rules.cards import RESILIENT_POPULATION, Card, is_city
from fifthstrain.rules.cubes import shield
from fifthstrain.rules.cures import has_cards_for
from fifthstrain.rules.state import FULL, Player, State


def threat(state: State, city: City, colour: Colour) -> i64:
    """How much one more cube there would hurt."""
    cubes = state.cubes(city, colour)
    if cubes == FULL:
        return 12 + size(LINKED[city]) + 12 * size(LINKED[city] & state.board[colour].full)
    return 1 + 2 * cubes


def harm_of_drawing(state: State, card: Card) -> i64:
    if not is_city(card):
        return 3
    colour: Colour = COLOUR_OF[card]
    harm: i64 = 0 if shield(state, card, colour) else threat(state, card, colour)
    if state.cubes(card, PURPLE) and not shield(state, card, PURPLE):
        harm += 2 + threat(state, card, PURPLE)
    return harm


def best_purge(state: State) -> Action:
    """Resilient Population, for the discarded card that would do most harm."""
    worst: City = NONE
    for city in members(state.infection_discard & ALL_CITIES):
        if worst == NONE or harm_of_drawing(state, city) > harm_of_drawing(state, worst):
            worst = city
    return Action(EVENT, worst, event=RESILIENT_POPULATION)


def best_removal(state: State, odds: DeckOdds, removals: list[Action]) -> Action:
    """Among cubes of one colour: the likeliest to do harm, and the hardest to walk to."""
    best = removals[0]
    most: i64 = -1
    for action in removals:
        gain = threat(state, action.city, action.colour) * (odds.soon[action.city] + CERTAIN // 2)
        gain += distance_from_pawns(state, action.city) * CERTAIN // 2
        if gain > most:
            best, most = action, gain
    return best


def distance_from_pawns(state: State, city: City) -> i64:
    nearest: i64 = 9
    for player in state.team:
        nearest = min(nearest, distance(player.city, city))
    return nearest


def holds_set(state: State, player: Player) -> bool:
    colour: Colour
    for colour in range(state.variant.colours):
        if has_cards_for(state, player, colour):
            return True
    return False


def spare_card(state: State, player: Player, cards: Bits) -> Card:
    """The city card among these that its holder would miss least."""
    spare: Card = NONE
    least: i64 = 1000
    for card in members(cards):
        colour: Colour = COLOUR_OF[card]
        use: i64 = 0 if has(state.cured, colour) else 4 * size(player.hand & CITIES_OF[colour])
        use += 3 * state.cubes(card, PURPLE) + int(has(state.pawn_cities(), card))
        if use < least:
            spare, least = card, use
    return spare
