"""The expert terrorist: the network picks his best plans, and he tries each against the team.

The team's answer is found by its own search, from what it could deduce after the plan. So he sees
a capture that a cube would give away, and the cure that a sabotage would delay. Those that are
still close he plays on for another turn, in several worlds.
"""

from dataclasses import dataclass

from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import WON, Node, node_at
from fifthstrain.bots.parameters import terrorist as tuned
from fifthstrain.bots.search.options import whole_team
from fifthstrain.bots.search.spreader import spreader_action
from fifthstrain.bots.search.strikes import stoppers, winning_strike
from fifthstrain.bots.search.terrorist_turn import his_node
from fifthstrain.bots.team.lookahead import (
    chance_of,
    finish_turn,
    look_ahead,
    play_his_turn,
    play_replanning,
)
from fifthstrain.bots.team.planner import Planner
from fifthstrain.bots.terrorist.scripted import own_seed, rng_for
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import DRAW, Action
from fifthstrain.rules.endings import winner
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.state import OUT, TERRORIST, State
from fifthstrain.rules.stock import END_TURN


@dataclass(frozen=True)
class Trial:
    plan: Node
    worth: float
    """The log-odds that he wins."""
    answered: State
    """The world after the team's answer."""


class Trials:
    """Of his plans for one turn, all in one world that fits his view."""

    def __init__(self, planner: Planner, knowledge: Knowledge, rng: QuickRng, beam: Beam) -> None:
        """`beam` is that of the team's answer."""
        self.planner, self.knowledge, self.beam = planner, knowledge, beam
        self.start = his_node(knowledge.sample_world(rng), knowledge.habits.shown_in)
        self.answers: dict[Node, Node] = {}

    def of_best_plans(self, start: Node) -> list[Trial]:
        """In the order of the network's first opinion."""
        plans = self.planner.his_plans(self.knowledge, start, tuned.WIDTH, tuned.CANDIDATES)
        if plans[0].value < WON and (win := winning_strike(start)):
            plans = [win]
        trials = [self.tried(plan) for plan in plans]
        if all(trial.answered.ending == "cures" for trial in trials):
            trials += map(self.of_given, stoppers(start, self.beam.proof))
        return trials

    def of_given(self, plan: Node) -> Trial:
        return self.tried(self.planner.his_plans(self.knowledge, plan, 0, 1)[0])

    def tried(self, plan: Node) -> Trial:
        world = self.start.state.copy()
        world.rng, world.facts = QuickRng(len(self.knowledge.view.facts)), []
        if (answer := self.exchange(plan, world)) is None:
            return Trial(plan, plan.value, world)
        self.answers[plan] = answer
        worth = plan.value + tuned.TRUST_IN_ANSWER * (self.odds_in(world) - plan.value)
        return Trial(plan, worth, world)

    def odds_in(self, world: State) -> float:
        """His log-odds, just before the team's draw or when it is over for him."""
        if is_over_for_him(world):
            return WON if winner(world) == "terrorist" else -WON
        odds = DeckOdds(self.knowledge.imagine(world))
        return self.planner.model.evaluator(odds, secrets=True)([node_at(world)])[0]

    def play_on(self, plan: Node, world: State, turns: int) -> float:
        """His chance after the team's answer, and so many further turns of both."""
        knowledge, search = self.knowledge, self.planner.quick_plan
        # With open hands the team sees the same in every world.
        self.exchange(plan, world, None if world.variant.closed_hands else self.answers.get(plan))
        for _ in range(turns):
            if not is_over_for_him(world):
                finish_turn(world, knowledge, search)
            if not is_over_for_him(world):
                self.exchange(search(knowledge.imagine(world)), world)
        return chance_of(self.odds_in(world))

    def exchange(self, plan: Node, world: State, answer: Node | None = None) -> Node | None:
        """Plays his plan and then the team's actions. Returns what it first meant to do, if any."""
        play_his_turn(plan, world)
        if world.ending:
            return None
        answer = answer or self.answer(self.knowledge.imagine(world))
        play_replanning(answer, world, self.knowledge, self.answer)
        return answer

    def answer(self, knowledge: Knowledge) -> Node:
        return self.planner.search(knowledge, self.beam, whole_team(knowledge.scene), 1)[0]


class SearchTerrorist:
    def __init__(self, planner: Planner, seed: int | str | None) -> None:
        self.planner = planner
        self.seed = own_seed(seed)
        self.steps: list[Action] = []
        self._knowledge: Knowledge | None = None
        self._turn = 0

    def choose(self, view: View) -> Action | None:
        legal = list(view.legal_actions)
        if len(legal) < 2 or view.scene.phase != TERRORIST:
            self.steps = []
            return spreader_action(view.scene, legal, rng_for(self.seed, view)) if legal else None
        if not self.steps or self.steps[0] not in legal or self._turn != view.scene.turn:
            self.adopt(steps_of(self.best_plan(self.follow(view), rng_for(self.seed, view))), view)
        return self.steps.pop(0)

    def follow(self, view: View) -> Knowledge:
        self._knowledge = (self._knowledge or Knowledge(view)).follow(view)
        return self._knowledge

    def adopt(self, steps: list[Action], view: View) -> None:
        self.steps, self._turn = steps, view.scene.turn

    def best_plan(self, knowledge: Knowledge, rng: QuickRng) -> Node:
        trials = Trials(self.planner, knowledge, rng, tuned.EFFORT.beam)
        worths = {
            trial.plan: trial.worth + tuned.NOISE * rng.random()
            for trial in trials.of_best_plans(trials.start)
        }
        ranking = dict(sorted(worths.items(), key=lambda each: -each[1]))
        look = tuned.EFFORT.look_at(knowledge.scene)
        if all(map(draws, look.close(ranking))):
            return next(iter(ranking))
        return look_ahead(ranking, knowledge, trials.play_on, look)[0][0]


def is_over_for_him(world: State) -> bool:
    return bool(world.ending) or world.status == OUT


def draws(plan: Node) -> bool:
    return any(node.action.verb == DRAW for node in plan.path())


def steps_of(plan: Node) -> list[Action]:
    """A card that he means to draw comes first, for it may change his mind."""
    return [Action(DRAW)] if draws(plan) else [*(node.action for node in plan.path()), END_TURN]
