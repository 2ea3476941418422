"""The static site's adapters: two tabs, failing storage and the stored form."""

import asyncio
import gc
import json
import subprocess
import sys
import weakref
from pathlib import Path

import pytest
from in_browser.tabs import reason, story
from looping import run_in_new_loop

from fifthstrain import Game
from fifthstrain.game.texts import catalogue
from fifthstrain.in_browser.home import serve
from fifthstrain.live import requests
from fifthstrain.live.routes import ROUTES
from fifthstrain.server import api

VERSION_1 = Path(__file__).parents[1] / "fixtures/games-1.json"


@story
async def test_a_move_is_stored_before_it_is_shown(browser):
    tab = await browser.tab()
    key = await tab.lay()
    stored_when_heard = []
    tab.say = tab.home.open(lambda _: stored_when_heard.append(str(browser.database.entries)))
    await tab.send(type="hello", **key)
    stored_when_heard.clear()
    await tab.play("drive miami")
    assert stored_when_heard
    assert all("drive miami" in stored for stored in stored_when_heard)


@pytest.mark.parametrize(
    ("failure", "key"),
    [("QuotaExceededError", "table.disk-full"), ("SecurityError", "table.store-failed")],
)
@story
async def test_a_move_that_cannot_be_stored_is_not_made(browser, failure, key):
    tab = await browser.tab()
    await tab.lay()
    browser.database.failure = failure
    assert reason(await tab.play("drive miami")) == key
    assert tab.city == "atlanta"
    browser.database.failure = None
    await tab.play("drive chicago")
    assert tab.city == "chicago"


@pytest.mark.parametrize("hears_others", [True, False], ids=["awake", "frozen"])
@story
async def test_a_game_goes_on_in_one_tab_alone(browser, hears_others):
    first, second = await browser.tab(hears_others=hears_others), await browser.tab()
    key = await first.lay()
    await second.sit(key)
    assert (first.heard[-1] is None) == hears_others
    await second.play("drive miami")
    assert reason(await first.play("drive chicago")) == "site.other-tab"
    assert "drive chicago" not in str(browser.database.entries)

    await first.sit(key)
    assert first.city == "miami"
    await first.play("drive bogota")
    await second.sit(key)
    assert second.city == "bogota"


@story
async def test_every_route_of_the_server_is_answered(browser):
    tab = await browser.tab()
    key = await tab.lay()
    await tab.play("drive miami")
    await tab.request("concede", key)
    (listed,) = (await tab.request("mine", {"keys": [key]}))["tables"]
    record = await tab.request(f"replays/{listed['share']}/record")
    replay = await tab.request("replays", record)
    assert len(replay["moves"]) == len(record["moves"])
    assert await tab.request(f"replays/{listed['share']}") == replay
    await tab.sit(await tab.request(f"play-on?moves={len(record['moves'])}&side=team", record))
    assert tab.game["table"] == Game.from_record(record).view("p1").to_json()["table"]
    assert reason(await tab.request("replays", b"[]")) == "table.invalid"
    review = await tab.request(f"reviews/{listed['share']}")
    assert review["review"]["length"] == (await tab.request("reviews", record))["review"]["length"]
    await tab.request("leave", key)
    assert (await tab.request("mine", {"keys": [key]}))["tables"] == []

    made_by_the_build, for_other_devices = {"info", "texts/{language}"}, {"qr", "open"}
    served = {route.path.removeprefix("/api/") for route in api.router.routes}
    assert served - set(ROUTES) == made_by_the_build | for_other_devices


@pytest.mark.parametrize(
    ("entry", "why"), [("{", "table.unreadable"), ('{"version": 2}', "site.newer-game")]
)
@story
async def test_an_entry_that_cannot_be_read_is_kept_with_its_key(browser, entry, why):
    key = await (await browser.tab()).lay()
    browser.database.entries[key["table"]] = entry
    tab = await browser.tab()
    await tab.sit(key)
    assert reason(tab.heard[0]) == why
    assert (await tab.request("mine", {"keys": [key]}))["tables"] == []
    assert (await tab.request("export", {}))["tables"] == [entry]


@pytest.mark.parametrize("way", ["database", "file"])
@story
async def test_version_1_of_the_stored_form_opens(browser, way):
    tab, file = await browser.tab(), json.loads(VERSION_1.read_text("utf-8"))
    if way == "file":
        assert (await tab.request("import", file))["added"] == 2
    else:
        browser.database.entries = {json.loads(entry)["id"]: entry for entry in file["tables"]}
    keys = [{"table": table, "token": token} for table, token in file["browser"]["tokens"].items()]
    listed = (await tab.request("mine", {"keys": keys}))["tables"]
    assert sorted(table["stage"] for table in listed) == ["over", "playing"]
    await tab.sit(keys[0])
    assert tab.city == "miami"
    assert (await tab.play("drive bogota"))["type"] == "done"


def test_the_tables_and_their_light_jobs_need_nothing_that_the_site_lacks():
    absent = [
        "numpy",
        "segno",
        "rich",
        "typer",
        "threadpoolctl",
        "multiprocessing",
        "fifthstrain.server",
    ]
    program = f"""
import sys
sys.modules.update(dict.fromkeys({absent}))
import json
from fifthstrain import Game, Setup, make_bot
from fifthstrain.live.replays import WatchRecord
from fifthstrain.in_browser import home, workers
from fifthstrain.bots import levels
for name in filter(levels.is_scripted, levels.BUILT_IN):
    game, bots = Game.new(Setup(), seed=1), {{"bt": make_bot(name, 1)}}
    while seat := game.to_move:
        game.play(bots.setdefault(seat, make_bot("random", 1)).choose(game.view(seat)))
WatchRecord(json.dumps(game.record()).encode()).run()
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_each_text_that_the_site_rewords_exists():
    reworded = [key for key in catalogue("en", "site") if key.startswith("site.for.")]
    assert reworded
    assert {key.removeprefix("site.for.") for key in reworded} <= set(requests.texts("en"))


def test_a_tabs_tables_outlast_the_garbage_collector():
    async def main():
        homes = []
        serving = weakref.ref(asyncio.create_task(serve(None, None, None, homes.append)))
        await asyncio.sleep(0)
        gc.collect()
        return serving() is not None

    assert run_in_new_loop(main())


@story
async def test_a_game_that_its_device_deletes_is_gone_although_a_guest_sits_there(browser):
    tab = await browser.tab()
    key = await tab.request("tables", {"seats": {"p1": "me"}})
    await tab.sit({"table": key["table"]})
    await tab.send(type="join", name="Ben")
    await tab.send(type="sit", seat="p2")
    await tab.request("leave", key)
    assert browser.database.entries == {}
