"""The expert terrorist: he plays his best schemes on through the team's answer.

The answer is found by the team's own search, from what the team could deduce after the scheme.
So he sees a capture that a cube would give away, the cure that a sabotage would delay, and the
outbreak that the infection deck would add.
"""

from fifthstrain.bots.lookahead import see_through
from fifthstrain.bots.planner import Planner
from fifthstrain.bots.search.outlook import Outlook
from fifthstrain.bots.search.schemes import all_schemes
from fifthstrain.bots.search.spreader import spread
from fifthstrain.bots.search.turn import WON, Node
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.knowledge.worlds import sample_world
from fifthstrain.rules.action import DRAW, END, SABOTAGE, Action
from fifthstrain.rules.chance import QuickChance
from fifthstrain.rules.referee import apply, legal_actions
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import TERRORIST, State

SCHEMES = 10
CUBES_PER_LOG_ODDS = 3.0
WHIM = 0.1  # so that he cannot be read like a book


class Mastermind:
    def __init__(self, team: Planner, seed: int | str | None) -> None:
        self.team = team
        self.chance = QuickChance(seed)
        self._knowledge: Knowledge | None = None
        self._scheme: list[Action] = []
        self._turn = 0

    def choose(self, view: View) -> Action | None:
        legal = list(view.legal_actions)
        if len(legal) < 2 or view.scene.phase != TERRORIST:
            return spread(view.scene, legal, self.chance) if legal else None
        if not self._scheme or self._scheme[0] not in legal or self._turn != view.scene.turn:
            self._scheme, self._turn = self.scheme(view), view.scene.turn
        action = self._scheme.pop(0)
        if action.verb == DRAW:
            self._scheme = []
        return action

    def scheme(self, view: View) -> list[Action]:
        """The rest of his turn."""
        knowledge = self._knowledge = (self._knowledge or Knowledge(view)).follow(view)
        world = sample_world(knowledge, self.chance)
        schemes = shortlist(all_schemes(world, Outlook(knowledge)))
        best = schemes[0]
        if best.value < WON:
            best = max(schemes, key=lambda scheme: self.worth(scheme, world.copy(), knowledge))
        return [node.action for node in best.path()] + [Action(END)]

    def worth(self, scheme: Node, world: State, knowledge: Knowledge) -> float:
        world.facts = []
        for node in scheme.path():
            if world.phase == TERRORIST:
                apply(world, BT, node.action)
        while world.to_move == BT:
            apply(world, BT, legal_actions(world, BT)[-1])
        if world.ending:
            return scheme.value
        glance = self.team.glance
        answer = see_through(glance(knowledge.imagine(world)), world, knowledge, glance)
        teams_odds = answer.value - answer.hope
        return scheme.value - CUBES_PER_LOG_ODDS * teams_odds + WHIM * self.chance.random()


def shortlist(schemes: list[Node]) -> list[Node]:
    """The best guesses, and always a sabotage: only the team's answer shows what that is worth."""
    for scheme in schemes[SCHEMES:]:
        if any(node.action.verb == SABOTAGE for node in scheme.path()):
            return [*schemes[:SCHEMES], scheme]
    return schemes[:SCHEMES]
