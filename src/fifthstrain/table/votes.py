"""What one person cannot decide alone: taking back a move past a reveal, and conceding."""

from fifthstrain.table.moves import undoable
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Person, Vote, new_id
from fifthstrain.table.shapes import Motion, Side
from fifthstrain.table.table import Table

MOST_TAKE_BACKS = 500


def take_back_point(table: Table, person: Person) -> int | None:
    """How many moves would stand: those before the person's last one that undo cannot reach."""
    seats = table.room.seats_shown(person)
    if seats and len(table.room.take_backs) < MOST_TAKE_BACKS:
        for index in reversed(range(len(table.history) - undoable(table, person))):
            if table.history[index].grip != "none" and table.history[index].seat in seats:
                return index
    return None


def propose(table: Table, person: Person, motion: Motion, side: Side) -> None:
    room = table.room
    table.check_playing()
    if room.vote:
        raise Refusal("table.question-open")
    moves = take_back_point(table, person) if motion == "take-back" else 0
    if moves is None:
        raise Refusal("table.no-take-back")
    voters = room.seated(side if motion == "concede" else None)
    waiting = [voter.id for voter in voters if voter is not person]
    room.vote = Vote(new_id(), motion, person.id, side, waiting, moves)
    if not waiting:
        carry(table, room.vote)


def answer(table: Table, person: Person, vote: Vote, yes: bool) -> None:
    if person.id not in vote.waiting and (yes or person.id != vote.person):
        raise Refusal("table.no-question")
    if not yes:
        table.room.vote = None
        table.announce("table.vote-failed", name=person.name)
        return
    vote.waiting.remove(person.id)
    if not vote.waiting:
        carry(table, vote)


def carry(table: Table, vote: Vote) -> None:
    room = table.room
    room.vote = None
    name = next(person.name for person in room.people if person.id == vote.person)
    if vote.motion == "take-back":
        table.rewind(vote.moves)
        room.take_backs.append(vote.moves)
        table.announce("table.took-back", name=name)
        return
    winner = "team" if vote.side == "terrorist" else "terrorist" if "bt" in room.seats else "nobody"
    table.note_change()
    table.finish({"winner": winner, "reason": "conceded"})
    table.announce("table.conceded", name=name)
