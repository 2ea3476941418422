"""The choices that need no search, or that a search cannot weigh."""

import math

from fifthstrain.bots.parameters.team import FORECAST_AT, RESILIENT_POPULATION_AT
from fifthstrain.bots.search.heuristics import best_purge, harm_of_drawing
from fifthstrain.bots.search.peril import rescue
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import EVENT, STACK, Action
from fifthstrain.rules.bits import Bits, has, members, size
from fifthstrain.rules.board import CITIES, CITIES_OF, COLOUR_OF, NONE, Colour
from fifthstrain.rules.cards import FORECAST, RESILIENT_POPULATION
from fifthstrain.rules.cures import cards_needed
from fifthstrain.rules.events import events_of, unstacked
from fifthstrain.rules.hands import hand_limit, hand_size
from fifthstrain.rules.roles import Seat
from fifthstrain.rules.state import (
    ACTIONS,
    DISCARDING,
    FORECASTING,
    INFECT,
    INTENSIFY,
    REMOVING,
    Player,
    State,
)
from fifthstrain.rules.team import list_collecting


def needs_search(scene: State) -> bool:
    if scene.phase == INFECT:
        return scene.infections_drawn == 0
    return scene.phase in (ACTIONS, DISCARDING, REMOVING)


def by_rule_of_thumb(knowledge: Knowledge, seats: Bits) -> tuple[Seat, Action] | None:
    """For one of these seats."""
    scene = knowledge.scene

    def holder(event: int) -> Seat:
        return next((s for s in members(seats) if has(events_of(scene.team[s]), event)), NONE)

    if scene.phase == FORECASTING and has(seats, scene.to_move):
        card = min(unstacked(scene), key=lambda card: harm_of_drawing(scene, card))
        return scene.to_move, Action(STACK, card=card)
    if scene.phase == INTENSIFY and holder(RESILIENT_POPULATION) != NONE:
        purge = best_purge(scene)
        if purge.city != NONE and harm_of_drawing(scene, purge.city) >= RESILIENT_POPULATION_AT:
            return holder(RESILIENT_POPULATION), purge
    is_step_due = scene.phase == INFECT and scene.infections_drawn == 0 and scene.infection_deck
    if is_step_due and holder(FORECAST) != NONE and harm_to_come(knowledge) >= FORECAST_AT:
        return holder(FORECAST), Action(EVENT, event=FORECAST)
    if scene.phase == INFECT and has(seats, scene.active) and (collect := completing(scene)):
        return scene.active, collect
    return rescue(scene, knowledge.infection_deck.top(), seats)


def completing(scene: State) -> Action | None:
    """The Epidemiologist's last card for a cure. The network thinks that it can wait."""
    me = scene.team[scene.active]
    offers: list[Action] = []
    if hand_size(me) < hand_limit(me):
        list_collecting(scene, offers)

    def lacking(player: Player, colour: Colour) -> int:
        return int(cards_needed(scene, player, colour) - size(player.hand & CITIES_OF[colour]))

    for offer in offers:
        colour = COLOUR_OF[offer.card]
        is_wanted = not has(scene.cured, colour) and lacking(scene.team[offer.seat], colour) > 0
        if is_wanted and lacking(me, colour) == 1:
            return offer
    return None


def harm_to_come(knowledge: Knowledge) -> float:
    scene, chances = knowledge.scene, knowledge.next_infections()
    return math.fsum(chances[city] * int(harm_of_drawing(scene, city)) for city in range(CITIES))
