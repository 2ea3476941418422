"""Sends what takes long to a second worker, which starts when it is first wanted."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

from fifthstrain.bots.levels import is_scripted
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.live.jobs import Advise, Attempt, ChooseMove, Job, RateView, attempt
from fifthstrain.live.replays import ResumeRecord, WatchRecord

T = TypeVar("T")
Think = Callable[[bytes], Awaitable[bytes]]
"""Has `work` called in the other worker."""


def is_light(job: Job[object]) -> bool:
    """It takes a moment, and so waits neither for a second Python to start nor for its queue."""
    if isinstance(job, Advise):
        return job.level == "standard"
    if isinstance(job, ChooseMove):
        return job.view.seat == "bt" and is_scripted(job.bot)
    return isinstance(job, WatchRecord | ResumeRecord)


def work(job: bytes) -> bytes:
    return pickle.dumps(attempt(pickle.loads(job)))


class BrowserWorkers:
    """Jobs queue here and not in the worker, so that a move can pass and a job be dropped."""

    def __init__(self, think: Think) -> None:
        self.think = think
        self._thought: asyncio.Future[bytes] | None = None
        self._claims = 0
        self._freed = asyncio.Event()

    def warm_up(self) -> None:
        """So that the first hint does not wait for Python to start and load the network."""
        if self._thought is None:
            view = Game.new(Setup(challenges=()), 0).view("p1")
            self.begin(RateView("", view, None))

    def begin(self, job: Job[object]) -> asyncio.Future[bytes]:
        self._thought = asyncio.ensure_future(self.think(pickle.dumps(job)))
        self._thought.add_done_callback(lambda _: self._freed.set())
        return self._thought

    async def run(self, job: Job[T]) -> T:
        if is_light(job):
            return attempt(job).result()
        is_move = job.lane == "move"
        with self.reserved_for(job) if is_move else nullcontext():
            while (self._thought and not self._thought.done()) or (self._claims and not is_move):
                self._freed.clear()
                await self._freed.wait()
            made: Attempt[T] = pickle.loads(await asyncio.shield(self.begin(job)))
        return made.result()

    @contextmanager
    def reserved_for(self, job: Job[object]) -> Iterator[None]:
        claim = not is_light(job)
        self._claims += claim
        try:
            yield
        finally:
            self._claims -= claim
            self._freed.set()

    def report(self, record: dict[str, Any]) -> None:
        """Nowhere: the record holds secrets, and the game is stored anyway."""
