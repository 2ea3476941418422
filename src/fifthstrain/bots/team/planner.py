"""The team's joint plan for the rest of a phase.

A plan depends on the team's view alone, not on a bot's seat or seed. So all bots of a team come
to the same plan without talking, and each plays its own part, in or out of turn.
"""

from functools import partial
from typing import Protocol

from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.fingerprint import fingerprint
from fifthstrain.bots.core.node import Evaluate, Node
from fifthstrain.bots.parameters.effort import Effort, LookAhead
from fifthstrain.bots.parameters.team import QUICK_BEAM
from fifthstrain.bots.search.options import PlanConstraints, whole_team
from fifthstrain.bots.search.shortage import lacks_cards
from fifthstrain.bots.search.team_turn import TurnSearch
from fifthstrain.bots.search.terrorist_turn import HisSearch, his_node
from fifthstrain.bots.team.lookahead import look_ahead, play_on
from fifthstrain.bots.team.plan import PlannedMove, steps_to
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import Action
from fifthstrain.rules.roles import Seat
from fifthstrain.rules.state import TERRORIST, State


class Model(Protocol):
    def evaluator(self, odds: DeckOdds, secrets: bool = False) -> Evaluate:
        """For the nodes of one search: the team's or, with `secrets`, his."""


class Planner:
    def __init__(self, model: Model, effort: Effort) -> None:
        self.model = model
        self.effort = effort
        self.evaluations = 0
        self._last: tuple[object, list[PlannedMove]] = None, []

    def __reduce__(self) -> tuple[type, tuple[Model, Effort]]:
        """Without its last answer, which may belong to another game."""
        return Planner, (self.model, self.effort)

    def plan(self, knowledge: Knowledge, constraints: PlanConstraints) -> list[PlannedMove]:
        """Bots that share a planner ask the same question in a row, and it is answered once."""
        view = knowledge.view
        asked = constraints.helpers, constraints.left_alone, tuple(constraints.declined)
        question = fingerprint(view.scene), asked, view.opening, view.facts
        last_question, steps = self._last
        if question != last_question:
            steps = steps_to(self.rank(knowledge, constraints)[0][0])
            self._last = question, steps
        return steps

    def rank(
        self, knowledge: Knowledge, constraints: PlanConstraints, count: int = 1
    ) -> list[tuple[Node, float]]:
        """The last nodes of the best plans, best first, each with the network's chance of winning.

        Where look-ahead has tried a plan, that is part of its chance.
        """
        found = self.candidates(knowledge, constraints, count)
        return self.ranking(knowledge, found)[:count]

    def candidates(
        self, knowledge: Knowledge, constraints: PlanConstraints, count: int = 1
    ) -> list[Node]:
        """In the network's order, and at least as many as look-ahead tries."""
        beam = self.effort.beam.narrowed(1 + 3 * replans_this_turn(knowledge))
        count = max(count, self.effort.look_at(knowledge.scene).plans)
        return self.search(knowledge, beam, constraints, count)

    def ranking(self, knowledge: Knowledge, found: list[Node]) -> list[tuple[Node, float]]:
        look = self.effort.look_at(knowledge.scene).after(replans_this_turn(knowledge))
        opinions = {node: node.value for node in found}
        play = partial(play_on, knowledge, self.quick_plan)
        return look_ahead(
            opinions, knowledge, play, LookAhead() if lacks_cards(found[0].state) else look
        )

    def quick_plan(self, knowledge: Knowledge) -> Node:
        """A guess at what the side to move will do. For him, the scene must be a whole world."""
        scene = knowledge.scene
        if scene.phase == TERRORIST:
            return self.his_plans(knowledge, his_node(scene, knowledge.habits.shown_in), 1, 1)[0]
        return self.search(knowledge, QUICK_BEAM, whole_team(scene), 1)[0]

    def his_plans(self, knowledge: Knowledge, start: Node, width: int, count: int) -> list[Node]:
        evaluate = self.model.evaluator(DeckOdds(knowledge), secrets=True)
        return HisSearch(evaluate, width).best_plans(start, count)

    def score(self, knowledge: Knowledge, moves: list[tuple[Seat, Action]]) -> Node:
        """The last node of a given plan, to be compared with those of a search."""
        odds = DeckOdds(knowledge)
        search = TurnSearch(
            odds, self.model.evaluator(odds), QUICK_BEAM, whole_team(knowledge.scene)
        )
        return search.score(start_for(knowledge), moves)

    def search(
        self, knowledge: Knowledge, beam: Beam, constraints: PlanConstraints, count: int
    ) -> list[Node]:
        odds = DeckOdds(knowledge)
        search = TurnSearch(odds, self.model.evaluator(odds), beam, constraints)
        plans = search.best_plans(start_for(knowledge), count)
        self.evaluations += search.evaluations
        return plans


def start_for(knowledge: Knowledge) -> State:
    """A search draws no cards, so in an imagined world his city is the one secret to hide."""
    start = knowledge.scene.copy()
    start.terrorist.city = knowledge.certain_city()
    return start


def replans_this_turn(knowledge: Knowledge) -> int:
    """The events and encounters, after each of which some seat has to plan anew."""
    return sum(fact.kind in ("event", "spotted") for fact in knowledge.view.this_turn())
