import pytest
from browser.rig import PATIENCE, launch, need
from playwright.sync_api import expect, sync_playwright


def pytest_collection_modifyitems(items):
    """A browser on a busy machine can miss a moment. The summary names each second try."""
    for item in items:
        if "browser" in item.fixturenames or "engine" in item.fixturenames:
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="session")
def browser():
    """For all tests, since a thread can hold only one Playwright at a time."""
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        need(chromium, "Chromium, which is not on the PATH")
        yield chromium
        chromium.close()
