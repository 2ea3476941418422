"""All of a browser's games in one file, and back. An import never loses a move."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from fifthstrain.live.stored import StoredTable
from fifthstrain.pocket.store import Database, Versioned, entry_of, storing, table_in
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Room

VERSION = 1
BROWSER = TypeAdapter(dict[str, Any])


class Header(Versioned):
    format: Literal["fifthstrain-games"]


class Backup(Header):
    tables: list[str]
    """The database's entries as they are, so that even an unreadable one is saved."""
    browser: dict[str, Any]
    """What the page keeps for itself: keys and settings."""


class Imported(TypedDict):
    added: int
    known: int
    unreadable: int
    places: list[tuple[str, str]]
    """Each table's id in the file, and here."""
    browser: dict[str, Any]


async def export_games(database: Database, browser: bytes) -> Backup:
    with storing():
        entries = [await database.get(table_id) for table_id in await database.ids()]
    return Backup(
        format="fifthstrain-games",
        version=VERSION,
        tables=[entry for entry in entries if entry],
        browser=BROWSER.validate_json(browser),
    )


def read_backup(file: bytes) -> Backup:
    try:
        if Header.model_validate_json(file).version > VERSION:
            raise Refusal("site.newer-backup")
        return Backup.model_validate_json(file)
    except ValidationError:
        raise Refusal("site.no-backup") from None


async def import_games(database: Database, file: bytes, close: Callable[[str], None]) -> Imported:
    """`close` is told of each table that has changed."""
    backup = read_backup(file)
    report = Imported(added=0, known=0, unreadable=0, places=[], browser=backup.browser)
    for entry in backup.tables:
        try:
            table = table_in(entry)
            table.table()
        except (Refusal, ValueError, TypeError, KeyError, AttributeError):
            report["unreadable"] += 1
            continue
        with storing():
            place, is_new = await put(database, table)
        if is_new:
            close(place)
        report["added" if is_new else "known"] += 1
        report["places"].append((table.id, place))
    return report


async def put(database: Database, table: StoredTable) -> tuple[str, bool]:
    """Where it now is, and whether it brought anything new."""
    while True:
        old = await database.get(table.id)
        here = readable(old)
        if here and includes(here, table):
            return table.id, False
        if old and not (here and includes(table, here)):
            # The game went on differently in two places. The same file finds the same copy again.
            copy = hashlib.sha256(table.id.encode()).hexdigest()[:32]
            table = replace(table, id=copy)
        elif await database.swap(table.id, old, entry_of(table), share_of(table)):
            return table.id, True


def readable(entry: str | None) -> StoredTable | None:
    try:
        table = table_in(entry or "")
        table.record()
    except (Refusal, ValueError, TypeError):
        return None
    return table


def includes(later: StoredTable, earlier: StoredTable) -> bool:
    """Whether one is the other, or the other played on."""
    if later.opening != earlier.opening or later.moves[: len(earlier.moves)] != earlier.moves:
        return False
    ending = share_of(earlier)
    return ending is None or ending == share_of(later)


def share_of(table: StoredTable) -> str | None:
    return Room.from_json(table.room.encode()).share
