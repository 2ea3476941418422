"""Telling good plans apart by playing each on for a few turns, in sampled worlds."""

from collections.abc import Callable
from itertools import islice
from statistics import fmean

from fifthstrain.bots.core.node import Node
from fifthstrain.bots.parameters.effort import LookAhead
from fifthstrain.bots.parameters.team import LOST_PER_CURE
from fifthstrain.bots.search.options import LATE_EVENTS
from fifthstrain.bots.team.worlds import typical_worlds
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import CONTINUE, END, Action
from fifthstrain.rules.bits import size
from fifthstrain.rules.events import events_of
from fifthstrain.rules.referee import apply, legal_actions
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import ACTIONS, DISCARDING, INFECT, REMOVING, TERRORIST, State

Search = Callable[[Knowledge], Node]
"""A quick search, from what the team would know of an imagined world."""
Play = Callable[[Node, State, int], float]
"""A plan's chance, after it is played on for so many turns in a world that collects its facts."""


def chance_of(log_odds: float) -> float:
    """Without `exp`, whose last digit differs from one system's library to another's."""
    against = 1 - max(log_odds, -30) / 2**20
    for _ in range(20):
        against *= against
    return 1 / (1 + against)


def value_of_ending(state: State) -> float:
    return 1.0 if state.ending == "cures" else LOST_PER_CURE * int(size(state.cured))


def look_ahead(
    opinions: dict[Node, float], knowledge: Knowledge, play: Play, look: LookAhead
) -> list[tuple[Node, float]]:
    """From a first opinion of each plan, in log-odds, to its mean chance. The best comes first.

    Each round tries the close ones in more worlds, the same for all, and drops the worse half.
    """
    ranking = [(plan, chance_of(log_odds)) for plan, log_odds in opinions.items()]
    plans, totals = look.close(opinions), {plan: look.prior * chance for plan, chance in ranking}
    typical = typical_worlds(knowledge, sum(each.worlds for each in look.rounds))
    tried = look.prior
    for worlds, turns in look.rounds:
        if len(plans) == 1:
            break
        for world in islice(typical, worlds):
            tried += 1
            for plan in plans:
                own = world.copy()
                own.rng, own.facts = QuickRng(f"{len(knowledge.view.facts)} shuffles {tried}"), []
                totals[plan] += play(plan, own, turns)
        plans = sorted(plans, key=lambda plan: -totals[plan])
        ranking[: len(plans)] = [(plan, totals[plan] / tried) for plan in plans]
        plans = plans[: (len(plans) + 1) // 2]
    return ranking


def play_on(knowledge: Knowledge, search: Search, plan: Node, world: State, turns: int) -> float:
    """The mean of the team's chance in each further turn. The later know more, but are luckier."""
    chances: list[float] = []
    while len(chances) < turns:
        play_replanning(plan, world, knowledge, search)
        finish_turn(world, knowledge, search)
        if world.to_move == BT and not world.ending:
            play_his_turn(search(knowledge.imagine(world)), world)
        if world.ending:
            chances += [value_of_ending(world)] * (turns - len(chances))
        else:
            plan = search(knowledge.imagine(world))
            chances.append(chance_of(plan.value))
    return fmean(chances)


def finish_turn(world: State, knowledge: Knowledge, search: Search) -> None:
    """Up to the next actions, the team's or his."""
    if world.phase == ACTIONS:
        apply(world, world.active, Action(END))
    while not world.ending and world.phase != ACTIONS and world.to_move != BT:
        if world.phase in (DISCARDING, REMOVING):
            follow(search(knowledge.imagine(world)), world)
        else:
            seat = world.to_move
            if could_play_late_event(world):
                follow(search(knowledge.imagine(world)), world)
            if not world.ending:
                apply(world, seat, Action(CONTINUE))


def play_his_turn(plan: Node, world: State) -> None:
    for action in [*(node.action for node in plan.path()), Action(END)]:
        if world.phase == TERRORIST:
            apply(world, BT, action)
        if world.phase == DISCARDING:
            apply(world, BT, legal_actions(world, BT)[-1])


def could_play_late_event(state: State) -> bool:
    is_due = state.phase == INFECT and state.infections_drawn == 0
    return is_due and any(events_of(player) & LATE_EVENTS for player in state.team)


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
