"""Speed on one core, in processor time: random play, the learning environment, and search.

python benchmarks/speed.py [--beside FOLDER] [--rounds N] [--size SHARE] [--only WORD]

FOLDER holds another version of the package: its `src`, or the `site-packages` that it is installed
in. The two take turns, so that the ratio holds on a noisy machine too.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from statistics import median

from fifthstrain import Game, Setup, make_bot
from fifthstrain.bots.play import decisions
from fifthstrain.bots.workers import use_one_thread
from fifthstrain.env import env

TABLES = {
    "base game of 4": Setup(team=4, challenges=(), box="base", events=()),
    "Bio-Terrorist": Setup(),
}


def random_play(setup, seeds):
    """A decision is to list the legal actions, pick one and play it. Forced ones do not count."""
    games, rng = [Game.new(setup, seed) for seed in seeds], random.Random(0)
    count, start = 0, time.process_time()
    for game in games:
        while game.outcome is None:
            legal = game.legal_actions()
            game.play(legal[int(rng.random() * len(legal))])
            count += len(legal) > 1
    return {"decisions": count / (time.process_time() - start)}


def environment(setup, seeds):
    """With observations, masks and resets."""
    table, rng = env(setup), random.Random(0)
    count, start = 0, time.process_time()
    for seed in seeds:
        table.reset(seed=seed)
        for _ in table.agent_iter():
            seen, _, is_over, _, _ = table.last()
            legal = seen["action_mask"].nonzero()[0]
            table.step(None if is_over else legal[int(rng.random() * len(legal))])
            count += not is_over
    return {"steps": count / (time.process_time() - start)}


def search(setup, seeds):
    """Whole games of the standard team, so views, knowledge and the spreader are paid for too."""
    turns, evaluations, start = 0, 0, time.process_time()
    for seed in seeds:
        game = Game.new(setup, seed)
        bots = {seat: make_bot("standard", seed) for seat in game.seats}
        bots["bt"] = make_bot("spreader", seed)
        for view, action in decisions(game, bots):
            game.play(action, view.seat)
        planner = bots["p1"]._bot.planner  # which all bots of a level share
        evaluations, planner.evaluations = evaluations + planner.evaluations, 0
        turns += view.scene.turn
    seconds = time.process_time() - start
    return {"evaluations": evaluations / seconds, "turns": turns / seconds}


GAMES = {random_play: 1000, environment: 50, search: 3}


class Version:
    """A process that measures the package in a folder, or else this one."""

    def __init__(self, folder=None):
        self.process = subprocess.Popen(
            [sys.executable, __file__, "--serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | ({"PYTHONPATH": folder} if folder else {}),
            text=True,
        )

    def measure(self, *question):
        print(json.dumps(question), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def serve():
    use_one_thread()
    for name, table, first, count in map(json.loads, sys.stdin):
        rates = globals()[name](TABLES[table], range(first, first + count))
        print(json.dumps(rates), flush=True)


def figures(unit, rounds):
    rates = [[version[unit] for version in each] for each in rounds]
    text = f"{median(each[0] for each in rates):,.0f} {unit}/s"
    if ratios := [each[0] / each[1] for each in rates if len(each) > 1]:
        text += f", {median(ratios):.2f} times the other ({min(ratios):.2f} to {max(ratios):.2f})"
    return text


def main(options):
    versions = [Version(), Version(options.beside)] if options.beside else [Version()]
    for name, games in ((each.__name__, games) for each, games in GAMES.items()):
        count = max(1, round(games * options.size))
        for table in TABLES if options.only in name else ():
            for version in versions:
                version.measure(name, table, 0, 1)  # loads what is loaded late
            rounds = [
                [version.measure(name, table, 1 + number * count, count) for version in versions]
                for number in range(options.rounds)
            ]
            for unit in rounds[0][0]:
                print(f"{name:12} {table:15} {figures(unit, rounds)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--beside")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--size", type=float, default=1, help="0.1 suits the interpreted engine")
    parser.add_argument("--only", default="", help="random, environment or search")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    serve() if options.serve else main(options)
