import os
from collections import Counter

import pytest
from browser.rig import PATIENCE, launch, need
from playwright.sync_api import expect, sync_playwright

# Our matrices are small, so further threads only spin, and take the other worker's core.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
# Without memory for tiles, Chromium lays a page out but fills in no pixels, which no test reads.
NO_PIXELS = "--force-gpu-mem-available-mb=1"
# A test leaves the site's Python before optimising its WebAssembly has paid off.
QUICK_COMPILER = "--js-flags=--liftoff-only"


def pytest_terminal_summary(terminalreporter):
    """One line for each reason, where pytest would print one for each test."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    for reason, count in reasons.most_common():
        terminalreporter.write_line(f"SKIPPED {count}: {reason}", yellow=True)


@pytest.fixture(scope="session")
def browser():
    """For all tests, since a thread can hold only one Playwright at a time."""
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        chromium = launch(playwright, NO_PIXELS, QUICK_COMPILER)
        need(chromium, "Chromium; THE PAGE WAS NOT TESTED")
        yield chromium
        chromium.close()
