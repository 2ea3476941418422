"""A real Nostr relay on loopback, in a process that ends when its standard input does."""

import asyncio
import json
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from browser.rig import free_port
from nostr_sdk import (
    LocalRelayBuilder,
    RateLimit,
    WritePolicy,
    WritePolicyResult,
    uniffi_set_event_loop,
)
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed


def url_of(port):
    return f"ws://127.0.0.1:{port}"


class Relay:
    """It `refuses` every event, or else `meddles` with those that it hands out, or is good."""

    def __init__(self, port, per_minute=100_000, refuses=False, meddles=False):
        self.url, self.settings = url_of(port), json.dumps([port, per_minute, refuses, meddles])

    def __enter__(self):
        command = [sys.executable, "-m", "browser.relay", self.settings]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, cwd=Path(__file__).parents[1], **pipes)
        assert self.process.stdout.readline(), "the relay did not start"
        return self

    def __exit__(self, *_):
        self.die()

    def die(self):
        self.process.kill()
        self.process.communicate()


class Refusing(WritePolicy):
    async def admit_event(self, event, socket_addr):
        return WritePolicyResult.REJECT("members only")


async def meddle(client, relay_url):
    """Of a connection's first events it loses one, and it goes on doubling and swapping others."""
    numbers, late = count(1), set()

    async def send_late(message):
        await asyncio.sleep(0.3)
        with suppress(ConnectionClosed):
            await client.send(message)

    async def pass_up(relay):
        async for message in client:
            await relay.send(message)

    async def pass_down(relay):
        async for message in relay:
            number = next(numbers) if message.startswith('["EVENT"') else 1
            if number % 5 == 0:
                late.add(asyncio.create_task(send_late(message)))
            elif number != 8:
                for _ in range(1 + (number % 3 == 0)):
                    await client.send(message)

    async with connect(relay_url, proxy=None) as relay:
        ways = [asyncio.create_task(way(relay)) for way in (pass_up, pass_down)]
        await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
        for way in ways:
            way.cancel()
        await asyncio.gather(*ways, return_exceptions=True)


async def run(port, per_minute, refuses, meddles):
    uniffi_set_event_loop(asyncio.get_running_loop())  # For the policy, which Rust calls.
    own_port = free_port() if meddles else port
    builder = LocalRelayBuilder().addr("127.0.0.1").port(own_port)
    builder = builder.rate_limit(RateLimit(max_reqs=20, notes_per_minute=per_minute))
    relay = (builder.write_policy(Refusing()) if refuses else builder).build()
    await relay.run()
    if meddles:
        await serve(lambda client: meddle(client, url_of(own_port)), "127.0.0.1", port)
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    with asyncio.Runner() as runner:
        runner.run(run(*json.loads(sys.argv[1])))
