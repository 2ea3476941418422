"""Firefox and WebKit: a few turns, a guide and a replay from a server, and a move on the site."""

import pytest
from browser.engines import ENGINES, Window
from browser.hosting import FileHost
from browser.test_guide import POINTED_AT
from selenium.webdriver import Keys

from fifthstrain.game.texts import catalogue

LAY_TABLE = """async () => {
  const seats = { p1: "me", p2: "me", bt: "easy" };
  const options = { pace: "instant", countdown: 0 };
  const body = JSON.stringify({ seats, options, seed: "1", setup: { events: [] } });
  return (await fetch("/api/tables", { method: "POST", body })).json();
}"""
AT_ONCE = """(prefix) => !localStorage.setItem(prefix + ".speed", '"instant"')"""


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    with ENGINES[request.param]() as driver:
        driver.set_window_size(1400, 950)
        yield Window(driver)


@pytest.fixture
def window(engine, server):
    engine.visit(f"{server.url}/healthz")
    engine.until(AT_ONCE, "fifthstrain")
    yield engine
    assert engine.errors == []


def drive_to_miami(window):
    assert window.situation() == "actions"
    window.find(".city.lit[data-city=miami] .plate").click()
    window.shows(".log", "Miami")
    window.shows(".pips", "3 actions left")


def test_a_few_turns(window, server):
    key = window.until(LAY_TABLE)
    window.visit(f"{server.url}/t/{key['table']}#{key['token']}")
    drive_to_miami(window)
    turns = 0
    while turns < 3:
        situation = window.situation()
        if situation == "question":
            window.find(".answers button").click()
        else:
            window.press({"actions": "end", "pause": "continue"}[situation])
        turns += situation == "actions"
    window.situation()
    window.shows(".log", "Turn 3")


def test_a_guide_and_its_replay(window, server):
    window.visit(server.url)
    window.press("guide-terrorist")
    for _ in range(40):
        if (control := window.until(POINTED_AT)).get_attribute("href"):
            break
        control.click()
    window.shows(".bar", "The terrorist wins")

    window.visit(server.url)
    window.press("unfold")
    window.find(".own-games a[href*='/r/']").click()
    window.find(".replay-moments")
    window.find(".replay input[type=range]").send_keys(Keys.END)
    window.shows(".replay-caption", catalogue("en", "replay")["replay.end.terrorist"])


def test_the_static_site_plays_from_what_it_has_stored(engine, site):
    """Python starts in a page that the service worker took over, for a hint, and in a new page."""
    with FileHost(site) as host:
        engine.visit(host.url)
        engine.until(AT_ONCE, "fifthstrain-site")
        engine.until("() => !!navigator.serviceWorker.controller")
        host.asked.clear()
        engine.press("play-team")
        assert engine.situation() == "actions"
        engine.find(".city.lit[data-city=miami] .plate").click()
        engine.shows(".log", "Miami")
        assert engine.situation() == "actions"
        engine.press("hint")
        engine.press("take-hint")
        engine.find("[data-verb=second]")
        assert engine.errors == []
        game = engine.driver.current_url
        engine.driver.get("about:blank")  # A refresh would go past the service worker in Firefox.
        engine.visit(game)
        assert engine.situation() == "actions"
        assert [path for path, _ in host.asked if "/assets/" in path] == []
