"""A bot for one team seat."""

from fifthstrain.bots.intent import intent_of
from fifthstrain.bots.planner import Planner, Step
from fifthstrain.bots.search.fingerprint import fingerprint
from fifthstrain.bots.search.instincts import harm_of_drawing
from fifthstrain.bots.search.options import Manners
from fifthstrain.game.texts import Phrase
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules import action as verbs
from fifthstrain.rules import state as phases
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import bit
from fifthstrain.rules.board import CITIES, NONE
from fifthstrain.rules.cards import FORECAST, RESILIENT_POPULATION
from fifthstrain.rules.roles import SEAT_IDS

WORTH_A_PURGE = 5  # the harm of a city with two cubes
WORTH_A_FORECAST = 9.0  # the harm to be expected of an infection step


class TeamBot:
    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.intent: Phrase | None = None
        self.steps: list[Step] = []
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
        knowledge = self._knowledge = (self._knowledge or Knowledge(view)).follow(view)
        if action := by_instinct(knowledge):
            return action
        if not needs_search(scene):
            return Action(verbs.CONTINUE) if is_due else None
        step = self.next_step(knowledge, seat)
        if step.seat != seat:
            return None
        return rather_played(step.action, view)

    def next_step(self, knowledge: Knowledge, seat: int) -> Step:
        view, now = knowledge.view, fingerprint(knowledge.scene)
        step = next((step for step in self.steps if step.before == now), None)
        if step is None or (step.seat == seat and step.action not in view.legal_actions):
            step = self.replan(knowledge, bit(len(view.scene.team)) - 1)
        if step.seat != seat and seat == view.scene.to_move:
            # A mate has had the chance to play its event and has let it pass.
            step = self.replan(knowledge, bit(seat))
        return step

    def replan(self, knowledge: Knowledge, helpers: int) -> Step:
        unwilling = [seat for seat, turn in self._declined_in.items() if turn == self._turn]
        manners = Manners(helpers, sum(map(bit, unwilling)), self._declined.copy())
        self.steps = self.planner.plan(knowledge, manners)
        scene = knowledge.scene
        is_acting = knowledge.view.seat == SEAT_IDS[scene.active] and scene.phase == phases.ACTIONS
        # The terrorist hears it, so a plan that may rest on a secret goes unsaid.
        if is_acting and len(self.steps) > 1 and knowledge.is_public():
            self.intent = intent_of(scene, self.steps)
        return self.steps[0]

    def decline(self, action: Action) -> None:
        """A person said no: never ask for that again, nor ask that seat again in this turn."""
        self._declined.append(action)
        if action.seat != NONE:
            self._declined_in[action.seat] = self._turn
        self.steps = []


def needs_search(scene: phases.State) -> bool:
    if scene.phase == phases.INFECT:
        return scene.infections_drawn == 0
    return scene.phase in (phases.ACTIONS, phases.DISCARDING, phases.REMOVING)


def by_instinct(knowledge: Knowledge) -> Action | None:
    scene, legal = knowledge.scene, list(knowledge.view.legal_actions)
    if scene.phase == phases.FORECASTING:
        return min(legal, key=lambda action: harm_of_drawing(scene, action.card))
    if scene.phase == phases.INTENSIFY:
        purge = best_use(RESILIENT_POPULATION, knowledge.view)
        if purge and harm_of_drawing(scene, purge.city) >= WORTH_A_PURGE:
            return purge
    forecast = Action(verbs.EVENT, event=FORECAST)
    if scene.phase == phases.INFECT and scene.infections_drawn == 0 and forecast in legal:
        chances = knowledge.next_infections()
        harm = sum(chances[city] * int(harm_of_drawing(scene, city)) for city in range(CITIES))
        if harm >= WORTH_A_FORECAST:
            return forecast
    return None


def best_use(event: int, view: View) -> Action | None:
    uses = [action for action in view.legal_actions if action.event == event]
    return max(
        uses,
        key=lambda use: 0 if use.city == NONE else harm_of_drawing(view.scene, use.city),
        default=None,
    )


def rather_played(action: Action, view: View) -> Action:
    """The two events that a search cannot weigh are played rather than thrown away."""
    if action.verb == verbs.DISCARD and action.card in (FORECAST, RESILIENT_POPULATION):
        return best_use(action.card, view) or action
    return action
