"""Processes for bots to play in."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from threadpoolctl import threadpool_limits

Task = TypeVar("Task")
Result = TypeVar("Result")


class Pool(Protocol):
    """Maps lazily and in order, so that memory stays flat however many tasks there are."""

    def __call__(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], /
    ) -> Iterator[Result]: ...


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def use_one_thread() -> None:
    """The network's matrices are too small to share out; more threads would only spin."""
    import numpy  # noqa: F401 - its thread pool must be loaded to be limited

    threadpool_limits(1)


def prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    use_one_thread()


def in_order(submit: Callable[..., Any], ahead: int) -> Pool:
    """A pool from any `submit` that returns futures."""

    def pool(work: Callable[[Task], Result], tasks: Iterable[Task], /) -> Iterator[Result]:
        waiting: deque[Future[Result]] = deque()
        for task in tasks:
            waiting.append(submit(work, task))
            if len(waiting) > ahead:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    return pool


@contextmanager
def worker_pool(jobs: int) -> Iterator[Pool]:
    use_one_thread()
    if jobs == 1:
        yield map
        return
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), prepare_worker)
    try:
        yield in_order(executor.submit, 4 * jobs)
    finally:
        executor.shutdown(cancel_futures=True)
