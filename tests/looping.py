"""An event loop for a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_in_new_loop(coroutine):
    """In a thread, since after any browser test Playwright's loop counts as running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
