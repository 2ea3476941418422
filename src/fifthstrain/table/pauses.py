"""When the game waits for people's events.

With closed hands every person of the team counts as holding one, so that a pause tells nothing.
Samples lie open, and are waited for when their supply could run out. The Epidemiologist is waited
for while she can still collect.
"""

from fifthstrain.aids.supply import could_run_out
from fifthstrain.aids.urgency import could_matter, had_epidemic, is_worth_collecting
from fifthstrain.game.view import View
from fifthstrain.rules import state as phases
from fifthstrain.rules.action import EVENT, Action
from fifthstrain.rules.board import COLOUR_IDS, NONE
from fifthstrain.rules.cards import RAPID_VACCINE_DEPLOYMENT
from fifthstrain.rules.events import events_of
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.rules.state import State
from fifthstrain.rules.team import list_collecting, may_collect
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Person
from fifthstrain.table.schema import Moment, PauseJson
from fifthstrain.table.table import Table

MOMENT_OF_PHASE: dict[int, Moment] = {
    phases.INFECT: "infect",
    phases.INTENSIFY: "intensify",
    phases.EPIDEMIC_WAITS: "epidemic",
}


def moment_of(table: Table, view: View) -> Moment | None:
    scene, room = view.scene, table.room
    if not room.is_playing or scene.variant.cardboard:
        return None
    if scene.phase != phases.ACTIONS or not room.seats[SEAT_IDS[scene.active]].bot:
        return MOMENT_OF_PHASE.get(scene.phase)
    if room.now.bot_is_ending:
        return "end"
    return None if scene.just_cured == NONE else "cure"


def pause_of(table: Table) -> PauseJson | None:
    """The pause, as long as it waits for a person."""
    room, view = table.room, table.view("team")
    moment = moment_of(table, view)
    if moment is None:
        return None
    scarce = scarce_samples(table, view, moment)
    waiting = [
        person.id
        for person in room.seated("team")
        if person.id not in room.now.passed
        and (person.id in scarce or is_waited_for(table, view, person, moment))
    ]
    if not waiting:
        return None
    asking = room.asking
    is_held = asking.vote or room.question_in_the_way() or set(waiting) & set(asking.holding)
    seconds = None if is_alone(table, view) or is_held else room.options["countdown"]
    if seconds and not view.scene.infections_drawn and had_epidemic(view):
        seconds *= 2  # The screens are still showing it, and this is when events matter most.
    pause: PauseJson = {"moment": moment, "seconds": seconds, "waiting": waiting}
    for colours in scarce.values():
        pause["scarce"] = colours
    return pause


def scarce_samples(table: Table, view: View, moment: Moment) -> dict[str, list[str]]:
    """The Field Operative's person, if any, with the colours that a release might save."""
    scene = view.scene
    for number, player in enumerate(scene.team):
        person = table.room.seats[SEAT_IDS[number]].person
        if person and any(player.samples) and moment not in ("intensify", "cure"):
            held = [colour for colour, count in enumerate(player.samples) if count]
            if colours := [COLOUR_IDS[c] for c in held if could_run_out(scene, c)]:
                return {person: colours}
    return {}


def is_waited_for(table: Table, view: View, person: Person, moment: Moment) -> bool:
    room = table.room
    closed = view.scene.variant.closed_hands
    seats = room.seats_of(person, "team")
    legal = [action for seat in seats for action in table.view_of(seat).legal_actions]
    if person.id in room.asking.holding:
        return closed or any(str(action) != "continue" for action in legal)
    if moment == "cure":
        return closed or any(action.event == RAPID_VACCINE_DEPLOYMENT for action in legal)
    if person.id in room.turn.skipping:
        return False
    is_stepping = person.id in room.turn.stepping
    if SEAT_IDS[view.scene.active] in seats and would_collect(view.scene, person, is_stepping):
        return True
    if person.stops == "epidemics" and not had_epidemic(view):
        return False
    events = {action.event for action in legal if action.verb == EVENT}
    if person.stops == "urgent" and not is_stepping and is_alone(table, view):
        return could_matter(view, events, counts_cards=room.options["counter"])
    return closed or bool(events)


def would_collect(scene: State, person: Person, is_stepping: bool) -> bool:
    """Once after her draw and discards. Only open hands may decide if it is worth a stop."""
    is_due = scene.phase == phases.INFECT and (is_stepping or not scene.infections_drawn)
    if not is_due or not may_collect(scene):
        return False
    if scene.variant.closed_hands:
        return True
    offers: list[Action] = []
    list_collecting(scene, offers)
    return any(person.stops == "all" or is_worth_collecting(scene, offer) for offer in offers)


def is_alone(table: Table, view: View) -> bool:
    """Nobody else waits, or could learn anything from a pause."""
    return len(table.room.seated()) == 1 and not view.scene.variant.closed_hands


def holders(table: Table, view: View) -> list[str]:
    """The people who may hold the game: with an event, a sample or a card to collect."""
    room, scene = table.room, view.scene
    if not room.is_playing or scene.variant.cardboard:
        return []
    seats = [
        room.seats[SEAT_IDS[number]]
        for number in range(len(scene.team))
        if scene.variant.closed_hands or may_step_in(scene, number)
    ]
    return [seat.person for seat in seats if seat.person]


def hold(table: Table, person: Person, on: bool) -> None:
    room = table.room
    if on and person.id not in holders(table, table.view("team")):
        raise Refusal("table.no-event")
    room.asking.holding = [other for other in room.asking.holding if other != person.id]
    if on:
        room.asking.holding.append(person.id)
        room.now.passed = [other for other in room.now.passed if other != person.id]


def let_pass(table: Table, person: Person, turn: bool) -> None:
    table.check_no_take_back()
    room, pause = table.room, pause_of(table)
    if pause is None or person.id not in pause["waiting"]:
        raise Refusal("table.no-pause")
    hold(table, person, on=False)
    room.now.passed.append(person.id)
    if turn and pause["moment"] != "cure":
        room.turn.skipping.append(person.id)
    elif not turn and person.id not in room.turn.stepping:
        room.turn.stepping += (person.id,)


def go_on(table: Table, moment: Moment) -> None:
    """The pause is over. After a cure, the bot's turn goes on with a choice of its own."""
    room = table.room
    if moment == "cure":
        room.now.passed.extend(person.id for person in room.people)
    else:
        table.play(str(room.now.to_move), "end" if moment == "end" else "continue", by_person=False)


def pass_unattended(table: Table) -> int:
    """Pauses that nobody could use go by at once. Says how many there were."""
    count = 0
    while is_unattended(table):
        table.play(str(table.room.now.to_move), "continue", by_person=False)
        count += 1
    return count


def is_unattended(table: Table) -> bool:
    room, scene = table.room, table.scene
    if not room.is_playing or scene.phase not in MOMENT_OF_PHASE:
        return False
    if room.asking.vote or room.asking.consent or table.hands_are_closed or table.on_cardboard:
        return False
    able = [room.seats[SEAT_IDS[n]] for n in range(len(scene.team)) if may_step_in(scene, n)]
    if not able:
        return True
    if room.pace != "instant" or any(seat.bot for seat in able):
        return False
    pause = pause_of(table)
    return pause is None or pause["seconds"] == 0


def may_step_in(scene: State, seat: int) -> bool:
    player = scene.team[seat]
    collects = seat == scene.active and may_collect(scene)
    return bool(events_of(player)) or any(player.samples) or collects
