"""People's and bots' moves, the consent that some of them need, and undo."""

from fifthstrain.game.errors import IllegalAction
from fifthstrain.game.notation import read_action
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import SPECIAL_ORDERS
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Consent, Person, new_id
from fifthstrain.table.shapes import Side
from fifthstrain.table.table import Table


def check_state(table: Table, person: Person, state: int) -> None:
    """A command is for one state of its sender's side, so it can never count twice."""
    table.check_playing()
    side = table.room.side_shown(person)
    if side == "public":
        raise Refusal("table.curtain-down" if table.room.seats_of(person) else "table.no-seat")
    if state != table.room.counters[side]:
        raise Refusal("table.stale")


def check_seat(table: Table, person: Person, seat: str) -> None:
    if seat not in table.room.seats_shown(person):
        raise Refusal("table.not-your-seat")


def play(table: Table, person: Person, seat: str, steps: list[str]) -> None:
    check_seat(table, person, seat)
    try:
        actions = [read_action(step) for step in steps]
    except IllegalAction as error:
        raise Refusal(error.reason.key, **error.reason.details) from None
    if any(action.verb == verbs.CONTINUE for action in actions):
        raise Refusal("table.pass-instead")
    if person.id in table.room.holding and actions[0].verb == verbs.EVENT:
        table.room.holding.remove(person.id)
    walk(table, seat, actions)


def walk(table: Table, seat: str, actions: list[Action], *, allowed: bool = False) -> None:
    """Play until a step needs consent, finds the terrorist or is not legal any more."""
    room = table.room
    for index, action in enumerate(actions):
        is_legal = action in table.game.legal_actions(seat)
        if index and not is_legal:
            return
        asked = whom_to_ask(table, seat, action) if is_legal else None
        if asked and not (allowed and index == 0):
            ask(table, Consent(new_id(), seat, asked, [str(step) for step in actions[index:]]))
            return
        facts = table.play(seat, str(action), by_person=room.holder(seat) is not None)
        if any(fact["kind"] == "spotted" for fact in facts):
            return


def whom_to_ask(table: Table, seat: str, action: Action) -> str | None:
    # Special Orders only names a pawn. Each move of it asks.
    if action.seat == NONE or action.event == SPECIAL_ORDERS or table.room.guide:
        return None
    touched = SEAT_IDS[action.seat]
    holder = table.room.holder(touched)
    if holder is None or holder.always_allow or holder is table.room.holder(seat):
        return None
    return touched


def ask(table: Table, consent: Consent) -> None:
    earlier = table.room.consent
    if earlier and earlier.asker != consent.asker:
        raise Refusal("table.question-open")
    if not earlier or earlier.steps != consent.steps:
        table.room.consent = consent


def answer(table: Table, person: Person, consent: Consent, yes: bool, always: bool) -> None:
    room = table.room
    is_asked = room.holder(consent.asked) is person
    if not is_asked and (yes or room.holder(consent.asker) is not person):
        raise Refusal("table.no-question")
    room.consent = None
    if yes:
        person.always_allow |= always
        walk(table, consent.asker, [read_action(step) for step in consent.steps], allowed=True)
    elif room.seats[consent.asker].bot:
        room.declined.setdefault(consent.asker, []).append(consent.steps[0])
        room.plans.pop(consent.asker, None)


def undoable(table: Table, person: Person) -> int:
    """How many of the last moves are the person's own and have revealed nothing."""
    seats = table.room.seats_shown(person)
    for count, move in enumerate(reversed(table.history)):
        if move.grip != "undo" or move.seat not in seats:
            return count
    return len(table.history)


def undo(table: Table, person: Person) -> None:
    if not undoable(table, person):
        raise Refusal("table.no-undo")
    if table.room.vote:
        raise Refusal("table.question-open")
    table.rewind(len(table.history) - 1)


def move_curtain(table: Table, person: Person, side: Side | None) -> None:
    if not table.room.has_curtain(person):
        raise Refusal("table.no-curtain")
    person.lifted = side or "public"
