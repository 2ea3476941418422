"""Writes `tests/fixtures/8f0148a`, with that release installed; see the fixtures' README."""

import asyncio
import json
import tempfile
from functools import partial
from pathlib import Path

from browser.rig import PHONE, launch
from fifthstrain.pocket.backup import export_games
from fifthstrain.pocket.store import entry_of
from playing import play, position
from playwright.sync_api import sync_playwright
from pocket.tabs import FakeDatabase
from promises import samples
from promises.making import stored_tables, write_into
from promises.released import SECOND

from fifthstrain import Game, Setup
from fifthstrain.server.store import SqliteStore

BLUE, RED = "chicago essen london madrid paris", "beijing osaka seoul tokyo"
VACCINE = "event rapid-vaccine-deployment"
# Each vaccine runs out of linked cubes after two, while two more lie side by side elsewhere.
START = position(
    team=[
        {"role": "contingency-planner", "hand": [*BLUE.split(), "rapid-vaccine-deployment"]},
        {"role": "scientist", "hand": RED.split()},
    ],
    cubes={city: {"blue": 1} for city in ("paris", "essen", "san-francisco", "chicago")}
    | {city: {"red": 1} for city in ("tokyo", "osaka", "jakarta", "sydney")},
    terrorist={"status": "captured"},
    player_deck=["lima", "lagos", "cairo", "delhi", "miami", "bogota", "epidemic"],
)
FIRST = [f"cure blue {BLUE}", VACCINE, "remove paris blue", "remove essen blue"]
ONWARDS = ["store rapid-vaccine-deployment", "end"]
SECOND_VACCINE = [VACCINE, "remove tokyo red", "remove osaka red"]
CARDBOARD = {"cardboard": True, "roles": ["containment-specialist", "field-operative"]}
EVENINGS = {
    "cure-without-purple": ["enter miami p1", "cured purple", "enter bogota p1"],
    "out": ["add cairo purple", "cured purple", "remove cairo purple"],
    "won": [f"cured {colour}" for colour in ("purple", "blue", "yellow", "black", "red")],
    "lost": ["add cairo purple", "build-in lima", "raze atlanta", "lost outbreaks"],
}


write = partial(write_into, SECOND)


def both_vaccines():
    game = play(Game.from_position(START), *FIRST, *ONWARDS, *["continue"] * 3, "end")
    game.play(f"cure red {RED}")
    for text in SECOND_VACCINE:
        game.play(text, "p1")
    return play(game, "drive miami")


def make_records_and_positions():
    games = {
        "vaccine-midway": play(Game.from_position(START), *FIRST[:-1]),
        "vaccine-last": play(Game.from_position(START), *FIRST),
        "vaccine-twice": both_vaccines(),
    }
    for name, reports in EVENINGS.items():
        games[f"cardboard-{name}"] = play(Game.new(Setup(**CARDBOARD), 7), "start lima", *reports)
    epidemiologist = position(active="p2", team=[{"hand": ["lima"]}, {}])
    games["epidemiologist"] = play(Game.from_position(epidemiologist), "end", "continue")
    for name, game in games.items():
        write(f"records/{name}.json", game.record())
    write("positions.json", {name: game.position() for name, game in games.items()})


def play_on(client, game, moves=0, side="team", **query):
    query |= {"moves": moves, "side": side}
    host = client.visit(**client.call("POST /api/play-on", params=query, json=game.record()))
    host.do("configure", options={"pace": "instant", "countdown": 0})
    return host


def until_turn_of(host, seat):
    while (host.board["to_move"], host.board["phase"]) != (seat, "actions"):
        if host.game["pause"]:
            host.do("pass", turn=True)
        else:
            host.listen()


def lay_vaccine_tables(client):
    game, tables = Game.from_position(START), {}
    for name, texts in (("vaccine-midway", FIRST[:-1]), ("vaccine-last", FIRST)):
        tables[name] = [ada] = [play_on(client, game)]
        ada.play("p1", *texts)
    for name in ("vaccine-vote", "vaccine-conceded"):
        ada = play_on(client, game)
        ada.play("p1", *FIRST, *ONWARDS)
        until_turn_of(ada, "p2")
        ada.play("p2", f"cure red {RED}")
        ada.play("p1", *SECOND_VACCINE)
        ada.play("p2", "end")
        until_turn_of(ada, "p1")
        ada.do("propose", motion="take-back")
        bea = ada.invite("Bea")
        ada.do("stand", seat="p2")
        ada.do("assign", seat="p2", person=bea.id)
        tables[name] = [ada, bea]
        bea.play("p2", "drive miami", "end")
        until_turn_of(ada, "p1")
        bea.do("propose", motion="take-back" if name == "vaccine-vote" else "concede")
    ada.do("answer", question=bea.room["vote"]["id"], yes=True)
    record = client.call("GET /api/replays/SHARE/record", share=ada.room["share"])
    write("records/vaccine-conceded.json", record)
    while not client.call("GET /api/reviews/SHARE", share=ada.room["share"])["review"]["findings"]:
        pass

    tables["vaccine-retry"] = [play_on(client, both_vaccines(), 10, retry=0.1)]
    tables["vaccine-bots"] = [him] = [play_on(client, game, side="terrorist")]
    him.until(lambda: him.board["to_move"] == "bt")
    return tables


def lay_evenings(client):
    tables = {}
    for name, reports in EVENINGS.items():
        host = client.lay({"p1": "me", "p2": "me", "bt": "easy"}, setup=CARDBOARD, seed="7")
        until_turn_of(host, "p1")
        host.do("end-turn", epidemics=1, state=host.game["state"])
        until_turn_of(host, "p2")
        host.do("undo")
        host.play("p1", *reports)
        tables[f"cardboard-{name}"] = [host]
    return tables


def lay_tables(client):
    loser = client.lay({"p1": "me", "p2": "me", "bt": "easy"})
    client.call("POST /api/concede", json=loser.key)
    return {"with-a-result": [loser]} | lay_vaccine_tables(client) | lay_evenings(client)


def make_tables(scratch):
    with stored_tables(SECOND, scratch, lay_tables) as (server, keys):
        storage = make_browser_storage(server, keys)
    browser = {name.partition(".")[2]: json.loads(value) for name, value in storage.items()}
    write("site-export.json", asyncio.run(exported(scratch, keys.values(), browser)))


def make_browser_storage(server, keys):
    with sync_playwright() as playwright:
        page = launch(playwright).new_context(base_url=server.url, **PHONE).new_page()
        for key in keys.values():
            page.goto("/t/{table}#{token}".format_map(key))
            page.wait_for_selector("section.panel, .thumb")
        page.goto("/t/{table}".format_map(keys["cardboard-out"]))
        page.get_by_role("checkbox").first.tap()
        storage = page.evaluate("({ ...localStorage })")
    write("browser-storage.json", storage)
    return storage


async def exported(folder, keys, browser):
    store, database = SqliteStore(folder), FakeDatabase()
    for key in keys:
        database.entries[key["table"]] = entry_of(await store.read(key["table"]))
    await store.close()
    return (await export_games(database, json.dumps(browser).encode())).model_dump()


if __name__ == "__main__":
    (SECOND / "records").mkdir(parents=True)  # Fails rather than overwrite what was released.
    make_records_and_positions()
    results = SECOND / "results-plain.jsonl"
    write("summaries.json", {"plain": samples.simulate("plain", 3, "--results", results)})
    with tempfile.TemporaryDirectory() as folder:
        make_tables(Path(folder))
