"""Play with friends from the static site, through real relays on loopback.

`web/site/tests/line.test.ts` has the line's logic, and `tests/in_browser/` its secrets.
"""

import json
import shutil
import subprocess
import sys

import pytest
from browser.audit import overflowing, serious_violations
from browser.friends import Traffic, decisions, lay_for_friends, take_seat
from browser.hosting import ROOT, SCRIPT, FileHost, build_site
from browser.player import city, unfold, until, verb
from browser.relay import Relay, url_of
from browser.rig import PHONE, free_port, need
from browser.tapping import tap
from browser.test_games import check_ending
from browser.test_site import begin, new_profile  # noqa: F401 - a fixture
from playwright.sync_api import expect

USUAL_RELAYS = json.loads((ROOT / "web/site/friends/relays.json").read_text("utf-8"))
# It notes its address and fails, so that the usual relays are never really contacted.
NO_SOCKET = """window.wanted = [];
window.WebSocket = class {
  constructor(url) {
    wanted.push(url);
    setTimeout(() => this.onerror?.());
  }
  close() {}
}"""
NOTE_WAKE_LOCK = """navigator.wakeLock.request = async () => {
  window.isKeptAwake = true;
  return { release() {} };
}"""
A_WEEK_SLOW = "{ const { now } = Date; Date.now = () => now() - 7 * 86_400_000 }"


@pytest.fixture(scope="module")
def ports():
    return [free_port() for _ in range(3)]


@pytest.fixture(scope="module")
def site_with_own_relays(ports, tmp_path_factory):
    need(shutil.which("npm"), "Node.js, to build the static site")
    return build_site(tmp_path_factory.mktemp("www"), map(url_of, ports))


@pytest.fixture
def host(request):
    with FileHost(request.getfixturevalue(getattr(request, "param", "site_with_own_relays"))) as up:
        yield up


@pytest.fixture
def traffic():
    return Traffic()


@pytest.fixture
def device(new_profile, traffic):  # noqa: F811
    def open_page(url, script="", **options):
        page = traffic.watch(new_profile(**options).new_page())
        page.add_init_script(script)
        page.goto(url)
        return page

    return open_page


def test_three_browsers_play_through_a_relay_that_allows_60_events_a_minute(
    device, host, ports, traffic
):
    with Relay(ports[0], per_minute=60):
        ada = device(host.url, NOTE_WAKE_LOCK, offline_use=False)
        link = lay_for_friends(ada, seed="1")
        until(ada, "window.isKeptAwake")
        expect(ada.get_by_text("holds the whole game")).to_be_visible()
        host.asked.clear()
        ben = device(link, screen=PHONE, locale="de")
        expect(ben.get_by_role("heading", name="Tisch von Ada")).to_be_visible()
        files = [host.www / path[1:].partition("?")[0] for path, _ in host.asked]
        assert sum(file.stat().st_size for file in files) < 1_000_000
        assert serious_violations(ben) == overflowing(ben) == []
        eve = device(link, A_WEEK_SLOW, screen=PHONE)
        take_seat(ben, "Ben", "p2")
        take_seat(eve, "Eve", "bt")
        verb(ada, "deal").click()
        assert set(decisions(ada, ben, eve)) == {ada, ben, eve}
        assert check_ending(eve).record() == check_ending(ada).record()
        assert not any(path.endswith(".bin") for path, _ in host.asked)
        assert set(traffic.urls) == set(map(url_of, ports))

        for page in (eve, ada):
            verb(page, "rematch").click()
        expect(eve.locator(".bar")).to_contain_text("Choose the city where you start")
    ben.get_by_role("link", name="Startseite").click()
    unfold(ben)
    expect(ben.locator(".own-games")).to_contain_text("mit Ada und Eve")


