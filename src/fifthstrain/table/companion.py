"""A table whose team plays on cardboard: anybody of it reports, and any tap can be undone."""

from fifthstrain.rules.state import ACTIONS, INFECT, INTENSIFY
from fifthstrain.table import votes
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Person, Vote, new_id
from fifthstrain.table.schema import Side
from fifthstrain.table.table import Table


def reports(table: Table, person: Person) -> bool:
    """The team has one board, so it does not matter who holds which of its seats."""
    return table.on_cardboard and table.room.side_shown(person) == "team"


def report(table: Table, steps: list[str]) -> None:
    """One tap: all of the steps or none, and one undo takes them back together."""
    seat = table.view("public").to_move
    if seat is None or seat == "bt":
        raise Refusal("refusal.terrorists-turn")
    for index, step in enumerate(steps):
        if table.game.outcome is None:
            table.play(seat, step, by_person=index == 0)


def end_turn(table: Table, person: Person, epidemics: int) -> None:
    """From wherever the turn stands: these further epidemics, and all cards that are due."""
    if not reports(table, person):
        raise Refusal("refusal.cardboard-only", word="end-turn")
    began = table.view("public").scene
    opening = {ACTIONS: ["end"], INTENSIFY: ["continue"]}.get(began.phase, [])
    report(table, opening + ["epidemic", "continue"] * epidemics or ["continue"])
    while (now := table.view("public").scene).phase == INFECT:
        table.play(table.game.seats[now.active], "continue", by_person=False)


def last_tap(table: Table) -> int | None:
    """How many moves came before it."""
    for index, move in reversed(list(enumerate(table.history))):
        if move.undo != "none" and move.seat != "bt":
            return index
    return None


def count_news(table: Table, side: Side) -> int:
    """How many facts this side has been told since then: what its checklist is made of."""
    if (tap := last_tap(table)) is None:
        return len(table.view(side).facts)
    later = map(table.game.recorded_move, range(tap, table.game.move_count))
    return sum(side in fact.get("audience", [side]) for move in later for fact in move["facts"])


def undo_point(table: Table) -> int | None:
    """Even the end can be undone, but conceding stands."""
    return last_tap(table) if table.room.stage == "playing" or table.game.outcome else None


def undo(table: Table, person: Person) -> None:
    """Only a terrorist who would lose a turn, or has seen the game end, is asked."""
    room, moves = table.room, undo_point(table)
    if moves is None:
        raise Refusal("table.no-undo")
    if room.vote:
        raise Refusal("table.question-open")
    is_his_too = room.to_move in ("bt", None) or any(m.seat == "bt" for m in table.history[moves:])
    if not is_his_too and not table.revealed_since(moves):
        table.rewind(moves)
        return
    asked = [him.id for him in room.seated("terrorist") if is_his_too and him is not person]
    votes.put(table, Vote(new_id(), "take-back", person.id, "team", asked, moves))
