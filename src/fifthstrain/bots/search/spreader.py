"""The spreader: a fixed baseline for the terrorist."""

from mypy_extensions import i64

from fifthstrain.bots.search.heuristics import distance_from_pawns
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE, PURPLE, City
from fifthstrain.rules.cubes import shield
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.state import CAPTURED, TERRORIST, USED_FREE_DRIVE, USED_INFECT_LOCAL, State


def appeal(state: State, city: City) -> i64:
    """Clean cities, away from pawns."""
    if shield(state, city, PURPLE) or distance_from_pawns(state, city) == 0:
        return -20 + distance_from_pawns(state, city)
    return min(distance_from_pawns(state, city), 5) + (0 if state.cubes(city, PURPLE) else 4)


def most_appealing(state: State, actions: list[Action], rng: QuickRng) -> Action:
    scores = [
        (0 if action.city == NONE else int(appeal(state, action.city))) + rng.random()
        for action in actions
    ]
    return actions[scores.index(max(scores))]


def spreader_action(state: State, legal: list[Action], rng: QuickRng) -> Action:
    """Sabotage if he can, infect his city, infect remotely or else draw, and drive on."""
    if state.phase != TERRORIST:
        return most_appealing(state, legal, rng)
    preferred = [verbs.SABOTAGE, verbs.INFECT_LOCAL, verbs.INFECT_REMOTE, verbs.DRAW]
    if state.status == CAPTURED:
        preferred = [verbs.ESCAPE, verbs.DRAW]
    elif not state.is_marked(USED_FREE_DRIVE):
        is_hindered = state.spotted_in != NONE or bool(shield(state, state.terrorist.city, PURPLE))
        drives_first = is_hindered and not state.is_marked(USED_INFECT_LOCAL)
        preferred = [verbs.DRIVE, *preferred] if drives_first else [*preferred, verbs.DRIVE]
    for verb in preferred:
        if actions := [action for action in legal if action.verb == verb]:
            return most_appealing(state, actions, rng)
    return Action(verbs.END)
