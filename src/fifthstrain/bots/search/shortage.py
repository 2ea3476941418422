"""Whether too few cards are left for the cures, however well the team plays and draws."""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules.bits import Bits, has, size
from fifthstrain.rules.board import CITIES_OF, CITY_COLOURS, NONE, Colour
from fifthstrain.rules.cards import (
    ALL_EVENTS,
    COMPLEX_MOLECULAR_STRUCTURE,
    NEW_ASSIGNMENT,
    RE_EXAMINED_RESEARCH,
)
from fifthstrain.rules.events import events_of
from fifthstrain.rules.roles import ARCHIVIST, CONTINGENCY_PLANNER, FIELD_OPERATIVE, SCIENTIST
from fifthstrain.rules.state import State
from fifthstrain.rules.turn import CARDS_DRAWN

MAKING_UP: Final = [NEW_ASSIGNMENT, RE_EXAMINED_RESEARCH]
"""The events that can make up for a card."""
DOOM: Final = 20.0
"""What a search takes off the log-odds of a state that lacks cards."""


def held_events(state: State) -> Bits:
    events: Bits = 0
    for player in state.team:
        events |= events_of(player)
    return events


def may_store(state: State, may_change_roles: bool) -> bool:
    return may_change_roles or state.city_of(CONTINGENCY_PLANNER) != NONE


def storable_events(state: State) -> Bits:
    return state.player_discard & ALL_EVENTS if may_store(state, False) else 0


def lacks_cards(state: State, coming: Bits = 0) -> bool:
    """It counts on the events that the team has or could store, and on those `coming`."""
    events = held_events(state) | storable_events(state) | coming
    may_change_roles = has(events, NEW_ASSIGNMENT)
    draws: i64 = len(state.player_deck) // CARDS_DRAWN
    recoveries = research_left(state, coming, may_change_roles)
    if may_change_roles or state.city_of(ARCHIVIST) != NONE:
        recoveries += draws + 1  # one in each turn
    fewest: i64 = 5
    if may_change_roles or state.city_of(FIELD_OPERATIVE) != NONE:
        fewest = 3
    elif state.city_of(SCIENTIST) != NONE:
        fewest = 4
    held: Bits = 0
    to_come: i64 = min(CARDS_DRAWN * draws, len(state.player_deck) - state.epidemics_left)
    for player in state.team:
        held |= player.hand
        to_come += player.concealed
    spent: i64 = 0
    not_held: i64 = 0
    colour: Colour
    for colour in CITY_COLOURS:
        if not has(state.cured, colour):
            needed = fewest
            if colour == state.strain and state.in_force(COMPLEX_MOLECULAR_STRUCTURE):
                needed += 1
            spent += max(0, needed - size(CITIES_OF[colour] & ~state.player_discard))
            not_held += max(0, needed - size(CITIES_OF[colour] & held))
    return max(spent, not_held - to_come) > recoveries


def research_left(state: State, coming: Bits, may_change_roles: bool) -> i64:
    """How often Re-examined Research can still be played: once from a hand, once when stored."""
    in_hand = coming
    for player in state.team:
        if player.stored == RE_EXAMINED_RESEARCH:
            return 1
        in_hand |= player.hand
    stored: i64 = 1 if may_store(state, may_change_roles) else 0
    if has(in_hand, RE_EXAMINED_RESEARCH):
        return 1 + stored
    return stored if has(state.player_discard, RE_EXAMINED_RESEARCH) else 0
