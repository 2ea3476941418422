"""Whether a turn is sure to catch the terrorist, whichever of some cities he is in."""

from collections.abc import Iterator

from fifthstrain.bots.core.node import after
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import Bits, bit, members, pack, size
from fifthstrain.rules.state import ACTIONS, State
from fifthstrain.rules.team import list_team_actions


def suspects_of(knowledge: Knowledge) -> Bits:
    return pack([city for city, likelihood in enumerate(knowledge.could_be()) if likelihood > 0])


def is_sure(state: State, suspects: Bits) -> bool:
    """Just after a move, which has either found him or ruled out the cities with pawns."""
    seen = suspects & state.pawn_cities()
    cases = [*map(bit, members(seen)), suspects & ~seen]
    return all(can_catch(state, case) for case in cases if case)


def can_catch(state: State, suspects: Bits) -> bool:
    if suspects == bit(state.team[state.active].city):
        return state.actions_left > 0
    return next(sure_moves(state, suspects), None) is not None


def sure_moves(state: State, suspects: Bits) -> Iterator[Action]:
    """Each city takes a move to search, and the capture an action. The team holds no events."""
    legal: list[Action] = []
    if state.phase == ACTIONS and state.actions_left > size(suspects):
        list_team_actions(state, legal)
    return (action for action in legal if is_sure(after(state, state.active, action), suspects))
