"""Tables in SQLite. One thread owns the database, and commits all that is waiting in one go."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from fifthstrain.game.errors import InvalidInput
from fifthstrain.live.ports import StoreError
from fifthstrain.live.stored import Change, StoredTable
from fifthstrain.server import limits
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.table import CHAT_LINES

T = TypeVar("T")
Statement = tuple[str, tuple[object, ...]]

log = logging.getLogger(__name__)

FILE_NAME = "tables.sqlite3"
# Each leads from the version that is its place in this list to the next.
MIGRATIONS = [
    """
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
""",
    """
CREATE TABLE reviews (
    key TEXT PRIMARY KEY, id TEXT REFERENCES rooms ON DELETE CASCADE, review TEXT NOT NULL
);
CREATE INDEX reviews_by_table ON reviews (id);
""",
]
VERSION = len(MIGRATIONS)
GATHER_SECONDS = 0.015
"""While several tables write, the rest between two commits. Fewer and fuller ones cost less."""
UPDATE_ROOM = "UPDATE rooms SET room = ? WHERE id = ?"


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
        # Damaged text is then one table's trouble, and not that of a whole query.
        database.text_factory = partial(bytes.decode, errors="replace")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            database.execute(f"PRAGMA {pragma}")
        if steps := "".join(MIGRATIONS[version:]):
            database.executescript(f"BEGIN; {steps} PRAGMA user_version = {VERSION}; COMMIT;")
    except sqlite3.Error as error:
        raise InvalidInput(f"cannot keep games in {path}: {error}") from None
    return database


class RemovedError(sqlite3.IntegrityError):
    """The host has removed this table while it was in memory."""


def refusal_for(error: sqlite3.Error) -> Refusal:
    """A `StoreError` where trying again may help."""
    if isinstance(error, RemovedError):
        return Refusal("table.not-found")
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return StoreError("table.disk-full")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return StoreError("table.database-locked")
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return Refusal("table.database-damaged")
    return StoreError("table.store-failed", cause=str(error))


def statements_for(change: Change) -> list[Statement]:
    key = change.id
    statements: list[Statement]
    if change.opening is None:
        statements = [(UPDATE_ROOM, (change.room, key))]
        if change.share or change.rewinds:
            statements += [
                ("UPDATE rooms SET share = ? WHERE id = ?", (change.share, key)),
                ("DELETE FROM moves WHERE id = ? AND number >= ?", (key, change.kept_moves)),
            ]
    else:
        statements = [
            ("INSERT INTO rooms VALUES (?, ?, ?)", (key, change.share, change.room)),
            ("INSERT INTO openings VALUES (?, ?)", (key, change.opening)),
        ]
    for number, (undo, move) in enumerate(change.moves, change.kept_moves):
        statements.append(("INSERT INTO moves VALUES (?, ?, ?, ?)", (key, number, undo, move)))
    for number, line in change.lines:
        statements += [
            ("REPLACE INTO lines VALUES (?, ?, ?)", (key, number, line)),
            ("DELETE FROM lines WHERE id = ? AND number <= ?", (key, number - CHAT_LINES)),
        ]
    return statements


class SqliteStore:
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
        self._logged = "", 0.0

    async def write(self, change: Change) -> None:
        await self._write(*statements_for(change))

    async def delete(self, table_id: str) -> None:
        await self._write(("DELETE FROM rooms WHERE id = ?", (table_id,)))

    async def count(self) -> int:
        return int((await self._query("SELECT count(*) FROM rooms"))[0][0])

    async def rooms(self, table_ids: list[str]) -> dict[str, str]:
        query, found = "SELECT CAST(room AS TEXT) FROM rooms WHERE id = ?", {}

        def read() -> None:
            for key in table_ids:
                try:
                    for (room,) in self.database.execute(query, [key]):
                        found[key] = room
                except sqlite3.Error as error:
                    if isinstance(self._failure(error), StoreError):
                        raise
                    found[key] = ""

        await self._run(read)
        return found

    async def lobbies(self, most: int) -> list[str]:
        # Inside a JSON string the quotes would be escaped, so no name can look like this.
        query = "SELECT id FROM rooms WHERE instr(room, ?) ORDER BY rowid LIMIT ?"
        return [key for (key,) in await self._query(query, '"stage":"lobby"', most)]

    async def shared(self, share: str) -> str | None:
        found = await self._query("SELECT id FROM rooms WHERE share = ?", share)
        return found[0][0] if found else None

    async def review(self, key: str) -> str | None:
        found = await self._query("SELECT CAST(review AS TEXT) FROM reviews WHERE key = ?", key)
        return found[0][0] if found else None

    async def keep_review(self, key: str, table_id: str | None, review: str) -> None:
        older = "SELECT rowid FROM reviews WHERE id IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        await self._write(
            ("REPLACE INTO reviews VALUES (?, ?, ?)", (key, table_id, review)),
            (f"DELETE FROM reviews WHERE rowid IN ({older})", (limits.UPLOADED_REVIEWS,)),
        )

    async def read(self, table_id: str) -> StoredTable | None:
        def select(what: str) -> list[Any]:
            return self.database.execute(f"SELECT {what}", (table_id,)).fetchall()

        def read() -> StoredTable | None:
            found = select(
                "CAST(room AS TEXT), record FROM rooms JOIN openings USING (id) WHERE id = ?"
            )
            moves = select("grip, move FROM moves WHERE id = ? ORDER BY number")
            lines = select("number, line FROM lines WHERE id = ? ORDER BY number")
            return StoredTable(table_id, found[0][0], found[0][1], moves, lines) if found else None

        return await self._run(read)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._run(self.database.close)
        self._thread.shutdown()
        self._claim.close()

    def _failure(self, error: sqlite3.Error) -> Refusal:
        """A lasting fault is logged once a minute, not for every move."""
        cause, at = self._logged
        if cause != str(error) or time.monotonic() - at > 60:
            self._logged = str(error), time.monotonic()
            log.error("The database %s has failed: %s", FILE_NAME, error)
        return refusal_for(error)

    async def _query(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda: self.database.execute(sql, values).fetchall())

    async def _run(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        except sqlite3.Error as error:
            raise self._failure(error) from error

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
                    written.set_exception(self._failure(error))
                else:
                    written.set_result(None)
            if len(batch) > 1 or self._waiting:
                await asyncio.sleep(GATHER_SECONDS)

    def _commit(self, batch: list[list[Statement]]) -> list[sqlite3.Error | None]:
        try:
            with self.database:
                self.database.execute("BEGIN IMMEDIATE")
                for change in batch:
                    for sql, values in change:
                        changed = self.database.execute(sql, values).rowcount
                        if sql is UPDATE_ROOM and not changed:
                            raise RemovedError("a table in play has been removed from it")
        except sqlite3.Error as error:
            if len(batch) == 1 or isinstance(error, sqlite3.OperationalError):
                return [error] * len(batch)
            # The fault lies with one table, which must not take the others' moves with it.
            return [self._commit([change])[0] for change in batch]
        return [None] * len(batch)
