"""A bot for one team seat."""

from collections.abc import Collection

from fifthstrain.bots.core.fingerprint import fingerprint
from fifthstrain.bots.core.node import after
from fifthstrain.bots.search.options import PlanConstraints
from fifthstrain.bots.team.intent import intent_of
from fifthstrain.bots.team.plan import PlannedMove, steps_to
from fifthstrain.bots.team.planner import Planner
from fifthstrain.bots.team.rules_of_thumb import by_rule_of_thumb, needs_search
from fifthstrain.bots.team.wishes.planning import intent_on_errand, plan_under, sets_back
from fifthstrain.bots.team.wishes.wish import Wish
from fifthstrain.game.texts import Phrase
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules import action as verbs
from fifthstrain.rules import state as phases
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import bit
from fifthstrain.rules.board import NONE
from fifthstrain.rules.roles import SEAT_IDS


class TeamBot:
    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.intent: Phrase | None = None
        self.steps: list[PlannedMove] = []
        self.mates: Collection[str] = SEAT_IDS
        """The seats that come to the same plan. It counts on no other's events."""
        self._wishes: tuple[Wish, ...] = ()
        self._knowledge: Knowledge | None = None
        self._declined: list[Action] = []
        self._declined_in: dict[int, int] = {}  # the turn in which each seat last said no
        self._turn = 0

    def choose(self, view: View) -> Action | None:
        self.intent = None
        if view.seat is None or not view.legal_actions:
            return None
        scene, seat = view.scene, SEAT_IDS.index(view.seat)
        self._turn = scene.turn
        is_due = seat == scene.to_move
        if is_due and len(view.legal_actions) == 1:
            return view.legal_actions[0]
        knowledge = self.follow(view)
        move = by_rule_of_thumb(knowledge, bit(seat))
        if move and move[1] in view.legal_actions and self.is_welcome(knowledge, *move):
            return move[1]
        if not needs_search(scene):
            return Action(verbs.CONTINUE) if is_due else None
        step = self.next_step(knowledge, seat)
        return step.action if step.seat == seat else None

    def follow(self, view: View) -> Knowledge:
        self._knowledge = (self._knowledge or Knowledge(view)).follow(view)
        return self._knowledge

    def outline(self, view: View) -> list[PlannedMove]:
        """What it and its mates will play in its turn. Nothing, if that may be a secret."""
        self.intent, self._turn = None, view.scene.turn
        knowledge = self.follow(view)
        if not knowledge.is_public():
            return []
        self.replan(knowledge, self.helpers(view))
        self.intent = self.intent or intent_of(knowledge, self.steps)
        return self.steps

    def next_step(self, knowledge: Knowledge, seat: int) -> PlannedMove:
        view, now = knowledge.view, fingerprint(knowledge.scene)
        step = next((step for step in self.steps if step.before == now), None)
        if step is None or (step.seat == seat and step.action not in view.legal_actions):
            step = self.replan(knowledge, self.helpers(view))
        if step.seat != seat and seat == view.scene.to_move:
            # A mate has had the chance to play its event and has let it pass.
            step = self.replan(knowledge, bit(seat))
        return step

    def helpers(self, view: View) -> int:
        seats = enumerate(SEAT_IDS[: len(view.scene.team)])
        return sum(bit(seat) for seat, name in seats if name in self.mates or name == view.seat)

    def replan(self, knowledge: Knowledge, helpers: int) -> PlannedMove:
        constraints, scene, last = self.constraints(helpers), knowledge.scene, None
        if self._wishes:
            own = self.planner.rank(knowledge, constraints)[0][0]
            last = plan_under(own, self.planner.model, knowledge, constraints, self._wishes)
        self.steps = steps_to(last) if last else self.planner.plan(knowledge, constraints)
        is_acting = knowledge.view.seat == SEAT_IDS[scene.active] and scene.phase == phases.ACTIONS
        # The terrorist hears it, so a plan that may rest on a secret goes unsaid.
        if is_acting and knowledge.is_public():
            if len(self.steps) > 1:
                self.intent = intent_of(knowledge, self.steps)
            for wish in self._wishes:
                if last and scene.actions_left and wish.is_errand_of(knowledge.view.seat):
                    self.intent = intent_on_errand(self.intent, wish, last.state)
        return self.steps[0]

    def constraints(self, helpers: int) -> PlanConstraints:
        unwilling = [seat for seat, turn in self._declined_in.items() if turn == self._turn]
        return PlanConstraints(helpers, sum(map(bit, unwilling)), self._declined.copy())

    def is_welcome(self, knowledge: Knowledge, seat: int, action: Action) -> bool:
        """Of the rules of thumb, only collecting takes something from another seat."""
        if action.verb != verbs.COLLECT:
            return True
        taken = after(knowledge.scene, seat, action)
        is_wished_away = sets_back(self._wishes, knowledge, taken)
        return self.constraints(bit(seat)).allow(action) and not is_wished_away

    def listen(self, wishes: tuple[Wish, ...], scene: phases.State) -> None:
        """All that stand, to any bot: the plan is a joint one. It outlasts those that it meets."""
        if wishes != tuple(wish for wish in self._wishes if not wish.is_met(scene)):
            self.steps = []
        self._wishes = wishes

    def decline(self, action: Action) -> None:
        """A person said no: never ask for that again, nor ask that seat again in this turn."""
        self._declined.append(action)
        if action.seat != NONE:
            self._declined_in[action.seat] = self._turn
        self.steps = []
