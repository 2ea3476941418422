"""What a seat can do, and why it cannot do the rest."""

from functools import lru_cache
from typing import cast

from fifthstrain.game.refusals import SHARED, TERRORIST_ONLY, why_not
from fifthstrain.game.view import View
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import VERB_IDS, Action
from fifthstrain.rules.bits import members
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.events import events_of
from fifthstrain.rules.roles import BT, SEAT_IDS
from fifthstrain.table.refusal import phrase_json
from fifthstrain.table.shapes import ActionJson, ChoicesJson, PhraseJson

# The verbs that have a button even when they cannot be used.
TEAM_BUTTONS = [Action(verb) for verb in range(verbs.END + 1)]
TERRORIST_BUTTONS = [
    Action(verb) for verb in (*SHARED, *TERRORIST_ONLY) if verb not in (verbs.DISCARD, verbs.START)
]


@lru_cache(maxsize=8192)
def action_json(action: Action) -> ActionJson:
    return cast(ActionJson, {"text": str(action), **action.parts()})


def choices(view: View, seat: str) -> ChoicesJson:
    scene, number = view.scene, SEAT_IDS.index(seat)

    def reason(action: Action) -> PhraseJson:
        return phrase_json(why_not(scene, number, action))

    legal = [action for action in view.legal_actions if action.verb != verbs.CONTINUE]
    usable = {action.verb for action in legal}
    buttons = TERRORIST_BUTTONS if number == BT else TEAM_BUTTONS
    # Out of turn, all but `release` have the same reason. That is most screens, most of the time.
    waiting = None if number == scene.to_move else reason(Action(verbs.END))
    reasons = {
        VERB_IDS[button.verb]: waiting
        if waiting and button.verb != verbs.RELEASE
        else reason(button)
        for button in buttons
        if button.verb not in usable
    }
    if number != BT:
        playable = {action.event for action in legal}
        for event in members(events_of(scene.team[number])):
            if event not in playable:
                reasons[CARD_IDS[event]] = reason(Action(verbs.EVENT, event=event))
    return {"legal": [action_json(action) for action in legal], "why_not": reasons}
