"""All live tables: it brings them into memory, and lets idle ones go again."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import date

from fifthstrain.bots import BOT_NAMES
from fifthstrain.bots.levels import STYLED_NAMES
from fifthstrain.game.game import Game
from fifthstrain.live import limits
from fifthstrain.live.answers import SharedAnswers
from fifthstrain.live.driver import BotDriver
from fifthstrain.live.ports import Ports
from fifthstrain.live.secrecy import Padding
from fifthstrain.live.stored import Change, change_of
from fifthstrain.live.table import LiveTable
from fifthstrain.live.thinking import Thinker
from fifthstrain.live.token_bucket import Allowance
from fifthstrain.table import seating
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Room
from fifthstrain.table.table import Table

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5.0
RESTING_THINKERS = 1_000


class TableRegistry:
    def __init__(self, ports: Ports, extra_bots: Sequence[str] = ()) -> None:
        self.ports = replace(ports, workers=SharedAnswers(ports.workers))
        self.store, self.clock = ports.store, ports.clock
        self.bots = [*BOT_NAMES, *extra_bots]
        self._known_bots = {*self.bots, *STYLED_NAMES}
        self.tables: dict[str, LiveTable] = {}
        self._drivers: dict[str, asyncio.Task[None]] = {}
        self._thinkers: dict[str, Thinker] = {}
        """They outlast their table's stay in memory, so that a break changes no bot's mind."""
        self._slowest_of_own_bots: dict[str, float] = {}
        self.reviewing, self.playing_daily = asyncio.Lock(), asyncio.Lock()
        self.daily_games: dict[tuple[date, str], Game] = {}
        self._adding, self._abandoning = asyncio.Lock(), asyncio.Lock()
        self._buckets: dict[tuple[str, limits.Limited], Allowance] = {}
        # Records are large, so only a few are in memory at once. Each use has its own places.
        self.room_for_uploads, self.room_for_replays, self.room_for_reviews = (
            asyncio.Semaphore(limits.RECORDS_AT_ONCE) for _ in range(3)
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            tasks = [sweeper, *self._drivers.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def add(self, table: Table) -> None:
        for seat in table.room.seats.values():
            self.check_bot(seat.bot)
        table.room.game.played_at = int(self.clock.time())
        async with self._adding:  # Two new tables must not count on the same free place.
            if await self.store.count() >= limits.TABLES:
                await self._make_room()
            await self.store.write(change_of(table, is_new=True))
        self._take_in(table)

    async def find(self, table_id: str) -> LiveTable:
        if table_id not in self.tables:
            stored = await self.store.read(table_id)
            if stored is None:
                raise Refusal("table.not-found")
            if table_id not in self.tables:  # Somebody else may have been faster.
                try:
                    self._take_in(stored.table())
                except (ValueError, TypeError) as error:
                    log.error("The table %s... cannot be read: %s", table_id[:6], error)
                    raise Refusal("table.unreadable") from None
        self.tables[table_id].used_at = self.clock.monotonic()
        return self.tables[table_id]

    async def remove(self, live: LiveTable, asker: str | None, person: str) -> None:
        async with live.change() as table:
            seating.remove(table, seating.find_person(table.room, asker), person)
        if seating.is_deserted(live.table.room):
            async with live.lock:
                await self.delete(live.table.id)

    async def abandon(self, table_id: str, token: str) -> None:
        """Leave a table that cannot be opened. The game stays whole until the last has gone."""
        async with self._abandoning:
            stored = await self.store.read(table_id)
            if stored is None:
                raise Refusal("table.not-found")
            try:
                room = Room.from_json(stored.room)
            except ValueError:
                raise Refusal("table.unreadable") from None
            if (person := room.bearer_of(token)) is None:
                raise Refusal("table.bad-token")
            person.token_hash = ""
            if seating.is_deserted(room):
                await self.delete(table_id)
            else:
                text, moves = room.to_json(), len(stored.moves)
                await self.store.write(
                    Change(table_id, room.game.share, text, None, moves, [], [], False)
                )

    def drop(self, table_id: str, why: Refusal) -> None:
        """The table in memory is no longer the one in the store."""
        if live := self.tables.get(table_id):
            live.deleted = True
            for screen in live.screens.copy():
                live.dismiss(screen, why)
            self._let_go(table_id)

    def check_bot(self, name: str | None) -> None:
        """Only the command line can name code to be run."""
        if name is not None and name not in self._known_bots:
            raise Refusal("table.unknown-bot", word=name)

    def admit(self, client: str, what: limits.Limited = "tables") -> None:
        """Count a request that costs storage or a worker's time."""
        self._buckets.setdefault((client, what), Allowance(self.ports, what)).use()

    async def _make_room(self) -> None:
        """The oldest lobby that nobody has visited lately goes. A played game never does."""
        for table_id in await self.store.lobbies(len(self.tables) + 1):
            if table_id not in self.tables:
                await self.delete(table_id)
                return
        raise Refusal("table.too-many-tables", limit=limits.TABLES)

    async def delete(self, table_id: str) -> None:
        await self.store.delete(table_id)
        self.drop(table_id, Refusal("table.not-found"))

    def _take_in(self, table: Table) -> None:
        live = self.tables[table.id] = LiveTable(table, self.ports)
        fresh = Thinker(self.ports, self._known_bots, Padding(self._slowest_of_own_bots))
        thinker = self._thinkers[table.id] = self._thinkers.pop(table.id, fresh)
        if len(self._thinkers) > len(self.tables) + RESTING_THINKERS:
            del self._thinkers[next(key for key in self._thinkers if key not in self.tables)]
        self._drivers[table.id] = asyncio.create_task(BotDriver(live, thinker).run())

    def _let_go(self, table_id: str) -> None:
        if self.tables.pop(table_id, None):
            self._drivers.pop(table_id).cancel()

    async def _sweep(self) -> None:
        while True:
            await self.clock.sleep(SWEEP_SECONDS)
            self._buckets = {key: b for key, b in self._buckets.items() if b.left < b.burst}
            for table_id, live in list(self.tables.items()):
                is_unused = not live.screens and not live.lock.locked()
                if is_unused and self.clock.monotonic() - live.used_at > limits.IDLE_SECONDS:
                    self._let_go(table_id)
                else:
                    with suppress(Refusal):
                        await live.call_the_roll()
