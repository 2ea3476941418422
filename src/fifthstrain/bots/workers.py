"""Processes for bots to play in."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Protocol, TypeVar

from threadpoolctl import threadpool_limits

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_ON_WINDOWS = 61  # It cannot wait for more pipes at once.
TASKS_AHEAD = 4  # for each worker, of the result that is due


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


class WorkerLostError(ChildProcessError):
    """A task has ended the process that worked on it."""

    def __init__(self, message: str, task: object) -> None:
        super().__init__(message)
        self.task = task


def serve(pipe: Connection) -> None:
    """A worker's life. Ctrl+C is its parent's business, and it does not outlive its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
    use_one_thread()
    with suppress(EOFError, ConnectionError):
        while True:
            work, task = pipe.recv()
            try:
                pipe.send((work(task), None))
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                pipe.send((None, error))


def exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A process that is started meanwhile inherits this, so it is deaf from its first moment."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class Workers:
    """A `Pool` with a pipe to each process, so that any can be killed at any moment.

    A `ProcessPoolExecutor` can hang then, and does not say which task a dead worker had.
    """

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self.processes: dict[Any, BaseProcess] = {}  # by pipe

    def __call__(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], /
    ) -> Iterator[Result]:
        numbered, due = enumerate(tasks), 0
        busy: dict[Any, tuple[int, Task]] = {}
        done: dict[int, tuple[Result, Exception | None]] = {}
        try:
            while True:
                has_room = len(busy) < self.jobs and len(done) < TASKS_AHEAD * self.jobs
                if has_room and (entry := next(numbered, None)):
                    pipe = next(iter(self.processes.keys() - busy), None) or self.start()
                    busy[pipe] = entry
                    with suppress(ConnectionError):  # Reading from a dead worker will say so.
                        pipe.send((work, entry[1]))
                elif due in done:
                    result, error = done.pop(due)
                    if error:
                        raise error
                    due += 1
                    yield result
                elif busy:
                    for pipe in wait(list(busy)):
                        done[busy[pipe][0]] = self.receive(pipe, busy[pipe][1])
                        del busy[pipe]
                else:
                    return
        finally:
            self.stop(list(busy))

    def start(self) -> Any:
        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe()
        with uninterrupted(), theirs:
            process = spawn.Process(target=serve, args=[theirs])
            process.start()
            self.processes[ours] = process
        return ours

    def receive(self, pipe: Any, task: object) -> Any:
        try:
            return pipe.recv()
        except (EOFError, ConnectionError):
            (process := self.processes[pipe]).join(1)
            status = process.exitcode or 0
            how = f"by signal {-status}" if status < 0 else f"with exit status {status}"
            raise WorkerLostError(f"a worker process has ended {how}", task) from None

    def stop(self, pipes: list[Any]) -> None:
        with uninterrupted():
            for pipe in self.processes.keys() & pipes:
                (process := self.processes.pop(pipe)).kill()
                process.join()
                pipe.close()


@contextmanager
def worker_pool(jobs: int) -> Iterator[Pool]:
    """For the main thread. However the block ends, no worker is left."""
    use_one_thread()
    if jobs == 1:
        yield map
        return
    workers = Workers(min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs)
    try:
        yield workers
    finally:
        workers.stop(list(workers.processes))
