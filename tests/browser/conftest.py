"""A real server on loopback and the system's Chromium, for the tests of every page."""

import json
import shutil

import pytest
from browser.hosting import build_site
from browser.player import DELIBERATE
from browser.rig import DESKTOP, PATIENCE, Server, need


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder for a `FileHost`."""
    need(shutil.which("npm"), "Node.js, to build the static site")
    return build_site(tmp_path_factory.mktemp("www"))


def pages(browser, server):
    """Opens pages, each in a browser profile of its own. An error in a console is a failure."""
    contexts, errors = [], []

    def note(message):
        # The browser itself reports each refused request and lost socket, which tests cause.
        expected = ("Failed to load resource", "WebSocket connection to")
        if message.type == "error" and not message.text.startswith(expected):
            errors.append(message.text)

    def open_page(
        screen=DESKTOP,
        locale="en",
        speed="instant",
        at=server,
        motion="reduce",
        hasty=False,
        stops="all",
    ):
        # Most tests are about what a pause offers, so they have every one.
        settings = [
            {"name": f"fifthstrain.{name}", "value": json.dumps(value)}
            for name, value in {"speed": speed, "stops": stops}.items()
            if value
        ]
        context = browser.new_context(
            base_url=at.url,
            locale=locale,
            reduced_motion=motion,
            storage_state={"origins": [{"origin": at.url, "localStorage": settings}]},
            **screen,
        )
        context.set_default_timeout(PATIENCE)
        if not hasty:
            context.add_init_script(DELIBERATE)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def new_page(browser, server):
    yield from pages(browser, server)


@pytest.fixture(scope="module")
def new_lasting_page(browser, server):
    """For many short tests: a new profile takes longer than such a test."""
    yield from pages(browser, server)


@pytest.fixture
def page(new_page):
    return new_page()
