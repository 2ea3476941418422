"""A home for live tables that needs nothing but memory, and people who play there."""

import asyncio
import heapq
import json
import pickle
from contextlib import nullcontext
from itertools import count

from looping import run_in_new_loop
from pydantic_core import to_json

from fifthstrain.live import limits, routes
from fifthstrain.live.connection import Connection
from fifthstrain.live.ports import Ports, StoreError
from fifthstrain.live.registry import TableRegistry
from fifthstrain.table.room import hashed


class MemoryStore:
    def __init__(self):
        self.tables, self.shares, self.is_full = {}, {}, False
        self.reviews = {}

    async def write(self, change):
        if self.is_full:
            raise StoreError("table.disk-full")
        self.tables[change.id] = change.applied_to(self.tables.get(change.id))
        self.shares[change.id] = change.share

    async def read(self, table_id):
        return self.tables.get(table_id)

    async def delete(self, table_id):
        del self.tables[table_id], self.shares[table_id]

    async def count(self):
        return len(self.tables)

    async def rooms(self, table_ids):
        return {key: self.tables[key].room for key in table_ids if key in self.tables}

    async def lobbies(self, most):
        stages = {
            key: json.loads(table.room)["game"]["stage"] for key, table in self.tables.items()
        }
        return [key for key, stage in stages.items() if stage == "lobby"][:most]

    async def shared(self, share):
        return next((key for key, its in self.shares.items() if its == share), None)

    async def review(self, key):
        return self.reviews.get(key)

    async def keep_review(self, key, table_id, review):
        self.reviews[key] = review


class InlineWorkers:
    def __init__(self):
        self.jobs, self.faults = [], []

    async def run(self, job):
        self.jobs.append(job)
        return pickle.loads(pickle.dumps(job)).run()

    def reserved_for(self, job):
        return nullcontext()

    def report(self, record):
        self.faults.append(record)


class ManualClock:
    """Time passes only in `run_for` and `tick`, from one sleeper's deadline to the next."""

    def __init__(self):
        self.now, self.alarms, self.order = 0.0, [], count()

    def monotonic(self):
        return self.now

    def time(self):
        return 1_800_000_000 + self.now

    async def sleep(self, seconds, unless=None):
        alarm = asyncio.Event()
        heapq.heappush(self.alarms, (self.now + seconds, next(self.order), alarm))
        waits = [asyncio.ensure_future(event.wait()) for event in (alarm, unless) if event]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()

    async def settle(self):
        """Until every task waits for the clock or a person."""
        await asyncio.sleep(0)
        while asyncio.get_running_loop()._ready:
            await asyncio.sleep(0)

    async def tick(self):
        due, _, alarm = heapq.heappop(self.alarms)
        self.now = max(self.now, due)
        alarm.set()
        await self.settle()

    async def run_for(self, seconds):
        await self.settle()
        end = self.now + seconds
        while self.alarms and self.alarms[0][0] <= end:
            await self.tick()
        self.now = end


class Home:
    def __init__(self, store=None, workers=None, extra_bots=(), rates=limits.RATES):
        self.store, self.workers = store or MemoryStore(), workers or InlineWorkers()
        self.clock = ManualClock()
        ports = Ports(self.store, self.workers, self.clock, rates)
        self.registry = TableRegistry(ports, extra_bots)

    def run(self, story):
        """Run an async function without arguments while the tables are live."""

        async def main():
            async with self.registry.running():
                return await story()

        return run_in_new_loop(main())

    async def ask(self, request, **body):
        return json.loads(to_json(await routes.answer(self.registry, request, to_json(body))))

    async def visit(self, table, token=None, **more):
        page = Page(self, table, token)
        hello = {"type": "hello", "table": table, "token": token, **more}
        await page.connection.receive(json.dumps(hello))
        await self.clock.settle()
        return page

    async def seat(self, table, *people):
        """Take in a table of `table.tables`, and give a page for each of these people."""
        for person in people:
            person.token_hash = hashed(person.name)
        await self.registry.add(table)
        return [await self.visit(table.id, person.name) for person in people]


def patched(old, patch):
    """As docs/protocol.md has it."""
    if not isinstance(patch, dict):
        return patch[0] if isinstance(patch, list) else patch
    new = old.copy()
    for key, change in reversed(patch.items()):
        if isinstance(old, list) and ":" in key:
            new[slice(*map(int, key.split(":")))] = change
        elif isinstance(old, list):
            new[int(key)] = patched(old[int(key)], change)
        elif change == []:
            del new[key]
        elif isinstance(change, list) and len(change) == 2:
            new[key] = patched(old[change[0]], change[1])
        else:
            new[key] = patched(old.get(key), change)
    return new


class Page:
    def __init__(self, home, table, token):
        self.home, self.table, self.token = home, table, token
        self.room = self.game = None
        self.facts, self.chat, self.heard = [], [], []
        self.parts, self.choices, self.updates = {}, {}, []
        self.connection = Connection(home.registry, self.hear, lambda: None)
        self.numbers = count(1)

    def hear(self, message):
        self.heard.append(message := json.loads(message))
        if message["type"] == "update":
            whole = {name: part for name, part in message.items() if name != "patch"}
            patch = message.get("patch", {})
            if "game" in patch:
                self.choices = self.game["choices"] or self.choices
                self.parts["game"] = self.game | {"choices": self.choices}
            self.parts = patched(self.parts, patch) | whole
            self.room, self.game = self.parts["room"], self.parts.get("game")
            self.updates.append((self.room, self.game, self.parts.get("remarks")))
            self.chat += message.get("chat", [])
            if log := message.get("log"):
                self.facts[log["keep"] :] = log["facts"]

    async def ask(self, kind, /, **fields):
        if kind in ("play", "walk", "routes", "hint", "undo", "pass", "propose"):
            fields.setdefault("state", self.game["state"])
        number = next(self.numbers)
        await self.connection.receive(json.dumps({"type": kind, "id": number, **fields}))
        await self.home.clock.settle()
        return next(reply for reply in reversed(self.heard) if reply.get("id") == number)

    async def do(self, kind, /, **fields):
        reply = await self.ask(kind, **fields)
        assert reply["type"] == "done", reply
        return reply

    async def play(self, action, seat=None):
        await self.do("play", seat=seat or self.game["table"]["to_move"], action=action)

    def leave(self):
        self.connection.close()
