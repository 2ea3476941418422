"""A progress bar on standard error."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def progress_bar(total: int, things: str = "Games") -> Iterator[Callable[[int], None]]:
    """Shown on a terminal only, so that logs stay clean."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # It too must give the cursor back.
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(things, total=total)
        yield lambda done: bar.update(task, completed=done)
