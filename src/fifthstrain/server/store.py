"""Tables in SQLite. One thread owns the database, and commits all that is waiting in one go."""

import asyncio
import json
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic_core import to_json

from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.game import Game
from fifthstrain.server import limits
from fifthstrain.table.refusal import StoreError
from fifthstrain.table.room import Room
from fifthstrain.table.table import CHAT_LINES, Played, Table, record_notes

T = TypeVar("T")
Statement = tuple[str, tuple[object, ...]]

FILE_NAME = "tables.sqlite3"
VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (id TEXT PRIMARY KEY, share TEXT UNIQUE, room TEXT NOT NULL);
CREATE TABLE openings (
    id TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, record TEXT NOT NULL
);
CREATE TABLE moves (
    id TEXT REFERENCES rooms ON DELETE CASCADE, number INTEGER, grip TEXT NOT NULL,
    move TEXT NOT NULL, PRIMARY KEY (id, number)
) WITHOUT ROWID;
CREATE TABLE lines (
    id TEXT REFERENCES rooms ON DELETE CASCADE, number INTEGER, line TEXT NOT NULL,
    PRIMARY KEY (id, number)
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class Rows:
    """One table as it is stored. Reading it raises `ValueError` if it is damaged."""

    id: str
    room: str
    opening: str
    moves: list[tuple[str, str]]
    lines: list[tuple[int, str]]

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
        game = Game.from_record(record)
        grips: list[Any] = [grip for grip, _ in self.moves]
        history = [
            Played(move["seat"], move["action"], grip)
            for move, grip in zip(record["moves"], grips, strict=True)
        ]
        chat = [json.loads(line) for _, line in self.lines]
        said = self.lines[-1][0] + 1 if self.lines else 0
        return Table(self.id, Room.from_json(self.room.encode()), game, history, chat, said)


def claim(folder: Path) -> sqlite3.Connection:
    """Two servers would overwrite each other's moves. SQLite's lock ends with its process."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "server.lock", timeout=0, check_same_thread=False)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        is_taken = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY
        cause = "another server is using it. Choose another with --data" if is_taken else error
        raise InvalidInput(f"cannot keep games in {folder}: {cause}") from None
    return lock


def connect(folder: Path) -> sqlite3.Connection:
    path = folder / FILE_NAME
    try:
        database = sqlite3.connect(
            path, timeout=limits.LOCKED_SECONDS, isolation_level=None, check_same_thread=False
        )
        version = database.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            database.close()
            raise InvalidInput(
                f"{path} is from a newer Fifth Strain: its schema has version {version}, "
                f"and this one reads up to {VERSION}"
            )
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            database.execute(f"PRAGMA {pragma}")
        if version == 0:
            database.executescript(SCHEMA)
    except sqlite3.Error as error:
        raise InvalidInput(f"cannot keep games in {path}: {error}") from None
    return database


def failure(error: sqlite3.Error) -> StoreError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL:
        return StoreError("table.disk-full")
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return StoreError("table.database-locked")
    return StoreError("table.store-failed", cause=str(error))


def text(value: object) -> str:
    return to_json(value).decode()


def changes(table: Table) -> list[Statement]:
    """What it takes to store the moves and lines that the table has gained or lost."""
    key, kept = table.id, table.stored_moves
    statements: list[Statement] = [("DELETE FROM moves WHERE id = ? AND number >= ?", (key, kept))]
    for number in range(kept, len(table.history)):
        row = key, number, table.history[number].grip, text(table.game.recorded_move(number))
        statements.append(("INSERT INTO moves VALUES (?, ?, ?, ?)", row))
    lines = table.lines_since(table.stored_lines)
    for number, line in enumerate(lines, table.lines_said - len(lines)):
        statements += [
            ("REPLACE INTO lines VALUES (?, ?, ?)", (key, number, text(line))),
            ("DELETE FROM lines WHERE id = ? AND number <= ?", (key, number - CHAT_LINES)),
        ]
    return statements


class Store:
    def __init__(self, folder: Path) -> None:
        self._claim = claim(folder)
        try:
            self.database = connect(folder)
        except InvalidInput:
            self._claim.close()
            raise
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[list[Statement], asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def add(self, table: Table) -> None:
        room, opening = table.room, {**table.game.record(), "moves": []}
        await self._write(
            ("INSERT INTO rooms VALUES (?, ?, ?)", (table.id, room.share, room.to_json().decode())),
            ("INSERT INTO openings VALUES (?, ?)", (table.id, text(opening))),
            *changes(table),
        )

    async def save(self, table: Table) -> None:
        row = table.room.share, table.room.to_json().decode(), table.id
        await self._write(
            ("UPDATE rooms SET share = ?, room = ? WHERE id = ?", row), *changes(table)
        )

    async def delete(self, table_id: str) -> None:
        await self._write(("DELETE FROM rooms WHERE id = ?", (table_id,)))

    async def count(self) -> int:
        return int((await self._query("SELECT count(*) FROM rooms"))[0][0])

    async def rooms(self, table_ids: list[str]) -> dict[str, str]:
        marks = ", ".join("?" * len(table_ids))
        return dict(
            await self._query(f"SELECT id, room FROM rooms WHERE id IN ({marks})", *table_ids)
        )

    async def shared(self, share: str) -> Rows | None:
        found = await self._query("SELECT id FROM rooms WHERE share = ?", share)
        return await self.rows(found[0][0]) if found else None

    async def rows(self, table_id: str) -> Rows | None:
        def select(what: str) -> list[Any]:
            return self.database.execute(f"SELECT {what}", (table_id,)).fetchall()

        def read() -> Rows | None:
            found = select("room, record FROM rooms JOIN openings USING (id) WHERE id = ?")
            moves = select("grip, move FROM moves WHERE id = ? ORDER BY number")
            lines = select("number, line FROM lines WHERE id = ? ORDER BY number")
            return Rows(table_id, found[0][0], found[0][1], moves, lines) if found else None

        return await self._run(read)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._run(self.database.close)
        self._thread.shutdown()
        self._claim.close()

    async def _query(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda: self.database.execute(sql, values).fetchall())

    async def _run(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        except sqlite3.Error as error:
            raise failure(error) from error

    async def _write(self, *statements: Statement) -> None:
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((list(statements), written))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        await asyncio.shield(written)

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await self._run(partial(self._commit, [change for change, _ in batch]))
            for (_, written), error in zip(batch, errors, strict=True):
                if error:
                    written.set_exception(failure(error))
                else:
                    written.set_result(None)

    def _commit(self, batch: list[list[Statement]]) -> list[sqlite3.Error | None]:
        try:
            with self.database:
                self.database.execute("BEGIN IMMEDIATE")
                for change in batch:
                    for sql, values in change:
                        self.database.execute(sql, values)
        except sqlite3.Error as error:
            if len(batch) == 1 or isinstance(error, sqlite3.OperationalError):
                return [error] * len(batch)
            # The fault lies with one table, which must not take the others' moves with it.
            return [self._commit([change])[0] for change in batch]
        return [None] * len(batch)
