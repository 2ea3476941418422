"""A table as a store keeps it: a few JSON texts, of which a move changes only the last."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from fifthstrain.game.game import restore
from fifthstrain.game.record import read_record
from fifthstrain.table.room import Room
from fifthstrain.table.table import CHAT_LINES, HistoryEntry, Table, record_notes


@dataclass(frozen=True)
class StoredTable:
    """Reading it raises `ValueError` or `TypeError` if it is damaged."""

    id: str
    room: str
    opening: str
    """The game's record, without its moves."""
    moves: list[tuple[str, str]]
    """Each with its undo policy."""
    lines: list[tuple[int, str]]
    """The chat's last lines, each with its number."""

    def record(self) -> dict[str, Any]:
        """No rule is run for this, so it outlives any change to them."""
        room = Room.from_json(self.room.encode())
        conceded = room.outcome and room.outcome["reason"] == "conceded"
        return {
            **json.loads(self.opening),
            "moves": [json.loads(move) for _, move in self.moves],
            "outcome": None if conceded else room.outcome,
            "notes": record_notes(room),
        }

    def table(self) -> Table:
        record = self.record()
        game = restore(read_record(record))
        policies: list[Any] = [undo for undo, _ in self.moves]
        history = [
            HistoryEntry(move["seat"], move["action"], undo)
            for move, undo in zip(record["moves"], policies, strict=True)
        ]
        chat = [json.loads(line) for _, line in self.lines]
        said = self.lines[-1][0] + 1 if self.lines else 0
        return Table(self.id, Room.from_json(self.room.encode()), game, history, chat, said)


@dataclass(frozen=True)
class Change:
    """What a stored table gains and loses at once."""

    id: str
    share: str | None
    room: str
    opening: str | None
    """Only for a new table."""
    kept_moves: int
    moves: list[tuple[str, str]]
    """They follow the first `kept_moves`."""
    lines: list[tuple[int, str]]
    rewinds: bool
    """Without this, no stored move goes, and no share."""

    def applied_to(self, old: StoredTable | None) -> StoredTable:
        """For a store that keeps a table in one piece."""
        old = old or StoredTable(self.id, self.room, str(self.opening), [], [])
        moves = old.moves[: self.kept_moves] + self.moves
        lines = (old.lines + self.lines)[-CHAT_LINES:]
        return StoredTable(self.id, self.room, old.opening, moves, lines)


def change_of(table: Table, *, is_new: bool = False) -> Change:
    """How a draft differs from the table that it was made from."""
    kept, lines = table.stored_moves, table.lines_since(table.stored_lines)
    return Change(
        table.id,
        table.room.share,
        table.room.to_json().decode(),
        text({**table.game.record(), "moves": []}) if is_new else None,
        kept,
        [
            (table.history[number].undo, text(table.game.recorded_move(number)))
            for number in range(kept, len(table.history))
        ],
        list(enumerate(map(text, lines), table.lines_said - len(lines))),
        table.has_rewound,
    )


def text(value: object) -> str:
    return to_json(value).decode()
