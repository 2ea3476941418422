"""The static site in Chromium, from a plain file server and under a sub-path."""

import json
import subprocess
import sys

import pytest
from browser import samples_of_play
from browser.audit import overflowing, serious_violations, small_targets
from browser.hosting import PATIENCE_FOR_PYTHON, ROOT, FileHost, build_next_version
from browser.player import DELIBERATE, Player, city, unfold, verb
from browser.rig import DESKTOP, PHONE, launch_profile
from browser.site_workers import RELEASE, WATCH_WORKERS, run_there
from browser.test_companion import checklist, tap
from browser.test_games import check_ending
from playwright.sync_api import expect

AT_ONCE = """try { localStorage["fifthstrain-site.speed"] ??= '"instant"' } catch {}"""
READY = "[data-offline=ready]"
FILL_DATABASE = """() => {
  window.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""
# As WebKit does once its network process has gone, until the next reload.
DROP_DATABASE = """() => {
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  };
}"""
AS_CHROME_111 = """{
  const { supports } = CSS;
  CSS.supports = (what) => !what.includes("animation-composition") && supports(what);
}"""
DELETE_FILES = """async (pattern) => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const file of await cache.keys()) if (file.url.match(pattern)) await cache.delete(file);
  }
}"""


@pytest.fixture
def host(site):
    with FileHost(site) as running:
        yield running


@pytest.fixture
def new_profile(browser, host):
    """Given a folder, a browser of its own. Errors, and asking any other host, are failures."""
    contexts, faults = [], []

    def note(message):
        expected = ("Failed to load resource", "WebSocket connection to 'ws://127.0.0.1:")
        if message.type == "error" and not message.text.startswith(expected):
            faults.append(message.text)

    def check(request):
        if not request.url.startswith((host.url, "blob:", "data:")):
            faults.append(request.url)

    def open_profile(screen=DESKTOP, folder=None, locale="en", offline_use=True, **more):
        options = screen | {"locale": locale, "reduced_motion": "reduce"} | more
        if folder:
            context = launch_profile(browser.browser_type, folder, **options)
        else:
            context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_FOR_PYTHON)
        context.add_init_script(DELIBERATE + AT_ONCE)
        if not offline_use:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.on("weberror", lambda event: faults.append(event.error.stack))
        context.on("console", note)
        context.on("request", check)
        return context

    yield open_profile
    for context in contexts:
        context.close()
    assert faults == []


def visit(profile, url):
    page = profile.new_page()
    page.goto(url)
    return page


def begin(page):
    verb(page, "play-team").click()
    page.wait_for_selector(".city.lit")


def drive(page, name):
    assert Player(page).situation() == "actions"
    left = page.locator(".pips").text_content()
    page.locator(f".city.lit[data-city={name}]").click()
    expect(page.locator(".pips")).not_to_have_text(left)


def to_start(page):
    verb(page, "menu").click()
    page.get_by_role("dialog").get_by_role("link").click()


def test_a_whole_game_its_replay_and_a_move_to_another_browser(new_profile, host, tmp_path):
    page = visit(new_profile(), host.url)
    page.evaluate("void (navigator.storage.persist = () => (window.askedToPersist = true))")
    begin(page)
    assert page.evaluate("askedToPersist")
    verb(page, "menu").click()
    verb(page, "people").click()
    expect(verb(page, "invite")).to_be_visible()
    page.keyboard.press("Escape")
    Player(page).play_to_the_end()
    check_ending(page)
    page.locator("dialog a.primary").click()
    page.reload()
    page.wait_for_selector(".review-curve")

    page.get_by_role("link", name="Fifth Strain").first.click()
    unfold(page)
    with page.expect_download() as download:
        verb(page, "export").click()
    download.value.save_as(file := tmp_path / "games.json")
    standing = page.locator(".own-games b").text_content()
    page.close()

    page = visit(new_profile(PHONE), host.url)
    unfold(page)
    expect(verb(page, "export")).to_be_visible()  # Results and settings outlive the games.
    chooser = page.locator(".site-device input")
    chooser.set_input_files(ROOT / "web/package.json")
    page.wait_for_selector(".toast:has-text('not a whole file')")
    chooser.set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("One game was added")
    expect(page.locator(".own-games b")).to_have_text(standing)
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="of 1 game won")).to_be_visible()
    assert serious_violations(page) + small_targets(page) + overflowing(page) == []
    assert [path for path, status in host.asked if status >= 400] == []


def test_nobody_waits_for_python_and_it_plays_the_native_games(new_profile, host):
    profile = new_profile(PHONE, offline_use=False)
    profile.add_init_script(WATCH_WORKERS + "if (location.host) sessionStorage.held ??= 'bots'")
    page = visit(profile, host.url)
    begin(page)
    verb(page, "hint").click()
    verb(page, "take-hint").click()
    expect(page.locator(".advice li").first).to_be_visible()
    expect(page.locator(".thinking")).to_be_visible()
    page.evaluate(RELEASE)
    page.locator(".thinking").wait_for(state="detached")
    expect(page.locator(".advice li").first).to_be_visible()

    there = run_there(page, samples_of_play, "samples()")
    assert json.loads(there) == json.loads(samples_of_play.samples())

    verb(page, "hint").click()
    drive(page, "miami")
    left = page.locator(".pips").text_content()
    page.evaluate("sessionStorage.held = 'tables'")
    page.reload()
    expect(page.locator("[inert] .pips")).to_have_text(left)
    page.evaluate(RELEASE)
    drive(page, "bogota")


def test_after_one_visit_and_a_restart_it_all_works_in_flight_mode(new_profile, host, tmp_path):
    profile = new_profile(PHONE, tmp_path)
    page = visit(profile, host.url)
    page.wait_for_selector(READY)
    page.locator("a[href$='/cardboard']").click()
    for name in ("medic", "scientist", "lay"):
        verb(page, name).tap()
    checklist(page)
    tap(page, "chicago")
    evening = page.url
    devtools = profile.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    downloads = [path for path, status in host.asked if status == 200 and path.endswith(".bin")]
    assert len(downloads) == len(set(downloads)) == 4
    devtools.send("Network.clearBrowserCache")
    profile.close()
    host.stop()

    page = visit(new_profile(PHONE, tmp_path, offline=True), evening)
    checklist(page)
    tap(page, "los-angeles")  # This lies next to Chicago, but not to Atlanta.
    tap(page, "end-0")
    assert len(page.workers) == 1, "the companion needs no second Python"

    page.goto(f"{host.url}?/aid")
    page.get_by_label("Language").select_option("de")
    expect(page.get_by_role("heading", level=1)).to_have_text("Spielhilfe")
    page.goto(host.url)
    verb(page, "play-terrorist").click()
    player = Player(page)
    while (situation := player.situation()) != "actions":
        player.respond(situation)
    assert len(page.workers) == 2, "the team's bots have had a turn"


def test_an_update_waits_for_the_start_page_and_keeps_the_game(new_profile, host, tmp_path):
    profile = new_profile()
    page = visit(profile, host.url)
    page.wait_for_selector(READY)
    neighbour = f"fifthstrain {host.url}next-door/ 1"
    page.evaluate("(name) => void caches.open(name)", neighbour)
    begin(page)
    drive(page, "miami")

    host.www = build_next_version(tmp_path, "Play as team", "Play anew")
    host.asked.clear()
    other = visit(profile, host.url)
    verb(other, "update").click()
    assert not any("libraries" in path for path, _ in host.asked), "only changes are fetched"
    # The host no longer has the files that these need.
    page.reload()
    drive(page, "bogota")
    verb(page, "hint").click()
    verb(page, "take-hint").click()
    verb(page, "second").wait_for()
    expect(verb(other, "play-team")).to_contain_text("Play as team")

    other.close()
    to_start(page)
    expect(verb(page, "play-team")).to_contain_text("Play anew")
    assert page.evaluate("caches.keys()")[:-1] == [neighbour]
    with page.expect_event("load"):  # As a page does that was loading during the change.
        page.evaluate("void fetch('assets/main-OF-THE-OLD-VERSION.js')")
    page.get_by_role("link", name="Resume").click()
    drive(page, "lima")


def test_a_second_tab_takes_the_game_over_even_if_its_key_was_lost(new_profile, host):
    profile = new_profile(offline_use=False)
    first = visit(profile, host.url)
    begin(first)
    drive(first, "miami")
    first.evaluate("localStorage.clear()")

    second = visit(profile, first.url)
    drive(second, "bogota")
    expect(first.get_by_role("heading")).to_contain_text("opened in another tab")
    verb(first, "retry").click()
    drive(first, "lima")
    expect(second.get_by_role("heading")).to_contain_text("opened in another tab")


def test_full_storage_refuses_the_move_and_a_dropped_one_loses_none(new_profile, host):
    profile = new_profile(offline_use=False)
    page = visit(profile, host.url)
    begin(page)
    page.evaluate(FILL_DATABASE)
    city(page, "miami").click()
    expect(page.locator(".toast")).to_contain_text("The browser's storage is full")
    page.evaluate("void (IDBObjectStore.prototype.put = put)")
    drive(page, "chicago")  # This does not lie next to Miami.

    page.evaluate(DROP_DATABASE)
    drive(page, "los-angeles")
    page.reload()
    drive(page, "sydney")


def test_a_deleted_cache_heals_online_and_is_owned_up_to_offline(new_profile, host):
    profile = new_profile()
    page = visit(profile, host.url)
    page.wait_for_selector(READY)
    begin(page)
    drive(page, "miami")
    game = page.url

    to_start(page)
    host.stop()
    devtools = profile.new_cdp_session(page)
    devtools.send("Network.clearBrowserCache")
    page.evaluate(DELETE_FILES, "libraries|wasm")
    page.wait_for_selector("[data-offline=lost]")
    host.start()
    page.wait_for_selector(READY)

    host.stop()
    devtools.send("Network.clearBrowserCache")
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    page.goto(game)
    expect(page.get_by_role("alert")).to_contain_text("Go online")
    host.start()
    page.evaluate("void setTimeout(dispatchEvent, 0, new Event('online'))")
    page.wait_for_selector(".city.lit")
    drive(page, "bogota")
    to_start(page)
    page.wait_for_selector(READY)


def test_a_broken_download_is_named_and_the_aid_needs_none(new_profile, host):
    host.cut_off = "libraries"
    page = visit(new_profile(), host.url)
    expect(page.locator(".site-trouble")).to_contain_text("did not arrive whole")
    page.wait_for_selector("[data-offline=failed]")
    unfold(page)
    page.get_by_role("link", name="Play aid").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Play aid")

    host.cut_off = None
    page.go_back()
    verb(page, "reload").click()
    page.wait_for_selector(READY)
    begin(page)


@pytest.mark.parametrize(
    ("defect", "words"),
    [
        ("delete window.DecompressionStream", "Dieser Browser ist zu alt"),
        (AS_CHROME_111, "mindestens Chrome 112"),
        ("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }", "nichts speich"),
    ],
    ids=["too old", "too old for Pyodide", "forbidden storage"],
)
def test_a_browser_that_cannot_play_is_told_why(new_profile, host, defect, words):
    profile = new_profile(locale="de", offline_use=False)
    profile.add_init_script(defect)
    expect(visit(profile, host.url).get_by_role("alert").first).to_contain_text(words)


def test_the_site_is_small_even_from_a_host_that_does_not_compress(site):
    assert sum(file.stat().st_size for file in site.rglob("*")) < 13_500_000


def test_the_script_spares_a_folder_that_holds_other_things(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    script = [sys.executable, ROOT / "scripts/project.py", "site", tmp_path]
    assert "holds other things" in subprocess.run(script, capture_output=True, text=True).stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
