"""Processes for bots to think in, for simulations and the server alike."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Protocol, TypeVar

from pebble import ProcessExpired, ProcessPool
from threadpoolctl import threadpool_limits

Task = TypeVar("Task")
Result = TypeVar("Result")

TASKS_AHEAD = 4  # for each worker, of the result that is due


class Pool(Protocol):
    """Maps lazily and in order, so that memory stays flat however many tasks there are."""

    def __call__(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], /
    ) -> Iterator[Result]: ...


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def use_one_thread() -> None:
    """For NumPy, loaded or not: a bot's matrices are small, and more threads would only spin."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threadpool_limits(1)


class WorkerLostError(ChildProcessError):
    """A task has ended the process that worked on it."""

    def __init__(self, message: str, task: object) -> None:
        super().__init__(message)
        self.task = task


def settle_in(niceness: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Compiled code would not run a handler.
    threading.Thread(target=exit_with_parent, daemon=True).start()
    use_one_thread()
    if sys.platform != "win32":
        os.nice(niceness)


def exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A process that is started meanwhile inherits this, so it is deaf from its first moment."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class Worker:
    """One process, started when it is needed, and again when it has died or run out of time.

    Each is a Pebble pool of its own. So a task can be sent to a certain process, and one that is
    killed holds no lock that the others need.
    """

    def __init__(self, niceness: int = 0) -> None:
        self.niceness = niceness
        self._pool: ProcessPool | None = None

    def submit(
        self, work: Callable[[Task], Result], task: Task, seconds: float | None = None
    ) -> Future[Result]:
        """May end in `TimeoutError`, `ProcessExpired` or, if never begun, `BrokenProcessPool`."""
        if self._pool and self._pool.active:
            return self._pool.schedule(work, [task], timeout=seconds)
        self.stop()
        spawn = multiprocessing.get_context("spawn")
        with uninterrupted():
            self._pool = ProcessPool(1, 0, settle_in, [self.niceness], spawn)
            return self._pool.schedule(work, [task], timeout=seconds)

    def stop(self) -> None:
        stop_all([self])


def stop_all(workers: Iterable[Worker]) -> None:
    """In the middle of whatever they do."""
    with uninterrupted():
        pools = []
        for worker in workers:
            if pool := worker._pool:
                worker._pool = None
                pool.stop()  # type: ignore[no-untyped-call]
                pools.append(pool)
        for pool in pools:
            pool.join()


def how_it_ended(error: ProcessExpired | BrokenProcessPool) -> str:
    if isinstance(error, BrokenProcessPool):
        return "before it could begin"
    return (
        f"by signal {-error.exitcode}"
        if error.exitcode < 0
        else f"with exit status {error.exitcode}"
    )


class ProcessMap:
    """A `Pool` on this machine."""

    def __init__(self, jobs: int) -> None:
        self.workers = [Worker() for _ in range(jobs)]

    def __call__(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], /
    ) -> Iterator[Result]:
        idle, left = self.workers.copy(), enumerate(tasks)
        busy: dict[Future[Result], Worker] = {}
        due: dict[Future[Result], Task] = {}  # in order
        try:
            while True:
                for future in [future for future in busy if future.done()]:
                    idle.append(busy.pop(future))
                    if isinstance(lost := future.exception(), ProcessExpired | BrokenProcessPool):
                        message = f"a worker process has ended {how_it_ended(lost)}"
                        raise WorkerLostError(message, due[future])
                has_room = idle and len(due) < (1 + TASKS_AHEAD) * len(self.workers)
                if has_room and (entry := next(left, None)):
                    worker = idle.pop()
                    future = worker.submit(work, entry[1])
                    busy[future], due[future] = worker, entry[1]
                elif not due:
                    return
                elif (first := next(iter(due))) in busy:
                    wait(busy, return_when=FIRST_COMPLETED)
                else:
                    del due[first]
                    yield first.result()
        finally:
            stop_all(busy.values())


@contextmanager
def worker_pool(jobs: int) -> Iterator[Pool]:
    """However the block ends, no worker is left."""
    use_one_thread()
    if jobs == 1:
        yield map
        return
    pool = ProcessMap(jobs)
    try:
        yield pool
    finally:
        stop_all(pool.workers)
