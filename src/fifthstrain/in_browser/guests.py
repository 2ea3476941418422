"""A friend's connection to a table in this tab. Whoever has the link can watch its traffic."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from pydantic_core import to_json

from fifthstrain.in_browser.cover import BatchCover
from fifthstrain.live import limits, requests
from fifthstrain.live.connection import Connection
from fifthstrain.live.foresight import busiest_table, foresee, is_his_to_drive
from fifthstrain.live.registry import TableRegistry
from fifthstrain.live.secrecy import to_next_beat
from fifthstrain.live.table import LiveTable
from fifthstrain.live.token_bucket import Allowance
from fifthstrain.protocol.commands import Command, Compare, Hello, Hint, Rematch
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Person, Room
from fifthstrain.table.table import Table

SHORTEST_BEAT_SECONDS, HEADROOM = 0.25, 2
HEAD_START_SECONDS = 0.03
"""For the update that everybody gets, which must not wait for work that rests on secrets."""


class Party:
    """What all guests of one invitation share."""

    def __init__(self, registry: TableRegistry, first_table: str) -> None:
        self.registry, self.first_table = registry, first_table
        self.ports = replace(registry.ports, rates=limits.RATES)
        self.tables = Allowance(self.ports, "tables")
        self.hints = Allowance(self.ports, "hints")

    @cached_property
    def beat(self) -> asyncio.Task[float]:
        """Long enough for any foresight on this device, as timed on a game without secrets."""

        async def rehearse() -> float:
            clock, times = self.registry.clock, []
            for _ in range(2):  # Code is slow at its first run.
                began = clock.monotonic()
                await foresee(*busiest_table())
                times.append(clock.monotonic() - began)
            return max(SHORTEST_BEAT_SECONDS, HEADROOM * min(times))

        return asyncio.create_task(rehearse())

    async def reaches(self, wanted: str) -> bool:
        """The invitation's table and its rematches."""
        table_id: str | None = self.first_table
        while table_id and table_id != wanted:
            room = (await self.registry.store.rooms([table_id])).get(table_id)
            table_id = Room.from_json(room).game.rematch if room else None
        return table_id == wanted


class GuestConnection(Connection):
    """It sends batches: `{"cover": BYTES, "messages": [...]}`, all that one change has caused.

    Compressed, a batch must be padded to `cover` bytes, unless that is 0.
    """

    def __init__(
        self, party: Party, send: Callable[[str], None], hang_up: Callable[[], None]
    ) -> None:
        super().__init__(party.registry, self.collect, hang_up)
        self.party, self.send = party, send
        self.commands = Allowance(party.ports, "commands")
        self.chat = Allowance(party.ports, "chat")
        self.screen.more_parts = self.more_parts
        self.batch: list[str] = []
        self.cover = BatchCover()
        self.foreseen: int | None = None
        self.shared: str | None = None
        self.awaits_record = False

    async def receive(self, data: str | bytes) -> None:
        if len(data.encode() if isinstance(data, str) else data) > limits.MESSAGE_BYTES:
            self.dismiss(Refusal("table.text-too-long", limit=limits.MESSAGE_BYTES))
        else:
            await super().receive(data)

    async def enter(self, hello: Hello) -> LiveTable:
        if not await self.party.reaches(hello.table):
            raise Refusal("table.not-found")
        return await super().enter(hello)

    def admit(self, command: Command) -> None:
        """The tab's own tables have no limits."""
        super().admit(command)
        if isinstance(command, Hint | Compare):
            is_quick = isinstance(command, Hint) and command.quick and self.screen.side == "team"
            self.party.hints.use(limits.QUICK_HINT if is_quick else 1)
        elif isinstance(command, Rematch):
            self.party.tables.use()

    def close(self) -> None:
        super().close()
        self.awaits_record = False
        self.flush()

    def more_parts(self, table: Table, person: Person | None) -> dict[str, bytes]:
        room = table.room
        if self.screen.side != "terrorist":
            self.foreseen = None
        elif person and is_his_to_drive(table) and self.foreseen != room.game.counters["terrorist"]:
            self.foreseen = room.game.counters["terrorist"]
            self.meanwhile(self.tell_ahead(table, person))
        if room.game.share and room.game.share != self.shared:
            self.shared, self.awaits_record = room.game.share, True
            self.meanwhile(self.tell_record(room.game.share))
        return {"listed": to_json(requests.listed(table.id, room, person))} if person else {}

    async def tell_ahead(self, table: Table, person: Person) -> None:
        clock = self.registry.clock
        await clock.sleep(HEAD_START_SECONDS)
        beat = await asyncio.shield(self.party.beat)
        began = clock.monotonic()
        ahead = await foresee(table, person)
        taken = clock.monotonic() - began
        await clock.sleep(to_next_beat(taken, beat))
        if self.foreseen == ahead["state"]:
            self.cover.has_ahead = True
            self.screen.update({}, {"ahead": to_json(ahead)})

    async def tell_record(self, share: str) -> None:
        """In one batch with the end, so that whoever sees that can have it."""
        try:
            with suppress(Refusal):  # On cardboard, the end may have been undone meanwhile.
                record = await requests.shared_record(self.registry, share)
                self.screen.update({}, {"record": to_json(record.decode())})
        finally:
            self.awaits_record = False
            self.flush()

    def collect(self, message: str) -> None:
        if not self.batch:
            asyncio.get_running_loop().call_soon(self.flush)
        self.batch.append(message)

    def flush(self) -> None:
        if self.batch and not self.awaits_record:
            cover = self.cover.next(self.live.table, self.screen) if self.live else 0
            self.send(f'{{"cover":{cover},"messages":[{",".join(self.batch)}]}}')
            self.batch = []
