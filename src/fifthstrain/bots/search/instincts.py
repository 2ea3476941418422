"""Small decisions that are made by rule of thumb, where a search would add little."""

from mypy_extensions import i64

from fifthstrain.bots.search.outlook import CERTAIN, Outlook
from fifthstrain.rules.action import REMOVE, Action
from fifthstrain.rules.bits import Bits, has, members, size
from fifthstrain.rules.board import CITIES_OF, COLOUR_OF, LINKED, NONE, PURPLE, City, Colour
from fifthstrain.rules.cards import Card, is_city
from fifthstrain.rules.cubes import shield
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


def best_removal(state: State, outlook: Outlook, legal: list[Action]) -> Action:
    best = legal[0]
    most: i64 = -1
    for action in legal:
        if action.verb == REMOVE:
            city, colour = action.city, action.colour
            gain = threat(state, city, colour) * (outlook.soon[city] + CERTAIN // 2)
            gain += 12 * CERTAIN // (1 + state.supply(colour))
            if state.on_board(colour) <= state.event_left:
                gain += 4 * CERTAIN
            if colour == PURPLE:
                gain += 4 * CERTAIN
            if gain > most:
                best, most = action, gain
    return best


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
