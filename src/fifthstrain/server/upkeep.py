"""What a host does to the database from outside, also while its server runs."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from fifthstrain.game.errors import InvalidInput
from fifthstrain.server.store import FILE_NAME, connect
from fifthstrain.table.room import Room

REMOVED_AT_ONCE = 20
SECONDS_BETWEEN = 0.02
"""The server waits for the database only briefly, so it must get its turn often."""


@dataclass(frozen=True)
class Entry:
    id: str
    stored: bytes
    """The room as it was when it was listed."""
    stage: str = "damaged"
    played_at: int = 0
    turn: int = 0
    people: tuple[str, ...] = ()


@contextmanager
def database_in(folder: Path) -> Iterator[sqlite3.Connection]:
    path = folder / FILE_NAME
    if not path.is_file():
        raise InvalidInput(f"there are no games in {folder}. Name the server's folder with --data")
    with closing(connect(folder)) as database:
        database.execute("PRAGMA busy_timeout = 30000")
        try:
            yield database
        except sqlite3.Error as error:
            raise InvalidInput(f"{path}: {error}") from None


def back_up(folder: Path, copy: Path) -> int:
    """One moment's state, in one pass that no move restarts. Gives the number of tables."""
    if copy.exists():
        raise InvalidInput(f"{copy} exists already, and a backup overwrites nothing")
    if not copy.parent.is_dir():
        raise InvalidInput(f"there is no folder {copy.parent}")
    # Under its own name it appears only when it is whole.
    with database_in(folder) as database, TemporaryDirectory(dir=copy.parent) as workshop:
        draft = Path(workshop, FILE_NAME)
        database.execute("VACUUM INTO ?", [str(draft)])
        with closing(sqlite3.connect(draft)) as made:
            (count,) = made.execute("SELECT count(*) FROM rooms").fetchone()
        draft.chmod(0o600)  # It holds every game's secrets.
        draft.rename(copy)
    return int(count)


def entries(folder: Path) -> list[Entry]:
    """All tables, the longest untouched first."""
    with database_in(folder) as database:
        rows = database.execute("SELECT id, CAST(room AS BLOB) FROM rooms")
        return sorted((entry_of(*row) for row in rows), key=lambda entry: entry.played_at)


def entry_of(table_id: str, stored: bytes) -> Entry:
    try:
        room = Room.from_json(stored)
    except ValueError:
        return Entry(table_id, stored)
    names = tuple(person.name for person in room.people)
    return Entry(table_id, stored, room.stage, room.played_at, room.turn, names)


def remove(folder: Path, chosen: list[Entry]) -> int:
    """A table that has changed since it was listed stays. Gives the number removed."""
    removed = 0
    with database_in(folder) as database:
        for start in range(0, len(chosen), REMOVED_AT_ONCE):
            with database:
                database.execute("BEGIN IMMEDIATE")
                removed += database.executemany(
                    "DELETE FROM rooms WHERE id = ? AND CAST(room AS BLOB) = ?",
                    [(entry.id, entry.stored) for entry in chosen[start : start + REMOVED_AT_ONCE]],
                ).rowcount
            time.sleep(SECONDS_BETWEEN)
    return removed
