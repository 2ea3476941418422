"""All tables of a server: it brings them into memory, and lets idle ones go again."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from fifthstrain.bots import BOT_NAMES
from fifthstrain.game.errors import InvalidInput
from fifthstrain.server import limits
from fifthstrain.server.store import Store
from fifthstrain.server.workers import Workers
from fifthstrain.table import seating
from fifthstrain.table.allowance import Allowance
from fifthstrain.table.dealer import Dealer
from fifthstrain.table.live import LiveTable
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import new_id
from fifthstrain.table.table import Table
from fifthstrain.table.thinking import BotError

T = TypeVar("T")

log = logging.getLogger(__name__)

ROUND_SECONDS = 5.0
KEPT_FAULTS = 50


class Hall:
    def __init__(self, folder: Path, extra_bots: Sequence[str] = ()) -> None:
        self.folder = folder
        self.bots = [*BOT_NAMES, *extra_bots]
        self.store = Store(folder)
        self.workers = Workers()
        self.tables: dict[str, LiveTable] = {}
        self.connections = 0
        self.records = asyncio.Semaphore(limits.RECORDS_AT_ONCE)
        self._dealers: dict[str, asyncio.Task[None]] = {}
        self._allowances: dict[str, Allowance] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._do_rounds())
        try:
            yield
        finally:
            tasks = [rounds, *self._dealers.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self.workers.stop()
            await self.store.close()

    async def add(self, table: Table) -> None:
        for seat in table.room.seats.values():
            self.check_bot(seat.bot)
        if await self.store.count() >= limits.TABLES:
            raise Refusal("table.too-many-tables", limit=limits.TABLES)
        await self.store.add(table)
        self._host(table)

    async def find(self, table_id: str) -> LiveTable:
        if table_id not in self.tables:
            rows = await self.store.rows(table_id)
            if rows is None:
                raise Refusal("table.not-found")
            if table_id not in self.tables:  # Somebody else may have been faster.
                try:
                    self._host(rows.table())
                except (ValueError, TypeError) as error:
                    log.error("The table %s... cannot be read: %s", table_id[:6], error)
                    raise Refusal("table.unreadable") from None
        self.tables[table_id].used_at = time.monotonic()
        return self.tables[table_id]

    async def remove(self, live: LiveTable, asker: str | None, person: str) -> None:
        async with live.change() as table:
            seating.remove(table, seating.find_person(table.room, asker), person)
        if seating.is_deserted(live.table.room):
            async with live.lock:
                await self.store.delete(live.table.id)
                live.deleted = True
            for screen in live.screens.copy():
                live.dismiss(screen, Refusal("table.not-found"))
            self._let_go(live.table.id)

    def check_bot(self, name: str | None) -> None:
        """Only the command line can name code to be run."""
        if name is not None and name not in self.bots:
            raise Refusal("table.unknown-bot", word=name)

    def admit(self, address: str) -> None:
        """Count a request that costs disk space or a worker's time."""
        if not self._allowances.setdefault(address, Allowance(*limits.HEAVY_REQUESTS)).take():
            raise Refusal("table.too-fast")

    async def save(self, table: Table) -> None:
        await self.store.save(table)

    async def work(self, table_id: str, job: Callable[[], T]) -> T:
        try:
            return await self.workers.of_table(table_id).run(job)
        except InvalidInput as error:
            raise BotError(str(error)) from None

    def report(self, record: dict[str, Any]) -> None:
        fault, folder = record["notes"]["fault"], self.folder / "faults"
        path = folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{new_id()}.json"
        log.error("The bot %(bot)s in seat %(seat)s has failed: %(error)s", fault)
        try:
            folder.mkdir(exist_ok=True)
            path.write_text(json.dumps(record), "utf-8")
            for old in sorted(folder.glob("*.json"))[:-KEPT_FAULTS]:
                old.unlink()
        except OSError as error:
            log.error("The record that reproduces it cannot be written: %s", error)
        else:
            log.error("The record that reproduces it is %s", path)

    def _host(self, table: Table) -> None:
        live = self.tables[table.id] = LiveTable(table, self)
        self._dealers[table.id] = asyncio.create_task(Dealer(live).run())

    def _let_go(self, table_id: str) -> None:
        if self.tables.pop(table_id, None):
            self._dealers.pop(table_id).cancel()

    async def _do_rounds(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            self._allowances = {key: a for key, a in self._allowances.items() if a.left < a.burst}
            for table_id, live in list(self.tables.items()):
                is_unused = not live.screens and not live.lock.locked()
                if is_unused and time.monotonic() - live.used_at > limits.IDLE_SECONDS:
                    self._let_go(table_id)
                else:
                    with suppress(Refusal):
                        await live.replace_absent_host()
