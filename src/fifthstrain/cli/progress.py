"""A progress bar on standard error."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

STOPS = (signal.SIGINT, signal.SIGTERM)


def stop_on_signals() -> None:
    """The first unwinds, which gives the cursor back. A second must not break into that."""

    def unwind(*_: object) -> None:
        for number in STOPS:
            signal.signal(number, lambda *_: os._exit(130))
        raise KeyboardInterrupt

    for number in STOPS:
        signal.signal(number, unwind)


@contextmanager
def progress_bar(total: int, things: str = "Games") -> Iterator[Callable[[int], None]]:
    """Shown on a terminal only, so that logs stay clean."""
    stop_on_signals()
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(things, total=total)
        yield lambda done: bar.update(task, completed=done)
