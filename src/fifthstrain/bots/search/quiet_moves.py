"""Quiet moves: those that cost an action and perhaps a card, and set nothing off.

Two of one kind, from one setting, differ only in where the pawns then stand. That spares a search
most of its work, and a test holds it to the rules.
"""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import has, lowest
from fifthstrain.rules.board import NONE, City, Colour
from fifthstrain.rules.costs import cards_used
from fifthstrain.rules.roles import CONTAINMENT_SPECIALIST, MEDIC, Role
from fifthstrain.rules.state import HOSPITAL_OPEN, State

LOUD: Final = -1


def quiet_kind(state: State, action: Action) -> i64:
    """A number for the verb and the card that it uses, or LOUD for any other action."""
    verb = action.verb
    if verb not in verbs.TEAM_MOVES or state.is_marked(HOSPITAL_OPEN):
        return LOUD
    pawn = state.team[state.active if action.seat == NONE else action.seat]
    if state.terrorist.city == pawn.city or state.terrorist.city == action.city:
        return LOUD
    if clears_cubes(state, pawn.role, action.city):
        return LOUD
    card = cards_used(state, state.active, action)
    return 1 + lowest(card) + (verb << 6) if card else 0


def clears_cubes(state: State, role: Role, city: City) -> bool:
    if role == MEDIC or role == CONTAINMENT_SPECIALIST:
        colour: Colour
        for colour in range(state.variant.colours):
            cubes = state.cubes(city, colour)
            if cubes >= 2 if role != MEDIC else cubes > 0 and has(state.cured, colour):
                return True
    return False
