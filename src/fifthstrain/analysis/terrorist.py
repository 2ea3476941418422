"""The terrorist's plans from his view, and how another compares."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from fifthstrain.analysis.aims import aim_of_terrorist
from fifthstrain.analysis.calibration import Bots, Scale, logistic, logit
from fifthstrain.analysis.plans import NOTICEABLE, Judgement, Plan, Step, is_whole, varied
from fifthstrain.analysis.proofs import OPEN, Prover
from fifthstrain.analysis.reasons import terrorist_reasons
from fifthstrain.analysis.valuation import CANDIDATES, Reading, Valuation, final_reading
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.parameters.terrorist import ANSWER, WIDTH
from fifthstrain.bots.search.strikes import stoppers
from fifthstrain.bots.search.terrorist_turn import his_node, then
from fifthstrain.bots.team.lookahead import play_his_turn
from fifthstrain.bots.terrorist.searching import Trial, Trials, is_over_for_him
from fifthstrain.game.texts import Phrase
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import DRAW, END, Action
from fifthstrain.rules.bits import bit, members
from fifthstrain.rules.board import NONE
from fifthstrain.rules.hands import hand_limit, hand_size
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.state import State
from fifthstrain.rules.stock import END_TURN

WORLDS = 8  # if the team's hands are closed
FIND = 0.04


class TerroristAnalysis:
    """His view is worth what the team's is after his best plan, and another plan its gap more."""

    def __init__(self, knowledge: Knowledge, bots: Bots) -> None:
        self.knowledge, self.bots = knowledge, bots
        planner, rng = planner_for("expert", None), QuickRng(len(knowledge.view.facts))
        self.trials = Trials(planner, knowledge, rng, ANSWER.proving(planner.effort.beam.proof))
        self.guesses = self.trials.of_best_plans(self.trials.start)
        self.ranked = sorted(self.guesses, key=lambda trial: -trial.worth)
        self.readings = self.read(self.ranked[0].plan)
        self.chance = self.mean_of(self.readings)
        if self.chance == 1:
            self.hope_for_a_card()

    def plans(self, count: int) -> list[Plan]:
        def aim_of(plan: Node) -> Phrase:
            return aim_of_terrorist(self.knowledge.scene, actions_to(plan))

        trials, ranked = self.trials, self.ranked
        if len({str(aim_of(trial.plan)) for trial in ranked}) < count:
            more = trials.planner.his_plans(self.knowledge, trials.start, WIDTH, CANDIDATES)
            ranked = [*ranked, *map(trials.tried, varied(more, count, aim_of)[1:])]
        chosen = varied(ranked, count, lambda trial: aim_of(trial.plan))
        plans = [self.plan(trial, self.worth(trial)) for trial in chosen]
        return sorted(plans, key=lambda plan: plan.chance)

    def judge(self, steps: Sequence[Step]) -> Judgement:
        """If the steps stop at a card that he draws, the best way on without it is assumed."""
        node = self.trials.start
        for _, action in steps:
            if action.verb != END:
                node = then(node, action)
        ways = [self.trials.of_given(node)] if is_whole(steps) else self.trials.of_best_plans(node)
        played, best = max(ways, key=lambda trial: trial.worth), self.ranked[0]
        if (chance := self.worth(played)) > self.chance:
            reasons = terrorist_reasons(self.knowledge, best, played)
            return Judgement(self.plan(best, self.chance), chance, reasons)
        plan, obvious = self.plan(played, self.chance), self.guesses[0]
        if not is_whole(steps) or (hasty := self.worth(obvious)) - self.chance < FIND:
            return Judgement(plan, self.chance, [])
        reasons = terrorist_reasons(self.knowledge, played, obvious)
        return Judgement(plan, self.chance, reasons, self.plan(obvious, hasty))

    def chance_if_he_rests(self) -> float:
        return self.worth(self.trials.of_given(self.trials.start))

    def worth(self, trial: Trial) -> float:
        best = self.ranked[0]
        if trial is best or self.chance == 1:
            return self.chance
        if self.chance == 0 or is_over_for_him(best.answered) or is_over_for_him(trial.answered):
            chance = self.mean_of(self.read(trial.plan))
        else:
            chance = OPEN.clamp(logistic(logit(self.chance) + best.worth - trial.worth))
        return chance if chance - self.chance >= NOTICEABLE else self.chance

    def read(self, plan: Node) -> list[Reading]:
        """The team's view after the plan. He has to guess at hands that are closed."""
        count = WORLDS if self.knowledge.scene.variant.closed_hands and not plan.state.ending else 1
        seed = len(self.knowledge.view.facts)
        worlds = [self.knowledge.sample_world(QuickRng(f"{seed} {n}")) for n in range(count)]
        return [self.read_in(world, plan) for world in worlds]

    def read_in(self, world: State, plan: Node) -> Reading:
        world.facts = []
        play_his_turn(plan, world)
        if world.ending:
            return final_reading(world, Scale(self.knowledge, self.bots))
        imagined = self.knowledge.imagine(world)
        return Valuation(imagined, Scale(imagined, self.bots, "his best")).reading

    def mean_of(self, readings: list[Reading]) -> float:
        mean = fmean(reading.chance for reading in readings)
        hope = Prover(self.knowledge).hope_of_cards(self.knowledge.scene)
        return OPEN.clamp(mean) if hope and len(readings) > 1 else mean

    def hope_for_a_card(self) -> None:
        """Nothing in his hand stops the team. If the next card may, he had better draw."""
        draws = list(self.after_each_draw())
        saved = [(one, found) for one in draws if (found := stoppers(one, self.trials.beam.proof))]
        if saved:
            start, [strike, *_] = saved[0]
            stopped = self.read_in(start.state.copy(), strike).chance
            self.chance = OPEN.clamp(1 - (1 - stopped) * len(saved) / len(draws))
            self.ranked.insert(0, self.trials.of_given(then(self.trials.start, Action(DRAW))))

    def after_each_draw(self) -> Iterator[Node]:
        now = self.trials.start.state
        has_room = hand_size(now.terrorist) < hand_limit(now.terrorist)
        if has_room and now.actions_left > 1 and Action(DRAW) in self.knowledge.view.legal_actions:
            for card in members(self.knowledge.infection_deck.top()):
                state = now.copy()
                state.terrorist.hand |= bit(card)
                state.actions_left -= 1
                yield his_node(state, NONE)

    def plan(self, trial: Trial, chance: float) -> Plan:
        """A draw comes last, and ends the plan: the card may change his mind."""
        actions = actions_to(trial.plan)
        aim = aim_of_terrorist(self.knowledge.scene, actions)
        if Action(DRAW) in actions and not trial.plan.state.ending:
            actions = [*(action for action in actions if action.verb != DRAW), Action(DRAW)]
        elif not trial.plan.state.ending:
            actions.append(END_TURN)
        return Plan([Step("bt", action) for action in actions], chance, aim)


def actions_to(last: Node) -> list[Action]:
    return [node.action for node in last.path()]
