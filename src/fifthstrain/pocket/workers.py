"""Sends what takes long to a second worker, which starts with the first such job."""

import logging
import pickle
import traceback
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

from fifthstrain.bots.levels import SCRIPTED
from fifthstrain.game.errors import InvalidInput
from fifthstrain.live.jobs import ChooseMove, Job, JobError, ResumeRecord, WatchRecord

T = TypeVar("T")
Think = Callable[[bytes], Awaitable[bytes]]
"""Has `work` called in the other worker."""

log = logging.getLogger(__name__)


def is_light(job: Job[object]) -> bool:
    """It needs no NumPy, and is done long before a second Python would have started."""
    if isinstance(job, ChooseMove):
        return job.view.seat == "bt" and job.bot in SCRIPTED
    return isinstance(job, WatchRecord | ResumeRecord)


def attempt(job: Job[object]) -> tuple[str, Any]:
    try:
        return "result", job.run()
    except InvalidInput as error:
        return "invalid", error
    except Exception:
        return "raised", traceback.format_exc()


def work(job: bytes) -> bytes:
    return pickle.dumps(attempt(pickle.loads(job)))


class BrowserWorkers:
    def __init__(self, think: Think) -> None:
        self.think = think

    async def run(self, job: Job[T]) -> T:
        verdict, value = (
            attempt(job) if is_light(job) else pickle.loads(await self.think(pickle.dumps(job)))
        )
        if verdict == "result":
            return cast(T, value)
        raise value if verdict == "invalid" else JobError(value)

    def report(self, record: dict[str, Any]) -> None:
        """To the browser's console. The record holds secrets, and the game is stored anyway."""
        log.error(
            "The bot %(bot)s in seat %(seat)s has failed: %(error)s", record["notes"]["fault"]
        )
