"""Processes for all that takes long, so that no bot can hold up a person's move."""

import asyncio
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from fifthstrain.game.errors import InvalidInput
from fifthstrain.server import limits
from fifthstrain.table import worker
from fifthstrain.table.thinking import BotError

T = TypeVar("T")

MOST_WORKERS = 4
SECONDS_TO_START = 30.0


class Worker:
    """One process, which is started when it is needed, and again when it has died."""

    def __init__(self) -> None:
        self.process: asyncio.subprocess.Process | None = None
        self.lock = asyncio.Lock()

    async def run(self, job: Callable[[], T]) -> T:
        async with self.lock:
            if self.process and self.process.returncode is not None:
                await self.stop()
            try:
                async with asyncio.timeout(limits.JOB_SECONDS + SECONDS_TO_START):
                    verdict, value = await self.exchange(job)
            except (OSError, EOFError, pickle.PickleError) as error:
                await self.stop()
                raise BotError(
                    f"its process died, or gave no answer in {limits.JOB_SECONDS:g} s"
                ) from error
            except asyncio.CancelledError:
                await self.stop()  # Its answer would be taken for the next job's.
                raise
        if verdict == "result":
            return cast(T, value)
        raise InvalidInput(value) if verdict == "invalid" else BotError(value)

    async def exchange(self, job: Callable[[], object]) -> Any:
        self.process = self.process or await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", worker.__name__, str(limits.JOB_SECONDS)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"},
        )
        jobs, answers = self.process.stdin, self.process.stdout
        assert jobs
        assert answers
        jobs.write(worker.framed(job))
        await jobs.drain()
        length = int.from_bytes(await answers.readexactly(worker.LENGTH_BYTES))
        return pickle.loads(await answers.readexactly(length))

    async def stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


class Workers:
    def __init__(self) -> None:
        self.all = [Worker() for _ in range(min(os.cpu_count() or 1, MOST_WORKERS))]

    def of_table(self, table_id: str) -> Worker:
        """Always the same one, where the table's bots remember their plans."""
        return self.all[zlib.crc32(table_id.encode()) % len(self.all)]

    def idlest(self) -> Worker:
        return min(self.all, key=lambda each: (each.lock.locked(), each.process is None))

    async def stop(self) -> None:
        for each in self.all:
            await each.stop()
