"""A table: a room, its game and its chat. Every change is made on a draft of it."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

from fifthstrain.game.errors import IllegalAction
from fifthstrain.game.game import Game
from fifthstrain.game.record import MOST_MOVES
from fifthstrain.game.shapes import FactJson, OutcomeJson
from fifthstrain.game.view import View
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.reveals import is_unseen, reveals
from fifthstrain.table.room import SIDES, Room, new_secret, side_of
from fifthstrain.table.shapes import LineJson, Side

CHAT_LINES = 200
SEAT_OF_SIDE: dict[Side, str | None] = {"team": "p1", "terrorist": "bt", "public": None}

# How a move can be taken back: by undo, only by a vote, or not by itself (a bot's, a pause's).
Grip = Literal["undo", "vote", "none"]


class Played(NamedTuple):
    seat: str
    action: str
    grip: Grip


@dataclass
class Table:
    id: str
    room: Room
    game: Game
    """Dealt when the table is made, but shown to nobody in the lobby."""
    history: list[Played] = field(default_factory=list)
    chat: list[LineJson] = field(default_factory=list)
    lines_said: int = 0
    stored_moves: int = 0
    """How many of the moves are in the store as they are here."""
    stored_lines: int = 0

    def draft(self) -> "Table":
        room = Room.from_json(self.room.to_json())
        history, chat, said = self.history.copy(), self.chat.copy(), self.lines_said
        return Table(self.id, room, self.game.copy(), history, chat, said, len(history), said)

    def view(self, side: Side) -> View:
        return self.game.view(SEAT_OF_SIDE[side])

    def say(self, line: LineJson) -> None:
        self.chat = [*self.chat[1 - CHAT_LINES :], line]
        self.lines_said += 1

    def announce(self, key: str, /, **details: str | int) -> None:
        self.say({"notice": {"key": key, "details": details}})

    def lines_since(self, said: int) -> list[LineJson]:
        return self.chat[said - self.lines_said :] if said < self.lines_said else []

    def check_playing(self) -> None:
        if self.room.stage != "playing":
            raise Refusal("table.over" if self.room.stage == "over" else "table.not-started")

    def play(self, seat: str, action: str, *, by_person: bool) -> Sequence[FactJson]:
        """Play one action, asking nobody, and say what happened."""
        game, room = self.game, self.room
        if game.move_count >= MOST_MOVES:
            raise Refusal("table.too-long", limit=MOST_MOVES)
        before = game.view(None).scene
        try:
            game.play(action, seat)
        except IllegalAction as error:
            raise Refusal(error.reason.key, **error.reason.details) from None
        move = game.recorded_move(game.move_count - 1)
        facts: list[FactJson] = move["facts"]
        grip: Grip = "none"
        if by_person:
            grip = "vote" if reveals(before, move) else "undo"
        self.history.append(Played(seat, move["action"], grip))

        kinds = {fact["kind"] for fact in facts}
        if kinds & {"turn", "epidemic", "intensify"}:
            room.skipping.clear()
        if "turn" in kinds:
            room.declined.clear()
            if game.to_move != "bt":
                room.plans.clear()
        self.note_change(unseen=is_unseen(move))
        if game.outcome:
            self.finish(game.outcome.to_json())
        return facts

    def rewind(self, moves: int) -> None:
        undone = range(moves, self.game.move_count)
        unseen = all(is_unseen(self.game.recorded_move(index)) for index in undone)
        self.game = self.game.rewound(moves)
        del self.history[moves:]
        self.stored_moves = min(self.stored_moves, moves)
        self.note_change(unseen=unseen)
        if not unseen:
            self.room.skipping.clear()
            self.room.plans.clear()

    def note_change(self, *, unseen: bool = False) -> None:
        """The game is not as it was. An unseen change leaves no trace that others could find."""
        room = self.room
        if unseen:
            room.counters["terrorist"] += 1
            return
        for side in SIDES:
            room.counters[side] += 1
        if side_of(room.to_move) != side_of(self.game.to_move):
            for person in room.people:
                person.lifted = "public"
        room.consent = None
        room.passed.clear()
        room.bot_is_ending = False
        room.turn = self.game.view(None).scene.turn
        room.to_move = self.game.to_move
        room.played_at = int(time.time())

    def finish(self, outcome: OutcomeJson) -> None:
        room = self.room
        room.stage, room.outcome, room.share = "over", outcome, new_secret()
        room.to_move = room.consent = room.vote = None
        room.holding.clear()
        room.plans.clear()


def record_notes(room: Room) -> dict[str, Any]:
    """What the table adds to its game's record."""
    notes = {
        "players": {seat: name for seat in room.seats if (name := room.player_name(seat))},
        "known_deal": room.known_deal,
        "take_backs": room.take_backs,
        "handovers": [asdict(handover) for handover in room.handovers],
    }
    if room.outcome and room.outcome["reason"] == "conceded":
        notes["conceded_to"] = room.outcome["winner"]
    return notes
