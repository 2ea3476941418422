"""What the expert bot would do, from one seat's view alone."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from fifthstrain.analysis.aims import aim_of_choice
from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.chances import chance_for, knowledge_of
from fifthstrain.analysis.choices import usual_choice
from fifthstrain.analysis.plans import Plan, Step
from fifthstrain.analysis.team import TeamAnalysis
from fifthstrain.analysis.terrorist import TerroristAnalysis
from fifthstrain.analysis.usual_play import is_for_search
from fifthstrain.bots.levels import make_bot
from fifthstrain.bots.search.options import AFTER_A_CURE, LATE_EVENTS, PlanConstraints
from fifthstrain.game import checks
from fifthstrain.game.texts import Phrase
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.bits import bit, has
from fifthstrain.rules.board import NONE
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
    looks_ahead: bool = True,
    constraints: PlanConstraints | None = None,
) -> list[Plan]:
    view, scene = knowledge.view, knowledge.scene
    if view.seat is None or view.to_move is None or (view.seat == "bt") != (scene.to_move == BT):
        return []
    if scene.phase == TERRORIST:
        return TerroristAnalysis(knowledge, bots).plans(count)
    if view.seat == "bt":
        action = make_bot("expert", len(view.facts)).choose(view)
        assert action
        return [Plan([Step("bt", action)], chance_for(knowledge, bots), aim_of_choice(action))]
    if is_for_search(knowledge):
        return TeamAnalysis(knowledge, bots, looks_ahead=looks_ahead).plans(count, constraints)
    return [usual_choice(knowledge, bots)]


@dataclass(frozen=True)
class Advice:
    steps: list[Step]
    reason: Phrase
    chance: float
    second: "Advice | None" = None


def advise(
    view: View, terrorist: str | None = None, level: str = "expert", mates: Collection[str] = ()
) -> Advice:
    """A plan that this seat can begin by itself, and a second choice. `mates` are bots' seats.

    Below the level `expert` it comes sooner, without look-ahead. The chance is the same.
    """
    knowledge, bots = knowledge_of(view, "advice"), Bots.against(terrorist)
    looks_ahead = level == "expert"
    plans = plans_for(knowledge, 2, bots, looks_ahead)
    own = [plan for plan in plans if is_open_to(view.seat, plan, mates)]
    first = plans[:1] if plans[:1] == own[:1] else []
    if view.seat == view.to_move and own != plans:
        alone = PlanConstraints(bit(SEAT_IDS.index(str(view.seat))), 0, [])
        found = plans_for(knowledge, 2, bots, looks_ahead, alone)
        own = [plan for plan in found if plan.steps[0].seat == view.seat]
        plans = first + [plan for plan in own if not first or plan.aim != first[0].aim]
    elif view.scene.phase != ACTIONS:
        plans = own if first else []
    if view.scene.phase not in (ACTIONS, TERRORIST):
        plans = [replace(plan, steps=plan.steps[:1]) for plan in plans]
    if not plans:
        reason = Phrase("intent.continue" if view.legal_actions else "intent.wait")
        return Advice([], reason, chance_for(knowledge, bots))
    best, *others = [Advice(plan.steps, plan.aim, plan.chance) for plan in plans]
    return replace(best, second=next((one for one in others if one.steps != best.steps), None))


def is_open_to(seat: str | None, plan: Plan, mates: Collection[str]) -> bool:
    """In a person's turn, a bot plays an event only after a cure or the draw."""
    events = [step.action.event for step in plan.steps if step.seat in mates]
    return plan.steps[0].seat == seat and all(
        event == NONE or has(AFTER_A_CURE | LATE_EVENTS, event) for event in events
    )
