"""The terrorist's plans from his view, and how another compares."""

from collections.abc import Sequence

from fifthstrain.analysis.aims import aim_of_terrorist
from fifthstrain.analysis.calibration import Bots, Scale
from fifthstrain.analysis.plans import Judgement, Plan, Step, is_whole, varied
from fifthstrain.analysis.reasons import terrorist_reasons
from fifthstrain.bots.core.node import WON, Node
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.search.terrorist_turn import then
from fifthstrain.bots.terrorist.searching import Trial, Trials
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import END, Action
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.stock import END_TURN

FIND = 0.04


class TerroristAnalysis:
    def __init__(self, knowledge: Knowledge, bots: Bots) -> None:
        self.knowledge, self.scale = knowledge, Scale(knowledge, bots)
        rng = QuickRng(len(knowledge.view.facts))
        self.trials = Trials(planner_for("standard", None), knowledge, rng)
        self.guesses = self.trials.of_best_plans(self.trials.start)
        self.ranked = sorted(self.guesses, key=lambda trial: -trial.worth)

    def plans(self, count: int) -> list[Plan]:
        scene = self.knowledge.scene
        chosen = varied(
            self.ranked, count, lambda one: aim_of_terrorist(scene, actions_to(one.plan))
        )
        return [self.plan(trial) for trial in chosen]

    def judge(self, steps: Sequence[Step]) -> Judgement:
        """If the steps stop at a card that he draws, the best way on without it is assumed."""
        node = self.trials.start
        for _, action in steps:
            if action.verb != END:
                node = then(node, action)
        ways = [self.trials.of_given(node)] if is_whole(steps) else self.trials.of_best_plans(node)
        played, best = max(ways, key=lambda trial: trial.worth), self.ranked[0]
        plan = self.plan(played)
        if best.worth > played.worth:
            reasons = terrorist_reasons(self.knowledge, best, played)
            return Judgement(self.plan(best), plan.chance, reasons)
        obvious = self.guesses[0]
        if not is_whole(steps) or self.chance(obvious) - plan.chance < FIND:
            return Judgement(plan, plan.chance, [])
        reasons = terrorist_reasons(self.knowledge, played, obvious)
        return Judgement(plan, plan.chance, reasons, self.plan(obvious))

    def chance(self, trial: Trial) -> float:
        """The team's own view after his best plan, raised by what this one costs him."""
        if trial.plan.state.ending or trial.answered.ending:
            return self.scale.chance(WON if trial.answered.ending == "cures" else -WON)
        open_ended = (other for other in self.ranked if abs(other.worth) < WON / 2)
        known = next(open_ended, trial)
        behind = min(known.worth - trial.worth, WON / 10)
        return self.scale.chance(known.answer + behind)

    def plan(self, trial: Trial) -> Plan:
        actions = actions_to(trial.plan) + [END_TURN] * (not trial.plan.state.ending)
        aim = aim_of_terrorist(self.knowledge.scene, actions)
        return Plan([Step("bt", action) for action in actions], self.chance(trial), aim)


def actions_to(last: Node) -> list[Action]:
    return [node.action for node in last.path()]
