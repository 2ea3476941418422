"""A table in memory, with its screens: changes are made one at a time, stored, and then shown."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fifthstrain.live import limits
from fifthstrain.live.ports import Ports
from fifthstrain.live.screen import Screen
from fifthstrain.live.side_cache import SideCache
from fifthstrain.live.stored import change_of
from fifthstrain.live.token_bucket import Allowance
from fifthstrain.protocol.replies import ServerMessage
from fifthstrain.table import pauses, seating, waiting
from fifthstrain.table.parts import SIDES
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Person, Room
from fifthstrain.table.schema import Pace, PhraseJson, Side
from fifthstrain.table.table import Table

SECONDS_PER_MOVE: dict[Pace, float] = {"instant": 0.0, "fast": 0.35, "normal": 0.8, "slow": 1.6}


class LiveTable:
    def __init__(self, table: Table, ports: Ports) -> None:
        self.table = table
        self.pause = pauses.pause_of(table)
        self.ports, self.clock = ports, ports.clock
        self.screens: list[Screen] = []
        self.changed = asyncio.Event()
        self.lock = asyncio.Lock()
        self.deleted = False
        self.used_at = self.clock.monotonic()
        self.shown_at = self.used_at
        """By then the screens have played out the steps that were made at once."""
        self.missed_since: dict[str, float] = {}
        self.trouble: PhraseJson | None = None
        # One for each side, so that a refusal tells nothing of the other's questions.
        self.hints = {side: Allowance(ports, "hints") for side in SIDES}
        self.rating = {side: asyncio.Lock() for side in SIDES}
        self.chances: dict[Side, tuple[object, float]] = {}
        self._caches: dict[Side, SideCache] = {}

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
            passed = pauses.pass_unattended(draft)
            if draft.room != self.table.room or draft.lines_said != self.table.lines_said:
                if draft.room.game.counters["public"] != self.table.room.game.counters["public"]:
                    draft.room.game.played_at = int(self.clock.time())
                pause = pauses.pause_of(draft)
                draft.room.now.awaited = tuple(waiting.awaited(draft, pause, "team")[1])
                await self.ports.store.write(change_of(draft))
                self.table, self.pause = draft, pause
                if passed:
                    seconds = passed * SECONDS_PER_MOVE[draft.room.pace]
                    self.shown_at = self.clock.monotonic() + seconds
                self.publish()

    def attach(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.missed_since.pop(screen.person or "", None)
        self.publish()

    def detach(self, screen: Screen) -> None:
        if screen in self.screens:
            self.used_at = self.clock.monotonic()
            self.screens.remove(screen)
            self.publish()

    def publish(self) -> None:
        table, connected = self.table, self.connected
        for screen in self.screens.copy():
            person = table.room.person(screen.person)
            if screen.person and not (person and person.token_hash):
                self.dismiss(screen, Refusal("table.sent-away"))
            else:
                cache = self.cache(screen.side_shown(table.room, person))
                screen.refresh(table, cache, self.pause, connected, self.trouble)
        self.changed.set()

    def cache(self, side: Side) -> SideCache:
        if side not in self._caches:
            self._caches[side] = SideCache(side, self.table)
        self._caches[side].follow(self.table)
        return self._caches[side]

    def report(self, trouble: PhraseJson | None) -> None:
        """Why the game cannot move on by itself, or that it can again."""
        if trouble != self.trouble:
            self.trouble = trouble
            self.publish()
            if trouble:
                self.tell_all({"type": "refused", "id": 0, "reason": trouble})

    def tell_all(self, message: ServerMessage) -> None:
        for screen in self.screens:
            screen.tell(message)

    def dismiss(self, screen: Screen, why: Refusal) -> None:
        self.screens.remove(screen)
        screen.dismiss(why)

    def missed_for(self, seconds: float) -> set[str]:
        now = self.clock.monotonic()
        return {person for person, since in self.missed_since.items() if now - since >= seconds}

    async def call_the_roll(self) -> None:
        """Every few seconds. A table at which nobody is connected misses nobody."""
        room, now = self.table.room, self.clock.monotonic()
        absent = {person.id for person in room.people} - self.connected if self.screens else set()
        self.missed_since = {person: self.missed_since.get(person, now) for person in absent}
        if waiting.is_kept_waiting(room, self.missed_for(limits.ABSENT_SECONDS)):
            async with self.change() as table:
                waiting.go_on_without(table, self.missed_for(limits.ABSENT_SECONDS))
        if self.due_host(room):
            async with self.change() as table:
                if heir := self.due_host(table.room):
                    seating.lend_host(table, heir)

    def due_host(self, room: Room) -> Person | None:
        is_gone = room.host in self.missed_for(limits.HOST_GONE_SECONDS)
        return seating.due_host(room, self.connected, is_gone)
