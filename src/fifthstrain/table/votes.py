"""What one person cannot decide alone: taking back a move past a reveal, and conceding."""

from fifthstrain.rules.state import OUT
from fifthstrain.table.moves import undoable
from fifthstrain.table.parts import Vote
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Person, Room, new_id
from fifthstrain.table.schema import Motion, Side
from fifthstrain.table.table import MOST_TAKE_BACKS, Table


def take_back_point(table: Table, person: Person) -> int | None:
    """How many moves would stand: those before the person's last one that undo cannot reach."""
    seats = table.room.seats_shown(person)
    for index in reversed(range(len(table.history) - undoable(table, person))):
        if table.history[index].undo != "none" and table.history[index].seat in seats:
            return index
    return None


def is_he_out(table: Table) -> bool:
    return table.scene.status == OUT


def hurry(table: Table, person: Person) -> None:
    """He needs no vote for this, since nobody else is playing."""
    table.check_playing()
    if not is_he_out(table) or table.room.seated("team") or not table.room.seats_of(person):
        raise Refusal("table.cannot-hurry")
    table.room.game.is_hurried = True


def voters(room: Room, motion: Motion, side: Side) -> list[Person]:
    return room.seated(side if motion == "concede" else None)


def propose(table: Table, person: Person, motion: Motion, side: Side) -> None:
    room = table.room
    table.check_playing()
    if room.asking.vote:
        raise Refusal("table.question-open")
    moves = take_back_point(table, person) if motion == "take-back" else 0
    if moves is None:
        raise Refusal("table.no-take-back")
    if motion == "take-back" and len(room.game.take_backs) >= MOST_TAKE_BACKS:
        raise Refusal("table.too-many-take-backs", limit=MOST_TAKE_BACKS)
    if motion == "concede" and side == "terrorist" and is_he_out(table):
        raise Refusal("table.already-out")
    waiting = [voter.id for voter in voters(room, motion, side) if voter is not person]
    put(table, Vote(new_id(), motion, person.id, side, waiting, moves))


def put(table: Table, vote: Vote) -> None:
    table.room.asking.vote = vote
    if not vote.waiting:
        carry(table, vote)


def answer(table: Table, person: Person, vote: Vote, yes: bool) -> None:
    """A yes can still become a no, so that nobody has to wait for somebody who has left."""
    may_refuse = person in voters(table.room, vote.motion, vote.side)
    if not (person.id in vote.waiting if yes else may_refuse):
        raise Refusal("table.no-question")
    if not yes:
        table.room.asking.vote = None
        table.announce("table.vote-failed", name=person.name)
        return
    vote.waiting.remove(person.id)
    put(table, vote)


def carry(table: Table, vote: Vote) -> None:
    room = table.room
    room.asking.vote = None
    name = next(person.name for person in room.people if person.id == vote.person)
    if vote.motion == "take-back":
        table.take_back(vote.moves)
        table.announce("table.took-back", name=name)
        return
    opponent = "terrorist" if "bt" in room.seats and not is_he_out(table) else "nobody"
    winner = "team" if vote.side == "terrorist" else opponent
    table.note_change()
    table.finish({"winner": winner, "reason": "conceded"})
    table.announce("table.conceded", name=name)