def test_a_game_survives_bad_relays_and_a_reload_of_each_device(device, host, ports, traffic):
    with (
        Relay(ports[0]) as dying,
        Relay(ports[1], refuses=True) as refusing,
        Relay(ports[2], meddles=True),
    ):
        ada = device(host.url, offline_use=False)
        link = lay_for_friends(ada, seed="37")
        ben, eve = device(link), device(link)
        take_seat(ben, "Ben", "p2")
        take_seat(eve, "Eve", "bt")
        verb(ada, "deal").click()
        for number, _ in enumerate(decisions(ada, ben, eve)):
            if number == 1:
                dying.die()
            if number == 12:
                ada.goto("about:blank")
                for guest in (ben, eve):
                    guest.reload()
                    expect(city(guest, "atlanta")).to_be_visible()
                expect(eve.locator("[data-friends=waiting]")).to_contain_text("Ada")
                verb(eve, "menu").click(trial=True)
                ada.go_back()
        assert check_ending(ben).record() == check_ending(ada).record()
    # Each of the six page loads has tried it once.
    assert traffic.urls.count(refusing.url) == traffic.refusals.count("blocked") == 6


def test_beside_a_real_board_the_terrorist_gets_her_own_phone(device, host, ports):
    with Relay(ports[0]):
        ada = device(f"{host.url}?/cardboard", screen=PHONE, offline_use=False)
        for role in ("medic", "scientist"):
            verb(ada, role).click()
        ada.get_by_role("button", name="own phone").click()
        verb(ada, "lay").click()
        eve = device(ada.get_by_role("textbox", name="Invitation").input_value())
        take_seat(eve, "Eve", "bt")
        verb(ada, "deal").click()
        expect(eve.locator(".bar")).to_contain_text("Choose the city where you start")
        city(eve, "karachi").click()
        expect(eve.locator(".stops")).to_contain_text("Karachi")
        tap(ada, "end-0")
        verb(eve, "draw").wait_for()
        city(eve, "delhi").click()
        expect(eve.locator(".stops")).to_contain_text("Delhi")
        verb(eve, "infect-local").click()
        expect(ada.locator(".glance")).to_contain_text("Was in Delhi")


@pytest.mark.parametrize("host", ["site"], indirect=True)
def test_no_relay_is_wanted_before_an_invitation_and_without_one_a_device_is_shared(
    new_profile,  # noqa: F811
    host,
):
    profile = new_profile(PHONE, offline_use=False)
    profile.add_init_script(NO_SOCKET)
    page = profile.new_page()
    page.goto(host.url)
    policy = page.locator("meta[http-equiv]").get_attribute("content")
    assert f"connect-src 'self' {' '.join(USUAL_RELAYS)};" in policy
    begin(page)
    verb(page, "menu").click()
    verb(page, "people").click()
    expect(verb(page, "invite")).to_be_visible()
    page.go_back()
    page.go_back()
    verb(page, "friends").click()
    assert page.evaluate("wanted") == []
    verb(page, "lay").click()
    expect(page.locator("[data-friends=no-relay]")).to_be_visible()
    assert {url.rstrip("/") for url in page.evaluate("wanted")} == set(USUAL_RELAYS)
    verb(page, "one-device").click()
    expect(page.locator("dialog.curtain")).to_be_visible()


def test_the_owner_is_told_which_relays_will_do():
    need(shutil.which("npm"), "Node.js")
    with (
        Relay(free_port()) as good,
        Relay(free_port(), per_minute=6) as slow,
        Relay(free_port(), refuses=True) as refusing,
    ):
        urls = [good.url, slow.url, refusing.url, url_of(free_port())]
        said = subprocess.check_output([sys.executable, SCRIPT, "relays", *urls], encoding="utf-8")
    *verdicts, _, advice = said.splitlines()[-6:]
    assert [line.split()[0] for line in verdicts] == ["yes", "slow", "no", "no"]
    assert "members only" in verdicts[2]
    assert advice == f"scripts/site FOLDER --relay {good.url}"
