"""A plan in one line."""

from collections.abc import Sequence
from typing import Any

from fifthstrain.bots.planner import Step
from fifthstrain.game.texts import Phrase
from fifthstrain.rules import action as verbs
from fifthstrain.rules.board import CITY_IDS, NONE
from fifthstrain.rules.cards import AIRLIFT
from fifthstrain.rules.state import State

# What a plan is for, from the most telling purpose down.
PURPOSES = {
    verbs.CURE: "cure",
    verbs.CAPTURE: "capture",
    verbs.GIVE: "give",
    verbs.TAKE: "take",
    verbs.COLLECT: "take",
    verbs.BUILD: "build",
    verbs.TREAT: "treat",
    verbs.SAMPLE: "treat",
}
DETAILS = ("seat", "card", "colour")


def intent_of(scene: State, steps: Sequence[Step]) -> Phrase:
    start = city = scene.team[scene.active].city
    found: dict[str, dict[str, Any]] = {}
    for step in steps:
        action = step.action
        is_move = action.verb <= verbs.OPS_FLIGHT or action.event == AIRLIFT
        if is_move and action.seat in (NONE, scene.active):
            city = action.city
        if purpose := PURPOSES.get(action.verb):
            parts = action.parts()
            details: dict[str, Any] = {name: parts[name] for name in DETAILS if name in parts}
            found.setdefault(purpose, details | {"city": CITY_IDS[city]})
    for purpose in PURPOSES.values():
        if purpose in found:
            is_here = found[purpose]["city"] == CITY_IDS[start]
            return Phrase(f"intent.{purpose}{'-here' if is_here else ''}", found[purpose])
    return Phrase("intent.stay" if city == start else "intent.go", {"city": CITY_IDS[city]})
