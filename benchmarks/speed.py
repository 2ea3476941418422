"""Speed on one core, in processor time: random play, the learning environment, and search.

python benchmarks/speed.py [--profile]
"""

import cProfile
import random
import statistics
import sys
import time

from fifthstrain import Game, Setup, make_bot
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.play import decisions
from fifthstrain.bots.workers import use_one_thread
from fifthstrain.env import env

BASE_GAME = Setup(team=4, challenges=(), box="base", events=())


def random_play(setup):
    """A decision is to list the legal actions, pick one and play it. Forced ones do not count."""
    games, dice = [Game.new(setup, seed) for seed in range(2000)], random.Random(0)
    count, start = 0, time.process_time()
    for game in games:
        while game.outcome is None:
            legal = game.legal_actions()
            game.play(legal[int(dice.random() * len(legal))])
            count += len(legal) > 1
    return {"decisions": count / (time.process_time() - start)}


def environment(setup):
    """With observations, masks and resets."""
    table, dice = env(setup), random.Random(0)
    count, start = 0, time.process_time()
    for seed in range(150):
        table.reset(seed=seed)
        for _ in table.agent_iter():
            seen, _, is_over, _, _ = table.last()
            legal = seen["action_mask"].nonzero()[0]
            table.step(None if is_over else legal[int(dice.random() * len(legal))])
            count += not is_over
    return {"steps": count / (time.process_time() - start)}


def search(setup):
    """Whole games of the standard team, so views and knowledge are paid for too."""
    planner = planner_for("standard")
    planner.actions = planner.evaluations = 0
    start = time.process_time()
    for seed in range(5):
        game = Game.new(setup, seed)
        bots = {seat: make_bot("standard", seed) for seat in game.seats}
        for view, action in decisions(game, bots):
            game.play(action, view.seat)
    seconds = time.process_time() - start
    return {"actions": planner.actions / seconds, "evaluations": planner.evaluations / seconds}


def main():
    use_one_thread()
    for measure in (random_play, environment, search):
        for name, setup in (("base game of 4", BASE_GAME), ("Bio-Terrorist", Setup())):
            runs = [measure(setup) for _ in range(3)]
            medians = {unit: statistics.median(run[unit] for run in runs) for unit in runs[0]}
            figures = ", ".join(f"{rate:,.0f} {unit}/s" for unit, rate in medians.items())
            print(f"{measure.__name__:12} {name:15} {figures}", flush=True)


if __name__ == "__main__":
    if "--profile" in sys.argv:
        cProfile.run("main()", sort="tottime")
    else:
        main()
