"""Writes `tests/fixtures/0.1.0`, with that release installed; see the fixtures' README."""

import random
import shutil
import tempfile
from functools import partial
from pathlib import Path

from browser.rig import DESKTOP, Server, launch
from playwright.sync_api import sync_playwright
from promises import samples
from promises.client import DEAL, OPTIONS, client_of
from promises.making import stored_tables, write_into
from promises.released import FOLDER, fixture
from promises.tour import tour

from fifthstrain import Game, Setup

SETUPS = {
    "cooperative": Setup(team=5, epidemics=7, challenges=(), box="base"),
    "mutation": Setup(team=3, epidemics=5, challenges=("mutation", "virulent-strain")),
    "house-rules": Setup(
        team=4,
        roles=("field-operative", None, "contingency-planner", "archivist"),
        events=("forecast", "remote-treatment", "commercial-travel-ban", "special-orders"),
        house_rules=(
            "give-only",
            "move-station-anytime",
            "one-cube-per-chain",
            "infect-after-epidemic",
        ),
        closed_hands=True,
    ),
}


write = partial(write_into, FOLDER)


def play_at_random(game, rng):
    while game.outcome is None:
        yield game
        game.play(rng.choice(game.legal_actions()))
    yield game


def make_records_and_positions():
    for name, setup in SETUPS.items():
        *_, game = play_at_random(Game.new(setup, name), random.Random(1))
        write(f"records/{name}.json", game.record())
    positions = {}
    for seed in range(60):
        for game in play_at_random(Game.new(SETUPS["house-rules"], seed), random.Random(seed)):
            position = game.position()
            entry = {"position": position, "legal": samples.legal_actions(game)}
            positions.setdefault(position["phase"], entry)
    write("positions.json", positions)
    game = Game.from_position(positions["forecast"]["position"])
    for _ in range(9):
        game.play(game.legal_actions()[-1])
    write("records/unfinished-from-a-position.json", game.record())


def make_results(scratch):
    summaries = {}
    for run in samples.RUNS:
        files = ["--results", FOLDER / f"results-{run}.jsonl", "--records", scratch / run]
        summaries[run] = samples.simulate(run, 3, *files)
    write("summaries.json", summaries)
    shutil.copy(scratch / "plain/game-000001.json", FOLDER / "records/arena.json")


def lay_tables(client):
    """For each kind of table, its people. Each table waits for the first of them, or is over."""
    host = client.lay({"p1": "me", "p3": "expert"}, setup={"team": 3, "epidemics": 5})
    tables = {"lobby": [host, host.invite("Zoë 🎲", "bt")]}
    host.do("say", text="<b>Grüße</b> & welcome")

    for name in ("running", "conceded"):
        ada = client.lay({"p1": "me"}, **DEAL)
        tables[name] = bea, _, cy = [ada.invite("Bea", "p2"), ada, ada.invite("Cy", "bt")]
        ada.do("start")
        ada.do("prefer", stops="epidemics")
        cy.play("bt", "start seoul")
        ada.play("p1", "end")
        ada.do("propose", motion="take-back")
        for voter in (bea, cy):
            voter.do("answer", question=ada.room["vote"]["id"], yes=True)
        ada.play("p1", "drive miami", "drive washington p2")
    client.call("POST /api/concede", json=cy.key)
    write("records/conceded.json", record_of(client, ada))

    quick = OPTIONS | {"countdown": 0}
    for name, turns in (("against-bots", 3), ("finished", 99)):
        seats = {"p1": "easy", "p2": "standard", "bt": "me"}
        tables[name] = [him] = [client.lay(seats, seed=name, options=quick)]
        while True:
            him.until(lambda him=him: him.board["to_move"] in ("bt", None))
            is_hidden = him.board["terrorist"]["city"] and not him.board["terrorist"]["spotted"]
            if him.room["stage"] == "over" or (him.board["turn"] >= turns and is_hidden):
                break
            legal = [action["text"] for action in him.game["choices"]["bt"]["legal"]]
            liked = [text for text in legal if text.startswith(("escape", "infect", "start sy"))]
            him.play("bt", (liked or legal)[0])
    write("records/table.json", record_of(client, him))

    pupil = client.visit(**client.call("POST /api/guides", json={"guide": "team"}))
    pupil.play("p1", "drive cairo", "treat black")
    return tables | {"guided": [pupil]}


def record_of(client, visitor):
    visitor.until(lambda: visitor.room["share"])
    return client.call("GET /api/replays/SHARE/record", share=visitor.room["share"])


def make_database(scratch):
    with stored_tables(FOLDER, scratch, lay_tables) as (server, keys):
        make_browser_storage(server, keys)


def make_browser_storage(server, keys):
    """Every setting is changed from its default, by clicking."""
    with sync_playwright() as playwright:
        context = launch(playwright).new_context(
            base_url=server.url, permissions=["notifications"], **DESKTOP
        )
        page = context.new_page()
        page.set_default_timeout(10_000)
        for name, key in keys.items():
            page.goto("/t/{table}#{token}".format_map(key))
            page.wait_for_selector("section.panel")
            if name in ("against-bots", "guided"):
                page.locator(".hunt [role=switch]").click()
        page.locator("[data-verb=menu]").click()
        page.get_by_role("button", name="Fast").first.click()
        page.locator("dialog [role=switch]").nth(0).click()
        page.locator("dialog [role=switch]").nth(1).click()
        page.goto("/aid")
        page.locator(".aid-options summary").click()
        page.get_by_role("button", name="Mutation").click()
        page.goto("/new")
        page.locator("[autocomplete=nickname]").fill("Zoë")
        page.get_by_label("Language").select_option("de")
        page.wait_for_selector("html[lang=de]")
        write("browser-storage.json", page.evaluate("({ ...localStorage })"))


def make_answers(scratch):
    with Server(scratch) as server, client_of(server) as client:
        answers = {
            "server": sorted(tour(client)),
            "views": sorted(samples.shapes_of_views(fixture("records/arena.json"))),
            "environment": samples.environment(),
        }
    write("answers.json", answers)


if __name__ == "__main__":
    (FOLDER / "records").mkdir(parents=True)  # Fails rather than overwrite what was released.
    make_records_and_positions()
    for make in (make_results, make_database, make_answers):
        with tempfile.TemporaryDirectory() as folder:
            make(Path(folder))
