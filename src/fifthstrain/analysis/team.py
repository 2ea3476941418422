"""The team's plans from one view, and how another compares."""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from fifthstrain.analysis.aims import aim_of_team
from fifthstrain.analysis.calibration import Bots, Scale, logistic, logit
from fifthstrain.analysis.plans import (
    NOTICEABLE,
    Judgement,
    Plan,
    Step,
    is_whole,
    numbered,
    varied,
)
from fifthstrain.analysis.proofs import OPEN, may_forecast
from fifthstrain.analysis.reasons import proved_reasons, team_reasons
from fifthstrain.analysis.usual_play import best_found
from fifthstrain.analysis.valuation import CANDIDATES, Valuation
from fifthstrain.bots.core.fingerprint import fingerprint
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.search.options import PlanConstraints
from fifthstrain.bots.team.lookahead import play_on
from fifthstrain.bots.team.plan import steps_to
from fifthstrain.bots.team.planner import start_for
from fifthstrain.game.texts import Phrase
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.cards import FORECAST
from fifthstrain.rules.referee import apply
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import SEAT_IDS

WORLDS = 16
WORTH_A_LOOK = 0.05  # in log-odds: about one point of chance
IDLE = 2  # actions left unused, for which no second opinion can find an excuse
FIND = 0.08


class TeamAnalysis:
    """The advised plan is worth what the view is, and any other that less its gap."""

    def __init__(self, knowledge: Knowledge, bots: Bots, *, looks_ahead: bool = True) -> None:
        self.knowledge, self.looks_ahead = knowledge, looks_ahead
        self.valuation = Valuation(knowledge, Scale(knowledge, bots))
        self.planner, self.chance = self.valuation.planner, self.valuation.chance

    @cached_property
    def ranked(self) -> list[Node]:
        return self.in_order(self.valuation.candidates)

    def in_order(self, candidates: list[Node]) -> list[Node]:
        if not self.looks_ahead or self.chance in (0, 1):
            return candidates
        return [node for node, _ in self.planner.ranking(self.knowledge, candidates)]

    @cached_property
    def advised(self) -> Node:
        """The `expert` bot's plan, unless that cannot be as good as the best."""
        valuation, liked = self.valuation, self.ranked[0]
        floor, ceiling = valuation.read(liked).bounds
        is_sure = self.chance == valuation.reading.bounds.floor > floor
        return valuation.best if is_sure or ceiling < self.chance else liked

    def plans(self, count: int, constraints: PlanConstraints | None = None) -> list[Plan]:
        if constraints:
            ranked = self.in_order(self.planner.candidates(self.knowledge, constraints, CANDIDATES))
        else:
            ranked = [self.advised, *(node for node in self.ranked if node is not self.advised)]
        chosen = varied(ranked, count, lambda node: aim_of_team(self.knowledge, node))
        plans = [self.plan(node, self.worth(node)) for node in chosen]
        return sorted(plans, key=lambda plan: -plan.chance)

    def judge(self, steps: Sequence[Step]) -> Judgement:
        """If the steps stop short of the draw or the infections, the best way on is assumed."""
        played = self.completed(steps)
        if (chance := self.worth(played)) < self.chance:
            best = self.plan(self.advised, self.chance)
            return Judgement(best, chance, self.reasons(self.advised, played))
        plan, obvious = self.plan(played, self.chance), best_found(self.knowledge, "easy")
        is_found = len(played.path()) <= len(steps)  # and not assumed
        is_better = self.chance - self.valuation.read(obvious).chance >= FIND
        if not (is_found and is_better) or self.chance - (hasty := self.worth(obvious)) < FIND:
            return Judgement(plan, self.chance, [])
        return Judgement(
            plan, self.chance, self.reasons(played, obvious), self.plan(obvious, hasty)
        )

    def worth(self, plan: Node) -> float:
        read = self.valuation.read(plan)
        chance = read.chance
        if self.chance - chance < NOTICEABLE or self.is_as_advised(plan):
            return self.chance
        is_the_networks_word = self.chance < 1 and chance < read.bounds.ceiling
        if is_the_networks_word and self.deserves_a_second_opinion(plan):
            # A few worlds are too noisy to add to a charge, but may clear a plan of one.
            lenient = logistic(logit(self.chance) - self.second_gap(plan))
            chance = max(chance, read.bounds.clamp(lenient))
        return chance if self.chance - chance >= NOTICEABLE else self.chance

    def is_as_advised(self, plan: Node) -> bool:
        return fingerprint(plan.state) == fingerprint(self.advised.state)

    def deserves_a_second_opinion(self, plan: Node) -> bool:
        gap = self.valuation.best.value - plan.value
        return self.looks_ahead and gap > WORTH_A_LOOK and plan.state.actions_left < IDLE

    def reasons(self, better: Node, worse: Node) -> list[Phrase]:
        good, bad = self.valuation.read(better), self.valuation.read(worse)
        return team_reasons(self.knowledge, better, worse, proved_reasons(good, bad, worse.state))

    def plan(self, last: Node, chance: float) -> Plan:
        steps = []
        for step in steps_to(last):
            steps.append(Step(SEAT_IDS[step.seat], step.action))
            if step.action.event == FORECAST:
                break
        if last.parent and may_forecast(last.state):
            steps.pop()
        return Plan(steps, chance, aim_of_team(self.knowledge, last))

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
            rest = Valuation(knowledge.imagine(state), self.valuation.scale).best
            moves += [(node.seat, node.action) for node in rest.path()]
        return self.planner.score(knowledge, moves)

    def second_gap(self, plan: Node) -> float:
        """To the advised plan, in log-odds: half the network's, and half that of playing on."""
        return (self.advised.value - plan.value + self.advised_played_on - self.played_on(plan)) / 2

    @cached_property
    def advised_played_on(self) -> float:
        return self.played_on(self.advised)

    def played_on(self, plan: Node) -> float:
        """In other worlds than those that chose the advised plan, which would flatter it."""
        knowledge, chances = self.knowledge, []
        for index in range(WORLDS):
            world = knowledge.sample_world(QuickRng(f"review {len(knowledge.view.facts)} {index}"))
            world.facts = []
            chances.append(play_on(knowledge, self.planner.quick_plan, plan, world, turns=1))
        return logit(OPEN.clamp(fmean(chances)))
