"""Telling good plans apart by playing each on through the next seat's turn, in sampled worlds."""

from collections.abc import Callable, Sequence

from fifthstrain.bots.search.node import Node
from fifthstrain.bots.search.spreader import spreader_action
from fifthstrain.knowledge import Knowledge
from fifthstrain.knowledge.worlds import sample_world
from fifthstrain.rules.action import CONTINUE, END, Action
from fifthstrain.rules.bits import size
from fifthstrain.rules.chance import QuickChance
from fifthstrain.rules.referee import apply, legal_actions
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import ACTIONS, DISCARDING, REMOVING, State

Search = Callable[[Knowledge], Node]
"""A quick search, from what the team would know."""

LOST_PER_CURE = 0.015  # enough to steer in a hopeless game, too little to be worth giving one up
PRIOR = 3  # the network's own opinion of a plan counts as that many worlds


def chance_of(log_odds: float) -> float:
    """Without `exp`, whose last digit differs from one system's library to another's."""
    against = 1 - max(log_odds, -30) / 2**20
    for _ in range(20):
        against *= against
    return 1 / (1 + against)


def value_of_ending(state: State) -> float:
    return 1.0 if state.ending == "cures" else LOST_PER_CURE * int(size(state.cured))


def look_ahead(
    plans: list[Node], knowledge: Knowledge, search: Search, rounds: Sequence[int]
) -> list[tuple[Node, float]]:
    """Each plan with its mean chance, best first.

    Each round tries the plans in more worlds, the same for all, and drops the worse half.
    """
    totals = {plan: PRIOR * chance_of(plan.value) for plan in plans}
    ranking = [(plan, chance_of(plan.value)) for plan in plans]
    tried = PRIOR
    for number, worlds in enumerate(rounds):
        if len(plans) == 1:
            break
        for index in range(worlds):
            seed = f"{len(knowledge.view.facts)} {number} {index}"
            world = sample_world(knowledge, QuickChance(seed))
            for plan in plans:
                totals[plan] += play_on(plan, world.copy(), knowledge, search, QuickChance(seed))
        tried += worlds
        plans = sorted(plans, key=lambda plan: -totals[plan])
        ranking[: len(plans)] = [(plan, totals[plan] / tried) for plan in plans]
        plans = plans[: (len(plans) + 1) // 2]
    return ranking


def play_on(
    plan: Node, world: State, knowledge: Knowledge, search: Search, chance: QuickChance
) -> float:
    world.chance = chance
    world.facts = []
    play_replanning(plan, world, knowledge, search)
    if world.phase == ACTIONS:
        apply(world, world.active, Action(END))
    while not world.ending and world.phase != ACTIONS:
        seat = world.to_move
        if seat == BT:
            apply(world, seat, spreader_action(world, legal_actions(world, seat), chance))
        elif world.phase in (DISCARDING, REMOVING):
            follow(search(knowledge.imagine(world)), world)
        else:
            apply(world, seat, Action(CONTINUE))
    if world.ending:
        return value_of_ending(world)
    return chance_of(search(knowledge.imagine(world)).value)


def play_replanning(plan: Node, world: State, knowledge: Knowledge, search: Search) -> Node:
    """Play a plan, and a new one whenever a pawn runs into the terrorist. Returns the last."""
    while not follow(plan, world) and not world.ending:
        plan = search(knowledge.imagine(world))
    return plan


def follow(plan: Node, world: State) -> bool:
    """False if the plan was given up because a pawn ran into the terrorist."""
    for node in plan.path():
        apply(world, node.seat, node.action)
        if world.spotted_in != node.state.spotted_in:
            return False
    return True
