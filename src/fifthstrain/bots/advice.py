"""What the expert bot would do in this seat, from this seat's view alone."""

from dataclasses import dataclass

from fifthstrain.bots.intent import intent_of
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.mastermind import Mastermind
from fifthstrain.bots.team import TeamBot
from fifthstrain.game.texts import Phrase
from fifthstrain.game.view import View
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import CITY_IDS, PURPLE
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.rules.state import ACTIONS, FULL, TERRORIST, State

# For a choice that is no part of a plan: why, and the part of the action that it names.
REASONS = {
    verbs.EVENT: ("event", "card", "event"),
    verbs.DISCARD: ("discard", "card", "card"),
    verbs.START: ("start", "city", "city"),
    verbs.STACK: ("stack", "card", "card"),
    verbs.REMOVE: ("remove", "city", "city"),
}


@dataclass(frozen=True)
class Advice:
    steps: list[tuple[str, Action]]
    reason: Phrase


def advise(view: View) -> Advice:
    if view.seat is None or not view.legal_actions:
        return Advice([], Phrase("intent.wait"))
    scene = view.scene
    bot: Mastermind | TeamBot
    if view.seat == "bt":
        bot = Mastermind(planner_for("standard"), len(view.facts))
        if scene.phase == TERRORIST:
            scheme = bot.scheme(view)
            return Advice([("bt", action) for action in scheme], aim_of(scene, scheme))
    else:
        bot = TeamBot(planner_for("expert"))
    action = bot.choose(view)
    if isinstance(bot, TeamBot) and scene.phase == ACTIONS:
        steps = [(SEAT_IDS[step.seat], step.action) for step in bot.steps]
        return Advice(steps or [(view.seat, Action(verbs.END))], intent_of(scene, bot.steps))
    return Advice([] if action is None else [(view.seat, action)], reason_for(action))


def reason_for(action: Action | None) -> Phrase:
    if action is None or action.verb not in REASONS:
        return Phrase("intent.continue")
    key, detail, part = REASONS[action.verb]
    return Phrase(f"intent.{key}", {detail: action.parts()[part]})


def aim_of(scene: State, scheme: list[Action]) -> Phrase:
    city = scene.terrorist.city
    aims: dict[str, int] = {}
    for action in scheme:
        if action.verb <= verbs.CHARTER or action.verb == verbs.ESCAPE:
            city = action.city
        if action.verb in (verbs.INFECT_LOCAL, verbs.INFECT_REMOTE):
            target = city if action.verb == verbs.INFECT_LOCAL else action.city
            aims.setdefault("outbreak" if scene.cubes(target, PURPLE) == FULL else "infect", target)
        elif action.verb in (verbs.SABOTAGE, verbs.ESCAPE):
            aims["sabotage" if action.verb == verbs.SABOTAGE else "escape"] = city
    for aim in ("escape", "outbreak", "sabotage", "infect"):
        if aim in aims:
            return Phrase(f"intent.{aim}", {"city": CITY_IDS[aims[aim]]})
    return Phrase("intent.hide")
