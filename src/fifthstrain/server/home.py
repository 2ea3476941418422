"""The live tables of a server, with their adapters."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from fifthstrain.live.clock import SystemClock
from fifthstrain.live.ports import Ports
from fifthstrain.live.registry import TableRegistry
from fifthstrain.server.store import SqliteStore
from fifthstrain.server.workers import ProcessWorkers


class Home:
    def __init__(self, folder: Path, extra_bots: Sequence[str] = ()) -> None:
        self.folder = folder
        self.store, self.workers = SqliteStore(folder), ProcessWorkers(folder / "faults")
        self.registry = TableRegistry(Ports(self.store, self.workers, SystemClock()), extra_bots)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with self.registry.running():
                yield
        finally:
            await self.workers.stop()
            await self.store.close()
