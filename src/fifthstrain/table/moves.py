"""People's and bots' moves, the consent that some of them need, and undo."""

from itertools import takewhile

from fifthstrain.game.notation import read_action
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import SPECIAL_ORDERS
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.rules.turn import ACTIONS_OF_TERRORIST
from fifthstrain.table import puzzle, talk
from fifthstrain.table.parts import Consent
from fifthstrain.table.refusal import Refusal, refusing
from fifthstrain.table.reveals import is_unseen
from fifthstrain.table.room import Person, Room, new_id
from fifthstrain.table.schema import Side, WhyUnplayed
from fifthstrain.table.table import Table

MOST_DRIVES = ACTIONS_OF_TERRORIST + 1  # with the free one


def check_state(table: Table, person: Person, side: Side, state: int) -> None:
    """A command is for one state of its sender's side, so it can never count twice."""
    if side == "public":
        raise Refusal("table.curtain-down" if table.room.seats_of(person) else "table.no-seat")
    if state != table.room.game.counters[side]:
        raise Refusal("table.stale")


def check_seat(table: Table, person: Person, seat: str) -> None:
    if seat not in table.room.seats_shown(person):
        raise Refusal("table.not-your-seat")


def play(table: Table, person: Person, seat: str, steps: list[str]) -> None:
    check_seat(table, person, seat)
    with refusing():
        actions = [read_action(step) for step in steps]
    if any(action.verb == verbs.CONTINUE for action in actions):
        raise Refusal("table.pass-instead")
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
            steps = [str(step) for step in actions[index:]]
            ask(table, Consent(new_id(), seat, asked, steps, is_secret(table, action)))
            return
        if is_legal and not puzzle.lets_pass(table, action):
            return
        holder = room.holder(seat)
        facts = table.play(seat, str(action), by_person=holder is not None)
        puzzle.after_move(table)
        if holder and holder.id in room.asking.holding and action.verb == verbs.EVENT:
            room.asking.holding.remove(holder.id)
        if any(fact["kind"] == "spotted" for fact in facts):
            return


def whom_to_ask(table: Table, seat: str, action: Action) -> str | None:
    # Special Orders only names a pawn. Each move of it asks.
    if action.seat == NONE or action.event == SPECIAL_ORDERS or table.room.origin.guide:
        return None
    touched = SEAT_IDS[action.seat]
    holder = table.room.holder(touched)
    if holder is None or holder.always_allow or holder is table.room.holder(seat):
        return None
    return touched


def is_secret(table: Table, action: Action) -> bool:
    return action.verb == verbs.EVENT and table.hands_are_closed


def bot_may_propose(table: Table, seat: str, action: Action) -> bool:
    """A bot waits for its answer, and the wait would show that it holds an event."""
    return not (whom_to_ask(table, seat, action) and is_secret(table, action))


def ask(table: Table, consent: Consent) -> None:
    table.check_no_take_back()
    room, earlier = table.room, table.room.asking.consent
    if earlier and earlier.asker != consent.asker:
        if not room.seats[consent.asker].bot:
            raise Refusal("table.question-open")
        room.drop_question("overtaken")  # A secret one, which cannot make a bot wait.
    elif earlier and earlier.steps == consent.steps:
        return
    room.asking.consent = consent


def answer(table: Table, person: Person, consent: Consent, yes: bool, always: bool) -> None:
    room = table.room
    is_asked = room.holder(consent.asked) is person
    if not is_asked and (yes or room.holder(consent.asker) is not person):
        raise Refusal("table.no-question")
    if yes:
        room.asking.consent = room.turn.unplayed = None
        person.always_allow |= always
        walk(table, consent.asker, [read_action(step) for step in consent.steps], allowed=True)
    else:
        turn_down(room, "declined" if is_asked else "withdrawn")


def turn_down(room: Room, why: WhyUnplayed) -> None:
    if (consent := room.asking.consent) and room.seats[consent.asker].bot:
        room.turn.declined.setdefault(consent.asker, []).append(consent.steps[0])
        talk.drop_plan(room, consent.asker)
    room.drop_question(why)


def undoable(table: Table, person: Person) -> int:
    """How many of the last moves are the person's own and have revealed nothing."""
    seats = table.room.seats_shown(person)
    for count, move in enumerate(reversed(table.history)):
        if move.undo != "undo" or move.seat not in seats:
            return count
    return len(table.history)


def undo(table: Table, person: Person) -> None:
    if not undoable(table, person):
        raise Refusal("table.no-undo")
    if table.room.asking.vote:
        raise Refusal("table.question-open")
    table.rewind(len(table.history) - 1)
    if puzzle.unsolved(table):
        puzzle.note(table, None)


def unseen_drives(table: Table, person: Person) -> list[str]:
    """The last moves, as far back as the person can undo them and nobody else has seen them."""
    last = table.moves_since(len(table.history) - min(MOST_DRIVES, undoable(table, person)))
    return [move["action"] for move in takewhile(is_unseen, reversed(last))][::-1]


def set_unseen_drives(table: Table, person: Person, drives: list[str]) -> None:
    check_seat(table, person, "bt")
    made = unseen_drives(table, person)
    if drives[: len(made)] != made:
        table.rewind(len(table.history) - len(made))
        made = []
    for drive in drives[len(made) :]:
        table.play("bt", drive, by_person=True)
    if unseen_drives(table, person) != drives:
        raise Refusal("table.stale")


def move_curtain(table: Table, person: Person, side: Side | None) -> None:
    if not table.room.has_curtain(person):
        raise Refusal("table.no-curtain")
    if side and not table.room.seats_of(person, side):
        raise Refusal("table.not-your-seat")
    person.lifted = side or "public"
