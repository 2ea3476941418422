"""The team's plans from one view, and how another compares."""

import math
from collections.abc import Sequence
from statistics import fmean

from fifthstrain.analysis.aims import aim_of_team
from fifthstrain.analysis.calibration import Bots, Scale
from fifthstrain.analysis.chances import best_found
from fifthstrain.analysis.plans import Judgement, Plan, Step, is_whole, numbered, varied
from fifthstrain.analysis.reasons import team_reasons
from fifthstrain.bots.core.fingerprint import fingerprint
from fifthstrain.bots.core.node import WON, Node
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.search.options import PlanConstraints
from fifthstrain.bots.team.lookahead import play_on
from fifthstrain.bots.team.plan import steps_to
from fifthstrain.bots.team.planner import start_for, whole_team
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.cards import FORECAST
from fifthstrain.rules.referee import apply
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import SEAT_IDS

CANDIDATES = 300  # Most differ only in a detail, so it takes many to find another aim.
WORLDS = 16
WORTH_A_LOOK = 0.05  # in log-odds: about one point of chance
FIND = 0.08


class TeamAnalysis:
    def __init__(self, knowledge: Knowledge, bots: Bots, level: str = "expert") -> None:
        self.knowledge, self.level = knowledge, level
        self.planner = planner_for(level, None)
        self.scale = Scale(knowledge, bots)

    def plans(self, count: int, constraints: PlanConstraints | None = None) -> list[Plan]:
        """The first is the one that the bot would play."""
        scene = self.knowledge.scene
        ranked = self.ranked(constraints or whole_team(scene), CANDIDATES if count > 1 else 1)
        chosen = varied(ranked, count, lambda node: aim_of_team(self.knowledge, node))
        # Look-ahead may prefer a plan to one that the network rates higher.
        values = [max(node.value for node in ranked)]
        for node in chosen[1:]:
            values.append(min(values[-1], node.value))
        return [self.plan(node, value) for node, value in zip(chosen, values, strict=True)]

    def judge(self, steps: Sequence[Step]) -> Judgement:
        """If the steps stop short of the draw or the infections, the best way on is assumed."""
        played, best = self.completed(steps), best_found(self.knowledge, self.level)
        top = max(best.value, played.value)
        gap = top - played.value
        if gap > WORTH_A_LOOK and top < WON and self.planner.effort.rounds:
            best = self.ranked(whole_team(self.knowledge.scene), 1)[0]
            # A few worlds are too noisy to add to a charge, but may clear a turn of one.
            gap = min(gap, self.second_opinion(best, played))
        if gap > 0:
            reasons = team_reasons(self.knowledge, best, played)
            return Judgement(self.plan(best, top), self.scale.chance(top - gap), reasons)
        plan, obvious = self.plan(played, top), best_found(self.knowledge, "easy")
        is_found = len(played.path()) <= len(steps)  # and not assumed
        if not is_found or plan.chance - self.scale.chance(obvious.value) < FIND:
            return Judgement(plan, plan.chance, [])
        reasons = team_reasons(self.knowledge, played, obvious)
        return Judgement(plan, plan.chance, reasons, self.plan(obvious, obvious.value))

    def ranked(self, constraints: PlanConstraints, count: int) -> list[Node]:
        return [node for node, _ in self.planner.rank(self.knowledge, constraints, count)]

    def plan(self, last: Node, log_odds: float) -> Plan:
        steps = []
        for step in steps_to(last):
            steps.append(Step(SEAT_IDS[step.seat], step.action))
            if step.action.event == FORECAST:
                break
        return Plan(steps, self.scale.chance(log_odds), aim_of_team(self.knowledge, last))

    def completed(self, steps: Sequence[Step]) -> Node:
        """The steps as the search would have seen them, blind to what they then turned up."""
        knowledge, moves = self.knowledge, numbered(steps)
        if is_whole(steps):
            return self.planner.score(knowledge, moves[:-1])
        state = start_for(knowledge)
        state.facts = []
        for seat, action in moves:
            apply(state, seat, action)
        if not state.ending:
            rest = best_found(knowledge.imagine(state), self.level)
            moves += [(node.seat, node.action) for node in rest.path()]
        return self.planner.score(knowledge, moves)

    def second_opinion(self, best: Node, played: Node) -> float:
        """The gap in log-odds: half the network's, and half that of playing both plans on."""
        if fingerprint(best.state) == fingerprint(played.state):
            return 0.0
        return (best.value - played.value + self.played_on(best) - self.played_on(played)) / 2

    def played_on(self, plan: Node) -> float:
        """In other worlds than those that chose the best plan, which would flatter it."""
        knowledge, chances = self.knowledge, []
        for index in range(WORLDS):
            rng = QuickRng(f"review {len(knowledge.view.facts)} {index}")
            world = knowledge.sample_world(rng)
            chances.append(play_on(plan, world, knowledge, self.planner.quick_plan, rng, turns=1))
        mean = min(max(fmean(chances), 0.005), 0.995)
        return math.log(mean / (1 - mean))
