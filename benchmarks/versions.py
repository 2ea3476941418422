"""Today's standard team of 2 against the expert terrorist of today and of another version.

python benchmarks/versions.py FOLDER [GAMES]    (the folder holds the other `fifthstrain`)
"""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import cache, partial
from statistics import fmean, stdev

from fifthstrain import Game, Setup, make_bot
from fifthstrain.arena.summary import share
from fifthstrain.bots.play import bot_seed, decisions
from fifthstrain.bots.workers import all_cores, worker_pool


class Guest:
    """The other version's bots, in a process that keeps a copy of the game."""

    def __init__(self, folder):
        self.process = subprocess.Popen(
            [sys.executable, __file__, "--guest"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": folder, "OPENBLAS_NUM_THREADS": "1"},
            text=True,
        )

    def tell(self, *message):
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def choose(self, view):
        self.tell("choose", view.seat)
        return json.loads(self.process.stdout.readline())


guest_from = cache(Guest)


def be_guest():
    for line in sys.stdin:
        match json.loads(line):
            case "new", seed, names:
                game, bots = Game.new(Setup(), seed), bots_for(names, seed)
            case "play", action, seat:
                game.play(action, seat)
            case "choose", seat:
                action = bots[seat].choose(game.view(seat))
                print(json.dumps(action and str(action)), flush=True)


def bots_for(names, seed):
    return {seat: make_bot(name, bot_seed(seed, seat)) for seat, name in names.items()}


def play(terrorist, folder, guests, seed):
    """A game of the standard team of 2, in which the other version plays the seats `guests`."""
    game, guest = Game.new(Setup(), seed), guest_from(folder)
    names = dict.fromkeys(game.seats, "standard") | {"bt": terrorist}
    guest.tell("new", seed, {seat: names[seat] for seat in guests})
    for view, action in decisions(game, bots_for(names, seed) | dict.fromkeys(guests, guest)):
        game.play(action, view.seat)
        guest.tell("play", str(action), view.seat)
    return game


def winner(folder, guests, seed):
    return play("expert", folder, guests, seed).outcome.winner


def main(folder, games=500):
    seeds = [f"versions {number}" for number in range(int(games))]
    his_wins = []
    with worker_pool(all_cores()) as pool:
        for name, guests in ("that version's", ["bt"]), ("today's", []):
            winners = list(pool(partial(winner, folder, guests), seeds))
            his_wins.append([each == "terrorist" for each in winners])
            shares = {side: share(wins, len(seeds)) for side, wins in Counter(winners).items()}
            print(name, shares, flush=True)
    gains = [100 * (new - old) for old, new in zip(*his_wins, strict=True)]
    doubt = 1.96 * stdev(gains) / len(gains) ** 0.5
    print(f"Seed by seed, today's wins {fmean(gains):+.1f} ± {doubt:.1f} points")


if __name__ == "__main__":
    be_guest() if sys.argv[1] == "--guest" else main(*sys.argv[1:])
