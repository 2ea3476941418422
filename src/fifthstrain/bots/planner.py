"""The team's joint plan for the rest of a phase.

A plan depends on the team's view alone, not on a bot's seat or seed. So all bots of a team come
to the same plan without talking, and each plays its own part, in or out of turn.
"""

from dataclasses import dataclass, replace
from itertools import takewhile

from fifthstrain.bots.lookahead import best_by_lookahead
from fifthstrain.bots.search.fingerprint import fingerprint
from fifthstrain.bots.search.options import Manners
from fifthstrain.bots.search.outlook import Outlook
from fifthstrain.bots.search.turn import Beam, Evaluate, Node, TurnSearch
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import CONTINUE, END, Action
from fifthstrain.rules.bits import bit
from fifthstrain.rules.state import ACTIONS, INFECT

GLANCE = Beam(6, 2, 1)
AS_GOOD_AS_WON = 4.0  # log-odds


@dataclass(frozen=True)
class Effort:
    """Counted in states and worlds, never in seconds, so that a game repeats."""

    beam: Beam
    plans: int = 1
    worlds: tuple[int, ...] = ()
    """For each round of look-ahead."""
    margin: float = 0.25
    """A plan that is further than this behind the best, in log-odds, is not tried."""

    def after(self, surprises: int) -> "Effort":
        """Less for each new plan within a turn, which keeps the whole turn's time in bounds."""
        worlds = tuple(-(-count // (1 + surprises)) for count in self.worlds)
        return replace(self, beam=self.beam.narrowed(1 + 3 * surprises), worlds=worlds)


@dataclass(frozen=True)
class Step:
    before: int
    """The fingerprint of the state that the step is meant for."""
    seat: int
    action: Action


class Planner:
    def __init__(self, evaluate: Evaluate, effort: Effort) -> None:
        self.evaluate = evaluate
        self.effort = effort
        self.actions = 0
        self.evaluations = 0
        self._last: tuple[object, list[Step]] = None, []

    def plan(self, knowledge: Knowledge, manners: Manners) -> list[Step]:
        """Bots that share a planner ask the same question in a row, and it is answered once."""
        view = knowledge.view
        wishes = manners.helpers, manners.left_alone, tuple(manners.declined)
        question = fingerprint(view.scene), wishes, view.opening, view.facts
        last_question, steps = self._last
        if question != last_question:
            steps = steps_of(self.choose(knowledge, manners))
            self._last = question, steps
        return steps

    def choose(self, knowledge: Knowledge, manners: Manners) -> Node:
        effort = self.effort.after(surprises_this_turn(knowledge))
        plans = self.search(knowledge, effort.beam, manners, effort.plans)
        if plans[0].value > AS_GOOD_AS_WON:
            return plans[0]
        plans = [plan for plan in plans if plan.value >= plans[0].value - effort.margin]
        return best_by_lookahead(plans, knowledge, self.glance, effort.worlds)

    def glance(self, knowledge: Knowledge) -> Node:
        """A quick guess at what the team will do."""
        everybody = Manners(bit(len(knowledge.scene.team)) - 1, 0, [])
        return self.search(knowledge, GLANCE, everybody, 1)[0]

    def search(self, knowledge: Knowledge, beam: Beam, manners: Manners, count: int) -> list[Node]:
        start = knowledge.scene.copy()
        # A search draws no cards, so in an imagined world his city is the one secret to hide.
        start.terrorist.city = knowledge.certain_city()
        search = TurnSearch(Outlook(knowledge), self.evaluate, beam, manners)
        plans = search.best_plans(start, count)
        self.actions += search.actions
        self.evaluations += search.evaluations
        return plans


def surprises_this_turn(knowledge: Knowledge) -> int:
    """The events and encounters, after each of which some seat has to plan anew."""
    this_turn = takewhile(lambda fact: fact.kind != "turn", reversed(knowledge.view.facts))
    return sum(fact.kind in ("event", "spotted") for fact in this_turn)


def steps_of(plan: Node) -> list[Step]:
    steps = [
        Step(fingerprint(node.parent.state), node.seat, node.action)
        for node in plan.path()
        if node.parent is not None
    ]
    last = plan.state
    if last.phase in (ACTIONS, INFECT):
        closing = Action(END if last.phase == ACTIONS else CONTINUE)
        steps.append(Step(fingerprint(last), last.active, closing))
    return steps
