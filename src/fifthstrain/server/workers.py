"""Processes for all that takes long, so that no bot can hold up a person's move."""

import asyncio
import json
import logging
import os
import pickle
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from fifthstrain.live.jobs import Job, JobError
from fifthstrain.server import limits, worker
from fifthstrain.table.room import new_id

T = TypeVar("T")

log = logging.getLogger(__name__)

KEPT_FAULTS = 50
MOST_WORKERS = 4
SECONDS_TO_START = 30.0


class Worker:
    """One process, which is started when it is needed, and again when it has died."""

    def __init__(self) -> None:
        self.process: asyncio.subprocess.Process | None = None
        self.lock = asyncio.Lock()

    async def run(self, job: Job[T]) -> T:
        async with self.lock:
            if self.process and self.process.returncode is not None:
                await self.stop()
            try:
                async with asyncio.timeout(limits.JOB_SECONDS + SECONDS_TO_START):
                    verdict, value = await self.exchange(job)
            except (OSError, EOFError, pickle.PickleError) as error:
                await self.stop()
                raise JobError(
                    f"its process died, or gave no answer in {limits.JOB_SECONDS:g} s"
                ) from error
            except asyncio.CancelledError:
                await self.stop()  # Its answer would be taken for the next job's.
                raise
        if verdict == "result":
            return cast(T, value)
        raise value if verdict == "invalid" else JobError(value)

    async def exchange(self, job: Job[object]) -> Any:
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


class ProcessWorkers:
    def __init__(self, faults: Path) -> None:
        self.faults = faults
        self.for_records = Worker()
        """Anybody can upload a record, so no table's bots queue behind one."""
        self.for_bots = [Worker() for _ in range(min(os.cpu_count() or 1, MOST_WORKERS))]

    async def run(self, job: Job[T]) -> T:
        return await (self.of_table(job.table) if job.table else self.for_records).run(job)

    def report(self, record: dict[str, Any]) -> None:
        path = self.faults / f"{time.strftime('%Y%m%d-%H%M%S')}-{new_id()}.json"
        log.error(
            "The bot %(bot)s in seat %(seat)s has failed: %(error)s", record["notes"]["fault"]
        )
        try:
            self.faults.mkdir(exist_ok=True)
            path.write_text(json.dumps(record), "utf-8")
            for old in sorted(self.faults.glob("*.json"))[:-KEPT_FAULTS]:
                old.unlink()
        except OSError as error:
            log.error("The record that reproduces it cannot be written: %s", error)
        else:
            log.error("The record that reproduces it is %s", path)

    def of_table(self, table_id: str) -> Worker:
        """Always the same one, where the table's bots remember their plans."""
        return self.for_bots[zlib.crc32(table_id.encode()) % len(self.for_bots)]

    async def stop(self) -> None:
        for each in [self.for_records, *self.for_bots]:
            await each.stop()
