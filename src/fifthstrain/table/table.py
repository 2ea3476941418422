"""A table: a room, its game and its chat. Every change is made on a draft of it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple, cast, get_args

from fifthstrain.game.game import Game
from fifthstrain.game.schema import FactJson, OutcomeJson
from fifthstrain.game.view import View
from fifthstrain.rules.bits import size
from fifthstrain.rules.roles import ROLE_IDS
from fifthstrain.rules.state import State
from fifthstrain.table import talk
from fifthstrain.table.parts import SIDES, Asking, ThisMoment, ThisTurn, Undone, new_secret
from fifthstrain.table.refusal import Refusal, refusing
from fifthstrain.table.reveals import Move, facts_for, in_words, is_telling, is_unseen, reveals
from fifthstrain.table.room import Room, side_of
from fifthstrain.table.schema import LineJson, Milestone, Side

CHAT_LINES = 200
MOST_TAKE_BACKS = 500
MOST_UNDONE = 8
SEAT_OF_SIDE: dict[Side, str | None] = {"team": "p1", "terrorist": "bt", "public": None}

# How a move can be taken back: by undo, only by a vote, or not by itself (a bot's, a pause's).
UndoPolicy = Literal["undo", "vote", "none"]


class HistoryEntry(NamedTuple):
    seat: str
    action: str
    undo: UndoPolicy


@dataclass
class Table:
    id: str
    room: Room
    game: Game
    """Dealt when the table is made, but shown to nobody in the lobby."""
    history: list[HistoryEntry] = field(default_factory=list)
    chat: list[LineJson] = field(default_factory=list)
    lines_said: int = 0
    stored_moves: int = 0
    """How many of the moves are in the store as they are here."""
    stored_lines: int = 0
    views: dict[str | None, View] = field(default_factory=dict)
    """Of the game as it stands, by seat. Only `play` and `rewind` may change the game."""
    shares_game: bool = False
    has_rewound: bool = False

    def draft(self) -> "Table":
        """Most of it is copied only when it changes."""
        self.shares_game = True
        history, said = self.history.copy(), self.lines_said
        room, stored = self.room.copy(), (len(history), said)
        return Table(self.id, room, self.game, history, self.chat, said, *stored, self.views, True)

    @property
    def scene(self) -> State:
        """As the public sees it."""
        return self.view_of(None).scene

    @property
    def hands_are_closed(self) -> bool:
        return self.scene.variant.closed_hands

    @property
    def on_cardboard(self) -> bool:
        return self.scene.variant.cardboard

    def view(self, side: Side) -> View:
        return self.view_of(SEAT_OF_SIDE[side])

    def view_of(self, seat: str | None) -> View:
        if seat not in self.views:
            self.views[seat] = self.game.view(seat)
        return self.views[seat]

    def say(self, line: LineJson) -> None:
        self.chat = [*self.chat[1 - CHAT_LINES :], line]
        self.lines_said += 1

    def announce(self, key: str, /, **details: str | int) -> None:
        self.say({"notice": {"key": key, "details": details}})

    def lines_since(self, said: int) -> list[LineJson]:
        return self.chat[said - self.lines_said :] if said < self.lines_said else []

    def check_playing(self) -> None:
        if not self.room.is_playing:
            raise Refusal("table.over" if self.room.game.stage == "over" else "table.not-started")

    def check_no_take_back(self) -> None:
        """Whatever was played during the vote would be taken back as well."""
        if self.room.asking.vote and self.room.asking.vote.motion == "take-back":
            raise Refusal("table.vote-open")

    def play(self, seat: str, action: str, *, by_person: bool) -> Sequence[FactJson]:
        """Play one action, asking nobody, and say what happened."""
        if self.shares_game:
            self.game, self.shares_game = self.game.copy(), False
        game, room = self.game, self.room
        self.check_no_take_back()
        before = self.scene
        with refusing():
            game.play(action, seat)
        self.views = {}
        move = game.recorded_move(game.move_count - 1)
        facts: list[FactJson] = move["facts"]
        undo: UndoPolicy = "none"
        if by_person:
            undo = "vote" if reveals(before, move) else "undo"
        self.history.append(HistoryEntry(seat, move["action"], undo))

        kinds = {fact["kind"] for fact in facts}
        if "turn" in kinds:
            room.turn = ThisTurn()
        elif kinds & {"epidemic", "intensify"}:
            room.turn.skipping.clear()
        if by_person and room.turn.unplayed and room.turn.unplayed.consent.asker == seat:
            room.turn.unplayed = None
        if by_person and room.asking.consent and room.asking.consent.asker == seat:
            room.drop_question("withdrawn")
        self.note_change(unseen=is_unseen(move))
        talk.after_move(self, seat, move["action"], kinds)
        if game.outcome:
            self.finish(game.outcome.to_json())
        return facts

    def rewind(self, moves: int) -> None:
        undone = self.moves_since(moves)
        unseen = all(map(is_unseen, undone))
        self.game, self.views = self.game.rewound(moves), {}
        del self.history[moves:]
        self.stored_moves, self.has_rewound = min(self.stored_moves, moves), True
        self.note_change(unseen=unseen)
        if not unseen:
            self.room.drop_question("overtaken")
            self.room.turn.skipping.clear()
            if self.on_cardboard:
                self.note_undone(undone)
        talk.after_rewind(self, unseen=unseen)

    def moves_since(self, moves: int) -> list[Move]:
        return list(map(self.game.recorded_move, range(moves, self.game.move_count)))

    def note_undone(self, undone: list[Move]) -> None:
        """Undos in a row make one list, since the board is put back only after the last."""
        room = self.room
        facts = facts_for("public", undone)
        at, state = len(self.view("public").facts), room.game.counters["public"]
        if room.game.undone and room.game.undone[-1].state == state - 1:
            facts += room.game.undone[-1].facts
            room.game.undone = room.game.undone[:-1]
        earlier = [each for each in room.game.undone if each.at == at]
        room.game.undone = (*earlier[1 - MOST_UNDONE :], Undone(facts, at, state))

    def revealed_since(self, moves: int) -> bool:
        return self.history[moves].undo == "vote" or any(map(is_telling, self.moves_since(moves)))

    def take_back(self, moves: int) -> None:
        """Rewind past something that was revealed, even the end, and keep a note of it."""
        room = self.room
        undone = self.moves_since(moves)
        if room.game.stage == "over":
            room.game.reopen()
            for person in room.people:
                person.lifted = "public"
        self.rewind(moves)
        room.game.is_hurried = False
        if len(room.game.take_backs) < MOST_TAKE_BACKS:
            room.game.take_backs.append(moves)
            if self.on_cardboard:
                room.game.taken_back.append(in_words(undone, self.scene))

    def note_change(self, *, unseen: bool = False) -> None:
        """The game is not as it was. An unseen change leaves no trace that others could find."""
        room = self.room
        if unseen:
            room.game.counters["terrorist"] += 1
            return
        for side in SIDES:
            room.game.counters[side] += 1
        if side_of(room.now.to_move) != side_of(self.game.to_move):
            for person in room.seated("team"):
                if person.lifted != side_of(self.game.to_move):
                    person.lifted = "public"
        asked = room.asking.consent
        if asked and asked.steps[0] not in map(str, self.game.legal_actions(asked.asker)):
            room.drop_question("overtaken")
        scene, to_move = self.scene, self.game.to_move
        roles = tuple(ROLE_IDS[player.role] for player in scene.team)
        room.now = ThisMoment(scene.turn, to_move, roles, size(scene.cured), scene.outbreaks)

    def finish(self, outcome: OutcomeJson) -> None:
        room = self.room
        room.game.stage, room.game.outcome, room.game.share = "over", outcome, new_secret()
        kinds = (cast(Milestone, fact.kind) for fact in self.view("public").facts)
        room.game.story = tuple(kind for kind in kinds if kind in get_args(Milestone))
        room.asking, room.now.to_move, room.turn.unplayed = Asking(), None, None
        room.talk.plans.clear()


def record_notes(room: Room) -> dict[str, Any]:
    """What the table adds to its game's record."""
    notes = {
        "players": {seat: name for seat in room.seats if (name := room.player_name(seat))},
        "known_deal": room.origin.known_deal,
        "take_backs": room.game.take_backs,
        "handovers": [asdict(handover) for handover in room.game.handovers],
    }
    if room.game.taken_back:
        notes["taken_back"] = room.game.taken_back
    if room.game.outcome and room.game.outcome["reason"] == "conceded":
        notes["conceded_to"] = room.game.outcome["winner"]
    return notes
