"""Objections to the terrorist's actions."""

from fifthstrain.game.errors import refused
from fifthstrain.game.refusals import common
from fifthstrain.game.refusals.common import Objections
from fifthstrain.rules import action as verbs
from fifthstrain.rules import state as marks
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import CITY_IDS, COLOUR_IDS, COLOUR_OF, NONE, PURPLE
from fifthstrain.rules.cubes import shield
from fifthstrain.rules.state import CAPTURED, State

SECRET_ACTIONS = {
    verbs.INFECT_LOCAL: marks.USED_INFECT_LOCAL,
    verbs.INFECT_REMOTE: marks.USED_INFECT_REMOTE,
    verbs.SABOTAGE: marks.USED_SABOTAGE,
}


def against_terrorist_action(scene: State, action: Action) -> Objections:
    him, verb = scene.terrorist, action.verb
    if scene.status == CAPTURED and verb not in (verbs.DRAW, verbs.ESCAPE):
        yield refused("captured")
    if scene.status != CAPTURED and verb == verbs.ESCAPE:
        yield refused("not-captured")
    if action.seat != NONE:
        yield refused("moves-alone")
    if verb in SECRET_ACTIONS:
        if scene.spotted_in != NONE:
            yield refused("spotted-sabotage" if verb == verbs.SABOTAGE else "spotted-infect")
        yield from common.once_per_turn(scene, SECRET_ACTIONS[verb])
    is_free = verb == verbs.DRIVE and not scene.is_marked(marks.USED_FREE_DRIVE)
    if scene.actions_left == 0 and not is_free:
        yield refused("no-actions")
    if verb == verbs.DRAW:
        yield refused("no-infection-cards")
    elif verb in verbs.COMMON_MOVES:
        if action.city == him.city:
            yield refused("already-there", city=CITY_IDS[him.city])
        yield from common.against_route(him, him.city, action)
    elif verb == verbs.SABOTAGE:
        yield from common.needs_station(scene, him.city)
        yield from common.needs_card(him, action.card)
        yield refused("sabotage-colour", colour=COLOUR_IDS[COLOUR_OF[him.city]])
    elif verb == verbs.INFECT_LOCAL:
        yield from against_shield(scene, him.city)
    elif action.city != NONE:
        yield from common.needs_card(him, action.city)
        yield from against_shield(scene, action.city)
    elif not him.hand:
        yield refused("no-cards")


def against_shield(scene: State, city: int) -> Objections:
    yield refused("shielded", city=CITY_IDS[city], role=shield(scene, city, PURPLE))
