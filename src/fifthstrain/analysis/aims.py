"""What a plan is for, in one line, and what it is still for as its steps are played."""

from collections.abc import Iterator, Sequence

from fifthstrain.analysis.plans import Step, numbered
from fifthstrain.bots.core import node
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.search import terrorist_turn
from fifthstrain.bots.team.intent import intent_of, intent_of_moves
from fifthstrain.bots.team.plan import steps_to
from fifthstrain.game.texts import Phrase
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import END, Action
from fifthstrain.rules.board import CITY_IDS, PURPLE
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import ACTIONS, FULL, State

# For a choice that is no part of a turn's actions: why, and the part of the action that it names.
CHOICES = {
    verbs.EVENT: ("event", "card", "event"),
    verbs.DISCARD: ("discard", "card", "card"),
    verbs.COLLECT: ("collect", "card", "card"),
    verbs.START: ("start", "city", "city"),
    verbs.STACK: ("stack", "card", "card"),
    verbs.REMOVE: ("remove", "city", "city"),
}


def aim_of_choice(action: Action) -> Phrase:
    if action.verb not in CHOICES:
        return Phrase("intent.continue")
    key, detail, part = CHOICES[action.verb]
    return Phrase(f"intent.{key}", {detail: action.parts()[part]})


def aim_of_team(knowledge: Knowledge, last: Node) -> Phrase:
    steps = steps_to(last)
    if knowledge.scene.phase == ACTIONS:
        return intent_of(knowledge, steps)
    return aim_of_choice(steps[0].action)


def aim_of_terrorist(scene: State, actions: Sequence[Action]) -> Phrase:
    city = scene.terrorist.city
    aims: dict[str, int] = {}
    for action in actions:
        if action.verb in verbs.TERRORIST_MOVES:
            city = action.city
        if action.verb in (verbs.INFECT_LOCAL, verbs.INFECT_REMOTE):
            target = city if action.verb == verbs.INFECT_LOCAL else action.city
            aims.setdefault("outbreak" if scene.cubes(target, PURPLE) == FULL else "infect", target)
        elif action.verb in (verbs.SABOTAGE, verbs.ESCAPE):
            aims["sabotage" if action.verb == verbs.SABOTAGE else "escape"] = city
    for aim in ("escape", "outbreak", "sabotage", "infect"):
        if aim in aims:
            return Phrase(f"intent.{aim}", {"city": CITY_IDS[aims[aim]]})
    return Phrase("intent.hide")


def later_headings(knowledge: Knowledge, plan: Sequence[Step]) -> Iterator[Phrase]:
    """For each step but the first: the aim of the rest, from the board as it then is."""
    then, moves, could_be = knowledge.scene, numbered(plan), knowledge.could_be()
    for done, (seat, action) in enumerate(moves[:-1], 1):
        rest = moves[done:]
        if rest[0][1].verb == END:
            yield Phrase("intent.done")
        elif seat == BT:
            then = terrorist_turn.after(then, action)
            yield aim_of_terrorist(then, [action for _, action in rest])
        else:
            then = node.after(then, seat, action)
            could_be[then.team[then.active].city] = 0.0
            yield intent_of_moves(then, rest, could_be)
