"""When the game waits for people's events.

With closed hands every person of the team counts as holding one, so that a pause tells nothing.
"""

from itertools import takewhile

from fifthstrain.game.view import View
from fifthstrain.rules import state as phases
from fifthstrain.rules.action import EVENT
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import RAPID_VACCINE_DEPLOYMENT
from fifthstrain.rules.events import events_of
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Person
from fifthstrain.table.shapes import Moment, PauseJson
from fifthstrain.table.table import Table

MOMENT_OF_PHASE: dict[int, Moment] = {
    phases.INFECT: "infect",
    phases.INTENSIFY: "intensify",
    phases.EPIDEMIC_WAITS: "epidemic",
}


def moment_of(table: Table, view: View) -> Moment | None:
    scene, room = view.scene, table.room
    if room.stage != "playing":
        return None
    if scene.phase != phases.ACTIONS or not room.seats[SEAT_IDS[scene.active]].bot:
        return MOMENT_OF_PHASE.get(scene.phase)
    if room.bot_is_ending:
        return "end"
    return None if scene.just_cured == NONE else "cure"


def pause_of(table: Table) -> PauseJson | None:
    """The pause, as long as it waits for a person."""
    room, view = table.room, table.view("team")
    moment = moment_of(table, view)
    if moment is None:
        return None
    waiting = [p.id for p in room.seated("team") if is_waited_for(table, view, p, moment)]
    if not waiting:
        return None
    is_alone = len(room.seated()) == 1 and not view.scene.variant.closed_hands
    is_held = room.vote is not None or any(person in room.holding for person in waiting)
    seconds = None if is_alone or is_held else room.options["countdown"]
    if seconds and not view.scene.infections_drawn and had_epidemic(view):
        seconds *= 2  # The screens are still showing it, and this is when events matter most.
    return {"moment": moment, "seconds": seconds, "waiting": waiting}


def is_waited_for(table: Table, view: View, person: Person, moment: Moment) -> bool:
    room = table.room
    if person.id in room.passed:
        return False
    closed = view.scene.variant.closed_hands
    seats = room.seats_of(person, "team")
    legal = [action for seat in seats for action in table.game.legal_actions(seat)]
    if person.id in room.holding:
        return closed or any(str(action) != "continue" for action in legal)
    if moment == "cure":
        return closed or any(action.event == RAPID_VACCINE_DEPLOYMENT for action in legal)
    if person.id in room.skipping or (person.stops == "epidemics" and not had_epidemic(view)):
        return False
    return closed or any(action.verb == EVENT for action in legal)


def had_epidemic(view: View) -> bool:
    this_turn = takewhile(lambda fact: fact.kind != "turn", reversed(view.facts))
    return any(fact.kind == "epidemic" for fact in this_turn)


def holders(table: Table, view: View) -> list[str]:
    """The people who may hold the game: those with an event, or a sample to release."""
    room, scene = table.room, view.scene
    if room.stage != "playing":
        return []
    seats = [
        room.seats[SEAT_IDS[number]]
        for number, player in enumerate(scene.team)
        if scene.variant.closed_hands or events_of(player) or any(player.samples)
    ]
    return [seat.person for seat in seats if seat.person]


def hold(table: Table, person: Person, on: bool) -> None:
    room = table.room
    if on and person.id not in holders(table, table.view("team")):
        raise Refusal("table.no-event")
    room.holding = [other for other in room.holding if other != person.id]
    if on:
        room.holding.append(person.id)
        room.passed = [other for other in room.passed if other != person.id]


def let_pass(table: Table, person: Person, turn: bool) -> None:
    room, pause = table.room, pause_of(table)
    if pause is None or person.id not in pause["waiting"]:
        raise Refusal("table.no-pause")
    hold(table, person, on=False)
    room.passed.append(person.id)
    if turn and pause["moment"] != "cure":
        room.skipping.append(person.id)
