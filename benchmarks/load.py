"""How long an action takes to reach every screen, on a server with many busy tables.

    python benchmarks/load.py [--tables 50 500] [--seconds 60]

It starts its own server on loopback, with a temporary database, and stops it again.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import Any

import httpx
import psutil
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from fifthstrain import Game, Setup, make_bot
from fifthstrain.server.serving import allow_many_connections

SECONDS_PER_ACTION = 2.0
FIRST_TURN = 6
QUICK = {"pace": "instant", "countdown": 0}
PAUSES = ("infect", "intensify", "epidemic")


def game_in_progress() -> tuple[bytes, int]:
    """Tables start some turns in, so that they have a history to copy and a trail to follow."""
    game, bot = Game.new(Setup(), 1), make_bot("random", 1)
    team = {seat: make_bot("standard", 1) for seat in ("p1", "p2")}
    while (seat := game.to_move) and game.view(None).scene.turn < FIRST_TURN:
        game.play(team.get(seat, bot).choose(game.view(seat)))
    return json.dumps(game.record()).encode(), game.move_count


class Screen:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.room: dict[str, Any] = {}
        self.game: dict[str, Any] = {}
        self.reply: dict[str, Any] | None = None
        self.heard = asyncio.Event()

    async def listen(self) -> None:
        async for text in self.socket:
            message = from_json(text)
            if message["type"] == "update":
                self.room = message.get("room", self.room)
                self.game = message.get("game", self.game)
            else:
                self.reply = message
            self.heard.set()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.heard.clear()
            await self.heard.wait()

    async def do(self, kind: str, **fields: object) -> None:
        self.reply = None
        await self.socket.send(json.dumps({"type": kind, **fields}))
        await self.until(lambda: self.reply)
        if not self.reply or self.reply["type"] != "done":
            raise RuntimeError(f"{kind} was answered by {self.reply}")


@dataclass
class Load:
    port: int
    http: httpx.AsyncClient
    record: bytes
    moves: int
    rng: random.Random = field(default_factory=lambda: random.Random(1))
    door: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(4))
    seated: set[int] = field(default_factory=set)
    waits: list[float] = field(default_factory=list)

    async def screen(self, stack: AsyncExitStack, key: dict[str, str]) -> Screen:
        opening = connect(f"ws://127.0.0.1:{self.port}/ws", proxy=None, close_timeout=0.1)
        screen = Screen(await stack.enter_async_context(opening))
        stack.callback(asyncio.create_task(screen.listen()).cancel)
        await screen.socket.send(json.dumps({"type": "hello", **key}))
        await screen.until(lambda: screen.room)
        return screen

    async def sit_down(self, stack: AsyncExitStack, number: int) -> dict[str, Screen]:
        response = await self.http.post(
            f"/api/play-on?moves={self.moves}&side=team&reshuffle=true",
            content=self.record,
            # As a proxy would say: these are many households, each with its own allowance.
            headers={"X-Forwarded-For": f"127.1.{number // 256}.{number % 256}"},
        )
        key = response.raise_for_status().json()
        host = await self.screen(stack, key)
        await host.do("configure", options=QUICK)
        screens = {"p1": host}
        for seat in ("p2", "bt"):
            guest = screens[seat] = await self.screen(stack, {"table": key["table"]})
            await guest.do("join", name=seat)
            await host.do("assign", seat=seat, person=guest.room["you"]["id"])
        for screen in screens.values():
            await screen.do("prefer", always_allow=True)
        return screens

    async def keep_table(self, number: int) -> None:
        """Three people play at random. When their game is over, they start another."""
        offset = self.rng.uniform(0, SECONDS_PER_ACTION)
        while True:
            async with AsyncExitStack() as stack:
                async with self.door:
                    screens = await self.sit_down(stack, number)
                self.seated.add(number)
                while screens["p1"].room["stage"] == "playing":
                    await asyncio.sleep((offset - time.monotonic()) % SECONDS_PER_ACTION)
                    await self.act(screens)

    async def act(self, screens: dict[str, Screen]) -> None:
        table = screens["p1"].game["table"]
        if table["outcome"] or table["phase"] in PAUSES:
            return
        seat = table["to_move"]
        game = screens[seat].game
        action = self.rng.choice(game["choices"][seat]["legal"])
        may_be_unseen = seat == "bt" and action["verb"] == "drive"
        before = {screen: screen.game["state"] for screen in screens.values()}
        sent = time.perf_counter()
        await screens[seat].do("play", state=game["state"], seat=seat, action=action["text"])
        for screen in [] if may_be_unseen else before:
            await screen.until(lambda: screen.game["state"] > before[screen])  # noqa: B023
        self.waits.append(time.perf_counter() - sent)

    async def keep_bots_thinking(self) -> None:
        """One more table, at which expert bots play without a break."""
        while True:
            body = {"seats": dict.fromkeys(("p1", "p2", "bt"), "expert"), "options": QUICK}
            key = (await self.http.post("/api/tables", json=body)).raise_for_status().json()
            async with AsyncExitStack() as stack:
                watcher = await self.screen(stack, key)
                await watcher.until(lambda: watcher.room["stage"] == "over")  # noqa: B023


async def measure(server: psutil.Process, port: int, tables: int, bot: bool, seconds: int) -> str:
    async with (
        httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http,
        asyncio.timeout(seconds + 300),
        asyncio.TaskGroup() as group,
    ):
        load = Load(port, http, *game_in_progress())
        tasks = [group.create_task(load.keep_table(number)) for number in range(tables)]
        while len(load.seated) < tables:
            await asyncio.sleep(0.2)
        if bot:
            tasks.append(group.create_task(load.keep_bots_thinking()))
        await asyncio.sleep(SECONDS_PER_ACTION)
        load.waits.clear()
        server.cpu_percent()
        memory = 0
        for _ in range(seconds):
            await asyncio.sleep(1)
            memory = max(memory, sum(p.memory_info().rss for p in [server, *server.children()]))
        waits, cpu = [1000 * wait for wait in load.waits], server.cpu_percent()
        for task in tasks:
            task.cancel()
    cuts = statistics.quantiles(waits, n=100)
    cells = [tables, "yes" if bot else "no", f"{len(waits) / seconds:.0f}"]
    cells += [f"{cuts[percent - 1]:.1f} ms" for percent in (50, 95, 99)]
    cells += [f"{cpu:.0f}%", f"{memory / 1e6:.0f} MB"]
    return f"| {' | '.join(map(str, cells))} |"


def run(tables: int, bot: bool, seconds: int) -> str:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "fifthstrain", "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                port = int(re.findall(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[0])
                return asyncio.run(measure(psutil.Process(server.pid), port, tables, bot, seconds))
            finally:
                server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, nargs="+", default=[50, 500])
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--bot", choices=["no", "yes"], nargs="+", default=["no", "yes"])
    options = parser.parse_args()
    allow_many_connections()
    print("| tables | thinking bot | actions/s | median | 95% | 99% | server's CPU | memory |")
    print("|---" * 8 + "|")
    for tables in options.tables:
        for bot in options.bot:
            print(run(tables, bot == "yes", options.seconds), flush=True)


if __name__ == "__main__":
    main()
