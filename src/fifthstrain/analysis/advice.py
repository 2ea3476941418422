"""What the expert bot would do, from one seat's view alone."""

from dataclasses import dataclass, replace
from itertools import takewhile

from fifthstrain.analysis.aims import aim_of_choice
from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.chances import can_plan, chance_for, knowledge_of
from fifthstrain.analysis.plans import Plan, Step
from fifthstrain.analysis.team import TeamAnalysis
from fifthstrain.analysis.terrorist import TerroristAnalysis
from fifthstrain.bots.levels import make_bot
from fifthstrain.bots.search.options import PlanConstraints
from fifthstrain.bots.team.bot import by_rule_of_thumb
from fifthstrain.game import checks
from fifthstrain.game.texts import Phrase
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.bits import bit
from fifthstrain.rules.roles import BT, SEAT_IDS
from fifthstrain.rules.state import ACTIONS, TERRORIST

MOST_PLANS = 100


def analyse(
    view: View, plans: int = 3, team: str = "standard", terrorist: str = "standard"
) -> list[Plan]:
    """The best plans for the rest of the turn, best first, with different aims where there are any.

    There are none for a side that has nothing to decide. The chances hold for those bots.
    """
    count = checks.whole_number(plans, "the number of plans", 1, MOST_PLANS)
    return plans_for(knowledge_of(view, "an analysis"), count, Bots(team, terrorist))


def plans_for(
    knowledge: Knowledge,
    count: int,
    bots: Bots,
    level: str = "expert",
    constraints: PlanConstraints | None = None,
) -> list[Plan]:
    view, scene = knowledge.view, knowledge.scene
    if view.seat is None or view.to_move is None or (view.seat == "bt") != (scene.to_move == BT):
        return []
    if scene.phase == TERRORIST:
        return TerroristAnalysis(knowledge, bots).plans(count)
    if can_plan(scene) and not by_rule_of_thumb(knowledge):
        return TeamAnalysis(knowledge, bots, level).plans(count, constraints)
    if action := make_bot("expert", len(view.facts)).choose(view):
        return [Plan([Step(view.seat, action)], chance_for(knowledge, bots), aim_of_choice(action))]
    return []


@dataclass(frozen=True)
class Advice:
    steps: list[Step]
    reason: Phrase
    chance: float
    second: "Advice | None" = None


def advise(view: View, terrorist: str | None = None, level: str = "expert") -> Advice:
    """A plan that this seat can begin by itself, and a second choice."""
    knowledge, bots = knowledge_of(view, "advice"), Bots.against(terrorist)
    plans = plans_for(knowledge, 2, bots, level)
    if view.seat == view.to_move and any(plan.steps[0].seat != view.seat for plan in plans):
        alone = PlanConstraints(bit(SEAT_IDS.index(str(view.seat))), 0, [])
        plans = plans_for(knowledge, 2, bots, level, alone)
    if view.scene.phase not in (ACTIONS, TERRORIST):
        own = takewhile(lambda plan: plan.steps[0].seat == view.seat, plans)
        plans = [replace(plan, steps=plan.steps[:1]) for plan in own]
    if not plans:
        reason = Phrase("intent.continue" if view.legal_actions else "intent.wait")
        return Advice([], reason, chance_for(knowledge, bots))
    best, *others = [Advice(plan.steps, plan.aim, plan.chance) for plan in plans]
    return replace(best, second=next((one for one in others if one.steps != best.steps), None))
