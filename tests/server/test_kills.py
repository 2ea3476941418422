import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from server.harness import Site
from server.process import in_process
from websockets.exceptions import ConnectionClosed

from fifthstrain import Game, Setup

KILLS = 50
SEATINGS = [
    {"p1": "me", "p2": "me", "bt": "random"},
    {"p1": "random", "p2": "random", "bt": "me"},
    {"p1": "random", "p2": "me", "bt": "random"},
]


def play_until_killed(guest, seed):
    with suppress(ConnectionClosed):
        guest.play_out(random.Random(seed))


def check_cards(guest, seed):
    """The stored game is the one that its seed and its moves give without any restart."""
    record, game = guest.record(), Game.new(Setup(), seed)
    for move in record["moves"]:
        game.play(move["action"], move["seat"])
    assert game.record()["moves"] == record["moves"]


def test_killing_the_server_loses_no_move_and_deals_no_other_card(tmp_path, rng):
    games = [None] * len(SEATINGS)
    interrupted = 0
    for life in range(KILLS + 1):
        with in_process(tmp_path) as (process, port), closing(Site(port)) as site:
            for place, seats in enumerate(SEATINGS):
                if games[place]:
                    before, seed = games[place]
                    guest = site.visit(before.table, before.token)
                    assert guest.game["state"] >= before.game["state"]
                    assert guest.facts[: len(before.facts)] == before.facts
                    games[place] = guest, seed
                    if guest.room["stage"] == "playing":
                        interrupted += 1
                        continue
                    check_cards(guest, seed)
                games[place] = site.table(seats, seed=f"{life} {place}"), f"{life} {place}"
            if life == KILLS:
                for guest, seed in games:
                    guest.play_out(rng)
                    check_cards(guest, seed)
                break
            with ThreadPoolExecutor(len(games)) as threads:
                players = [threads.submit(play_until_killed, guest, life) for guest, _ in games]
                time.sleep(rng.uniform(0.01, 0.08))
                process.kill()
            for player in players:
                player.result()
    assert interrupted > KILLS
