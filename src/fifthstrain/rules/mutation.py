"""The three mutation events. The two mutation cards are part of the infection step."""

from fifthstrain.rules.bits import members
from fifthstrain.rules.board import PURPLE
from fifthstrain.rules.cards import CARD_IDS, MUTATION_SPREADS, MUTATION_THREATENS, Card
from fifthstrain.rules.cubes import infect
from fifthstrain.rules.infection import infect_bottom_with_purple
from fifthstrain.rules.state import FULL, State


def resolve_mutation_event(state: State, card: Card) -> None:
    state.tell("effect", card=card)
    cause = CARD_IDS[card]
    if card == MUTATION_THREATENS:
        infect_bottom_with_purple(state, FULL, cause)
    elif card == MUTATION_SPREADS:
        for _ in range(3):
            infect_bottom_with_purple(state, 1, cause)
    else:
        for city in members(state.infected(PURPLE)):
            if state.cubes(city, PURPLE) == 2:
                infect(state, city, PURPLE, cause)
