"""A pool of workers on many machines, by way of Dask."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from fifthstrain.bots.workers import Pool, in_order, use_one_thread
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.extras import require

PATIENCE = 10  # seconds


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    """The scheduler gives a lost worker's games to the others."""
    distributed: Any = require("distributed", "cluster")
    try:
        client = distributed.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InvalidInput(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        client.register_worker_callbacks(use_one_thread)
        threads = sum(client.nthreads().values())
        yield in_order(partial(client.submit, pure=False), 4 * max(threads, 8))
