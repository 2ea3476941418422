"""A table in memory, with its screens: changes are made one at a time, stored, and then shown."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Protocol, TypeVar

from fifthstrain.table import pauses, seating
from fifthstrain.table.allowance import Allowance
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import SIDES
from fifthstrain.table.screen import Outlook, Screen
from fifthstrain.table.shapes import Side
from fifthstrain.table.table import Table

T = TypeVar("T")

HOST_GONE_SECONDS = 60.0
HINTS = 10, 0.2
"""A burst, and then so many a second."""


class Services(Protocol):
    """What a table needs from the outside."""

    bots: list[str]
    """The names of the bots that may play."""

    async def save(self, table: Table) -> None:
        """Store the table for good, or raise `StoreError`."""

    async def work(self, table_id: str, job: Callable[[], T]) -> T:
        """Run a job in the same other process each time, or raise `BotError`."""

    def report(self, record: dict[str, Any]) -> None:
        """Keep the record of a game in which a bot has failed."""


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.services = services
        self.screens: list[Screen] = []
        self.changed = asyncio.Event()
        self.lock = asyncio.Lock()
        self.deleted = False
        self.used_at = self.host_seen_at = time.monotonic()
        # One for each side, so that a refusal tells nothing of the other's questions.
        self.hints = {side: Allowance(*HINTS) for side in SIDES}
        self._outlooks: dict[Side, Outlook] = {}

    @property
    def connected(self) -> set[str]:
        return {screen.person for screen in self.screens if screen.person}

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Table]:
        """A draft that becomes the table once it is stored. If anything raises, it is dropped."""
        async with self.lock:
            if self.deleted:
                raise Refusal("table.not-found")
            draft = self.table.draft()
            yield draft
            if draft.room != self.table.room or draft.lines_said != self.table.lines_said:
                await self.services.save(draft)
                self.table = draft
                self.publish()

    def attach(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.publish()

    def detach(self, screen: Screen) -> None:
        if screen in self.screens:
            self.used_at = time.monotonic()
            if screen.person == self.table.room.host:
                self.host_seen_at = self.used_at
            self.screens.remove(screen)
            self.publish()

    def publish(self) -> None:
        table, connected = self.table, self.connected
        pause = pauses.pause_of(table)
        for screen in self.screens.copy():
            person = table.room.person(screen.person)
            if screen.person and not (person and person.token_hash):
                self.dismiss(screen, Refusal("table.sent-away"))
            else:
                screen.refresh(table, self.outlook(table.room.side_shown(person)), pause, connected)
        self.changed.set()

    def outlook(self, side: Side) -> Outlook:
        if side not in self._outlooks:
            self._outlooks[side] = Outlook(side, self.table)
        self._outlooks[side].follow(self.table)
        return self._outlooks[side]

    def tell_all(self, message: object) -> None:
        for screen in self.screens:
            screen.send(message)

    def dismiss(self, screen: Screen, why: Refusal) -> None:
        self.screens.remove(screen)
        screen.dismiss(why)

    async def replace_absent_host(self) -> None:
        """Only somebody with a seat inherits: a host can hand out seats, and so their secrets."""
        room, connected = self.table.room, self.connected
        heirs = [person.id for person in room.seated() if person.id in connected]
        if room.host in connected or not heirs:
            self.host_seen_at = time.monotonic()
        elif time.monotonic() - self.host_seen_at >= HOST_GONE_SECONDS:
            async with self.change() as table:
                seating.make_host(table, seating.find_person(table.room, heirs[0]))
