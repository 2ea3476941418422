"""Live tables need no server, database or process."""

import json
import random
import subprocess
import sys
from dataclasses import fields

from live.memory import Home

from fifthstrain import Game, View
from fifthstrain.live import requests


async def play_out(page, rng):
    clock = page.home.clock
    while page.room["stage"] == "playing":
        game = page.game
        choices = game["choices"].get(game["table"]["to_move"])
        if game["consent"]:
            await page.do("answer", question=game["consent"]["id"], yes=True)
        elif game["pause"]:
            await page.do("pass", turn=True)
        elif choices and game["table"]["phase"] not in ("infect", "intensify", "epidemic"):
            await page.play(rng.choice(choices["legal"])["text"])
        await clock.run_for(1)


def test_a_whole_game_is_played_stored_and_watched_in_memory():
    home = Home()

    async def evening():
        seats = {"p1": "me", "p2": "easy", "bt": "easy"}
        key = await home.ask("tables", seats=seats, seed="1")
        page = await home.visit(**key)
        await page.do("say", text="Good luck")
        await play_out(page, random.Random(1))
        (listed,) = (await home.ask("mine", keys=[key]))["tables"]
        assert listed["outcome"] == page.room["outcome"]
        assert home.clock.time() - 5 < listed["played_at"] <= home.clock.time()
        record = await requests.shared_record(home.registry, page.room["share"])
        return page, json.loads(record), json.loads(await requests.watch(home.registry, record))

    page, record, replay = home.run(evening)
    assert page.facts == Game.from_record(record).view("p1").to_json()["facts"]
    assert len(replay["moves"]) == len(record["moves"]) > 30
    assert replay["outcome"] == record["outcome"]

    carried = {type(getattr(job, part.name)) for job in home.workers.jobs for part in fields(job)}
    assert carried == {str, bytes, list, tuple, View}

    restarted = Home(home.store)
    again = restarted.run(lambda: restarted.visit(page.table, page.token))
    assert (again.game, again.facts, again.chat) == (page.game, page.facts, page.chat)


def test_live_tables_import_where_there_is_no_server():
    """The import contract sees our own code. This also sees what libraries bring along."""
    absent = ["fastapi", "multiprocessing", "sqlite3", "starlette", "uvicorn"]
    program = f"""
import sys
sys.modules.update(dict.fromkeys({absent}))
import fifthstrain.live.connection, fifthstrain.live.requests
"""
    subprocess.run([sys.executable, "-c", program], check=True)
