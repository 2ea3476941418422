"""The team's chance at any moment, from one side's view."""

from statistics import fmean
from typing import NamedTuple

from fifthstrain.analysis.calibration import Bots, Scale
from fifthstrain.bots.core.node import WON, Node
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.search.heuristics import harm_of_drawing
from fifthstrain.bots.search.spreader import spreader_action
from fifthstrain.bots.team.planner import whole_team
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput, not_on_cardboard
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import Action
from fifthstrain.rules.referee import apply, legal_actions
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import ACTIONS, FORECASTING, HIDE, INFECT, TERRORIST, State
from fifthstrain.rules.stock import END_TURN

WORLDS = 8
DEALS = 48


class Reading(NamedTuple):
    """What the network makes of the best plan, and the scale to read it on."""

    log_odds: float
    scale: Scale


def chance(view: View, team: str = "standard", terrorist: str = "standard") -> float:
    """The team's chance, from 0 to 1, if those bots play on. It rests on the view alone."""
    return chance_for(knowledge_of(view, "a chance"), Bots(team, terrorist))


def chance_of_setup(setup: Setup, bots: Bots) -> float:
    """Before the deal: the mean over some."""
    chances = []
    for index in range(DEALS):
        game = Game.new(setup, f"deal {index}")
        if game.to_move == "bt":
            game.play(plainest_action(game.view("bt").scene, QuickRng(index)))
        chances.append(chance_for(knowledge_of(game.view("p1"), "a chance"), bots))
    return fmean(chances)


def knowledge_of(view: View, purpose: str) -> Knowledge:
    if not isinstance(view, View):
        raise InvalidInput(f"{purpose} needs a view, from game.view(seat), not {checks.show(view)}")
    if view.scene.variant.cardboard:
        raise not_on_cardboard(purpose)
    return Knowledge(view)


def chance_for(knowledge: Knowledge, bots: Bots, *, if_he_rests: bool = False) -> float:
    read = readings(knowledge, bots, if_he_rests=if_he_rests)
    return fmean(scale.chance(log_odds) for log_odds, scale in read)


def readings(knowledge: Knowledge, bots: Bots, *, if_he_rests: bool = False) -> list[Reading]:
    """One where the team can plan, and else one for each of some worlds, played on until it can."""
    scene, view = knowledge.scene, knowledge.view
    sees_hands = view.side == "team" or not scene.variant.closed_hands
    if scene.ending or (can_plan(scene) and sees_hands):
        return [Reading(log_odds_of(knowledge), Scale(knowledge, bots))]
    has_yet_to_strike = scene.step == TERRORIST and all(
        f.kind != "infect" for f in view.this_turn()
    )
    found = []
    for index in range(WORLDS):
        rng = QuickRng(f"{len(view.facts)} {index}")
        world = knowledge.sample_world(rng)
        world.facts = []
        awaits_him = has_yet_to_strike
        while not world.ending and not can_plan(world):
            awaits_him |= world.step == TERRORIST and scene.step != TERRORIST
            apply(world, world.to_move, plainest_action(world, rng))
        imagined = knowledge.imagine(world)
        imagined.habits.infections += awaits_him  # or the network would take him for idle
        scale = Scale(imagined, bots, awaits_him=awaits_him and not if_he_rests)
        found.append(Reading(log_odds_of(imagined), scale))
        if sees_hands and all(fact.kind == "turn" for fact in world.facts):
            break  # Nothing was left to chance.
    return found


def can_plan(scene: State) -> bool:
    """The network knows the moments before the draw and before the infection step."""
    is_in_time = scene.step == ACTIONS or (scene.step == INFECT and scene.infections_drawn == 0)
    return is_in_time and not scene.ending and scene.to_move != BT and scene.phase != FORECASTING


def log_odds_of(knowledge: Knowledge) -> float:
    if ending := knowledge.scene.ending:
        return WON if ending == "cures" else -WON
    return best_found(knowledge, "standard").value


def best_found(knowledge: Knowledge, level: str) -> Node:
    """By that bot's search alone, without look-ahead."""
    planner = planner_for(level, None)
    return planner.search(knowledge, planner.effort.beam, whole_team(knowledge.scene), 1)[0]


def plainest_action(world: State, rng: QuickRng) -> Action:
    """The terrorist rests: what his turn is worth depends on who he is, which the scale knows."""
    legal = legal_actions(world, world.to_move)
    if world.phase == TERRORIST:
        return END_TURN
    if world.phase == HIDE:
        return spreader_action(world, legal, rng)
    if world.phase == FORECASTING:
        return min(legal, key=lambda action: harm_of_drawing(world, action.card))
    return legal[0]
