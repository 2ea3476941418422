"""From a moment that the network does not know to the next that it does, as bots would play."""

from collections.abc import Callable

from fifthstrain.analysis.calibration import Bots, Scale
from fifthstrain.analysis.valuation import Reading, Valuation, final_reading
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.search.options import whole_team
from fifthstrain.bots.search.shortage import held_events
from fifthstrain.bots.search.spreader import spreader_action
from fifthstrain.bots.search.strikes import lets_team_win, stoppers, winning_strike
from fifthstrain.bots.search.terrorist_turn import his_node
from fifthstrain.bots.team.lookahead import play_his_turn
from fifthstrain.bots.team.plan import steps_to
from fifthstrain.bots.team.rules_of_thumb import by_rule_of_thumb, needs_search
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE
from fifthstrain.rules.referee import apply, legal_actions
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import BT, Seat
from fifthstrain.rules.state import ACTIONS, DISCARDING, FORECASTING, INFECT, TERRORIST, State
from fifthstrain.rules.stock import GO_ON


def can_plan(scene: State) -> bool:
    """The network knows the moments before the draw and before the infection step."""
    is_in_time = scene.step == ACTIONS or (scene.step == INFECT and scene.infections_drawn == 0)
    return is_in_time and not scene.ending and scene.to_move != BT and scene.phase != FORECASTING


def rule_of_thumb(knowledge: Knowledge) -> tuple[Seat, Action] | None:
    return by_rule_of_thumb(knowledge, whole_team(knowledge.scene).helpers)


def is_for_search(knowledge: Knowledge) -> bool:
    return can_plan(knowledge.scene) and not rule_of_thumb(knowledge)


def best_found(knowledge: Knowledge, level: str) -> Node:
    """By that bot's search alone, without look-ahead."""
    return planner_for(level, None).candidates(knowledge, whole_team(knowledge.scene))[0]


def usual_move(knowledge: Knowledge) -> tuple[Seat, Action]:
    """The team's."""
    if move := rule_of_thumb(knowledge):
        return move
    if needs_search(knowledge.scene):
        first = steps_to(best_found(knowledge, "standard"))[0]
        return first.seat, first.action
    return knowledge.scene.to_move, GO_ON


def played_on(
    knowledge: Knowledge, world: State, bots: Bots, is_there: Callable[[Knowledge], bool]
) -> Reading:
    """The world has the facts since the view, and is played on until the team `is_there`.

    The terrorist rests unless the game hangs on his turn: what else it is worth depends on who
    he is, which the scale knows.
    """
    has_rested = False
    while not world.ending:
        if world.phase == TERRORIST:
            strike = decisive_strike(world)
            has_rested = not strike and not has_infected(knowledge)
            play_his_turn(strike or his_node(world, NONE), world)
        elif world.to_move == BT:
            apply(world, BT, spreader_action(world, legal_actions(world, BT), QuickRng(world.turn)))
        elif world.step != ACTIONS and not can_plan(world) and not has_a_choice(world):
            apply(world, world.to_move, GO_ON)
        elif is_there(imagined := knowledge.imagine(world)):
            imagined.habits.infections += has_rested  # or the network would take him for idle
            scale = Scale(imagined, bots, "his turn" if has_rested else None)
            return Valuation(imagined, scale, "standard").reading
        else:
            apply(world, *usual_move(imagined))
    return final_reading(world, Scale(knowledge, bots))


def has_a_choice(world: State) -> bool:
    return world.phase == DISCARDING or world.open_event != NONE or held_events(world) != 0


def has_infected(knowledge: Knowledge) -> bool:
    is_his_turn = knowledge.scene.step == TERRORIST
    return is_his_turn and any(fact.kind == "infect" for fact in knowledge.view.this_turn())


def decisive_strike(world: State) -> Node | None:
    """One that wins, or that keeps the team from winning in its next turn."""
    start, budget = his_node(world.copy(), NONE), planner_for("standard", None).effort.beam.proof
    if win := winning_strike(start):
        return win
    return next(iter(stoppers(start, budget)), None) if lets_team_win(world, budget) else None
