"""The one exit: everything that a connection learns of a table is built here, from a view.

A screen is sent only what differs from what it has. So a change that its side cannot see sends it
nothing at all, and no other code has to remember to keep quiet.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from fifthstrain.game.describe import fact_json, table_json
from fifthstrain.game.notation import read_action
from fifthstrain.game.shapes import TableJson
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.knowledge.shapes import KnowledgeJson
from fifthstrain.rules.facts import Fact
from fifthstrain.table import guide, moves, pauses, votes
from fifthstrain.table.choices import action_json, choices
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Person, Room, side_of
from fifthstrain.table.shapes import (
    ConsentJson,
    GameJson,
    ListedTable,
    LogJson,
    PauseJson,
    RoomJson,
    Side,
    Update,
)
from fifthstrain.table.table import Table


class Outlook:
    """What all screens of one side have in common, worked out once for each of its states."""

    def __init__(self, side: Side, table: Table) -> None:
        self.side = side
        self.state = table.room.counters[side]
        self.view: View = table.view(side)
        self.table: TableJson = table_json(self.view.scene)
        self.knowledge: Knowledge | None = None
        self.summary: KnowledgeJson | None = None

    def follow(self, table: Table) -> None:
        if self.state != table.room.counters[self.side]:
            self.state, self.view = table.room.counters[self.side], table.view(self.side)
            self.table, self.summary = table_json(self.view.scene), None

    def help(self, room: Room) -> KnowledgeJson | None:
        overlay, counter = room.options["overlay"], room.options["counter"]
        if not overlay and not counter:
            return None
        if self.summary is None:
            self.knowledge = self.knowledge or Knowledge(self.view)
            self.knowledge.follow(self.view)
            self.summary = self.knowledge.summary()
        shown = self.summary.copy()
        if not overlay:
            shown.update({"could_be": {}, "may_hold": []})
        if not counter:
            shown.update({"epidemic_chance": 0.0, "next_infections": {}})
        return shown


@dataclass(eq=False)
class Screen:
    """One connection, and what it has been told so far."""

    send: Callable[[object], None]
    dismiss: Callable[[Refusal], None]
    person: str | None = None
    room: RoomJson | None = None
    game: GameJson | None = None
    facts: tuple[Fact, ...] = ()
    lines: int = 0

    def refresh(
        self, table: Table, outlook: Outlook, pause: PauseJson | None, connected: Collection[str]
    ) -> None:
        person = table.room.person(self.person)
        update: Update = {"type": "update"}
        room = room_json(table.room, person, connected)
        if room != self.room:
            update["room"] = self.room = room
        if table.room.stage != "lobby":
            if log := self.news(outlook):
                update["log"] = log
            game = game_json(table, person, outlook, pause)
            if game != self.game:
                update["game"] = self.game = game
        if chat := table.lines_since(self.lines):
            update["chat"], self.lines = chat, table.lines_said
        if len(update) > 1:
            self.send(update)

    def news(self, outlook: Outlook) -> LogJson | None:
        old, new = self.facts, outlook.view.facts
        live = self.game is not None and self.game["side"] == outlook.side
        keep = common_length(old, new) if live else 0
        self.facts = new
        if live and keep == len(old) == len(new):
            return None
        return {"keep": keep, "facts": [fact_json(fact) for fact in new[keep:]], "live": live}


def common_length(old: tuple[Fact, ...], new: tuple[Fact, ...]) -> int:
    if 0 < len(old) <= len(new) and old[-1] is new[len(old) - 1]:
        return len(old)
    differences = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differences, min(len(old), len(new)))


def room_json(room: Room, you: Person | None, connected: Collection[str]) -> RoomJson:
    vote = room.vote
    return {
        "stage": room.stage,
        "setup": room.setup,
        "options": room.options,
        "known_deal": room.known_deal,
        "guide": room.guide,
        "host": room.host,
        "people": [
            {"id": p.id, "name": p.name, "connected": p.id in connected} for p in room.people
        ],
        "seats": [
            {"seat": name, "person": s.person, "bot": s.bot} for name, s in room.seats.items()
        ],
        "you": {"id": you.id, "always_allow": you.always_allow, "stops": you.stops}
        if you
        else None,
        "vote": (
            {"id": vote.id, "motion": vote.motion, "person": vote.person, "waiting": vote.waiting}
            if vote
            else None
        ),
        "outcome": room.outcome,
        "share": room.share,
        "rematch": room.rematch,
    }


def game_json(
    table: Table, you: Person | None, outlook: Outlook, pause: PauseJson | None
) -> GameJson:
    room, side = table.room, outlook.side
    seats = room.seats_shown(you) if you and room.stage == "playing" else []
    holders = pauses.holders(table, outlook.view)
    consent = consent_json(room, seats)
    game: GameJson = {
        "side": side,
        "state": outlook.state,
        "table": outlook.table,
        "choices": {seat: choices(table.game.view(seat), seat) for seat in seats},
        "waiting": [consent["asked"]] if consent else waited_for(room, pause),
        "pause": pause,
        "holds": [person for person in room.holding if person in holders],
        "can_hold": False,
        "can_undo": False,
        "can_take_back": False,
        "consent": consent,
        "curtain": None,
        "guide": guide.progress(table),
        "plans": room.plans,
        "knowledge": outlook.help(room),
    }
    if you and seats:
        game["can_hold"] = side == "team" and you.id in holders
        game["can_undo"] = not room.vote and moves.undoable(table, you) > 0
        game["can_take_back"] = not room.vote and votes.take_back_point(table, you) is not None
    if you and room.has_curtain(you):
        down = side == "public"
        game["curtain"] = {"down": down, "side": side_of(room.to_move) if down else side}
    return game


def waited_for(room: Room, pause: PauseJson | None) -> list[str]:
    if pause is None:
        return [room.to_move] if room.to_move else []
    return [name for name, s in room.seats.items() if name != "bt" and s.person in pause["waiting"]]


def consent_json(room: Room, seats: list[str]) -> ConsentJson | None:
    consent = room.consent
    if consent is None or not {consent.asker, consent.asked} & set(seats):
        return None
    return {
        "id": consent.id,
        "asker": consent.asker,
        "asked": consent.asked,
        "action": action_json(read_action(consent.steps[0])),
        "yours": consent.asked in seats,
    }


def listed(table_id: str, room: Room, person: Person) -> ListedTable:
    seats = room.seats_of(person)
    return {
        "table": table_id,
        "stage": room.stage,
        "setup": room.setup,
        "guide": room.guide,
        "seats": seats,
        "others": [other.name for other in room.seated() if other is not person],
        "turn": room.turn,
        "your_move": room.stage == "playing" and room.to_move in seats,
        "outcome": room.outcome,
        "share": room.share,
        "played_at": room.played_at,
    }
