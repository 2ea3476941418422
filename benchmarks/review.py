"""Does the review find a wasted turn, spare the expert, and come in time?

python benchmarks/review.py FOLDER planted|expert [GAMES]    (resumes from the folder)
"""

import json
import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev

from fifthstrain import Game, Setup, make_bot
from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.reviews import reviewer_of, stages
from fifthstrain.arena.summary import share
from fifthstrain.bots.levels import weights_hash
from fifthstrain.bots.play import bot_seed, decisions
from fifthstrain.bots.workers import all_cores, worker_pool
from fifthstrain.rules.state import ACTIONS

SETUPS = [Setup(), Setup(team=4, epidemics=5, challenges=()), Setup(team=3), Setup(challenges=())]
LAST_PLANTED = 10


def play(seed, setup, team, terrorist, wasted=None):
    """In the turn `wasted` the team ends its actions at once. Also says whether it came to that."""
    game, is_planted = Game.new(setup, seed), False
    bots = {s: make_bot(terrorist if s == "bt" else team, bot_seed(seed, s)) for s in game.seats}
    for view, action in decisions(game, bots):
        if view.scene.turn == wasted and view.scene.phase == ACTIONS:
            game.play("end")
            is_planted = True
        else:
            game.play(action, view.seat)
    return game, is_planted


def reviewed(game, terrorist):
    start, curve = time.process_time(), None
    for made in stages(reviewer_of(game, Bots(terrorist=terrorist), conceded=False)):
        if curve is None and len(made["curve"]) > made["length"]:
            curve = time.process_time() - start
    turns = [
        {key: t[key] for key in ("number", "seat", "cost", "luck", "verdict")}
        for t in made["turns"]
    ]
    return {"turns": turns, "curve": curve, "whole": time.process_time() - start}


def planted(number):
    """Among the turns of `easy` bots, which make mistakes of their own, and of `standard` ones."""
    seed, team = f"review planted {number}", ("easy", "standard")[number // len(SETUPS) % 2]
    is_planted, rng = False, Random(seed)
    while not is_planted:
        wasted = rng.randint(1, LAST_PLANTED)
        game, is_planted = play(seed, SETUPS[number % len(SETUPS)], team, "easy", wasted)
    return {"team": team, "wasted": wasted} | reviewed(game, "easy")


def expert(number):
    terrorist = ("expert", "standard")[number // len(SETUPS) % 2]
    game, _ = play(f"review expert {number}", SETUPS[number % len(SETUPS)], "expert", terrorist)
    return {"terrorist": terrorist} | reviewed(game, terrorist)


def turns_of(games, side):
    return [
        t for game in games for t in game["turns"] if (t["seat"] == "bt") == (side == "terrorist")
    ]


def place_of_wasted(game):
    turns = turns_of([game], "team")
    cost = next(turn["cost"] for turn in turns if turn["number"] == game["wasted"])
    return sum(turn["cost"] >= cost for turn in turns)


def tell_verdicts(name, turns):
    mistakes, finds = (sum(t["verdict"] == kind for t in turns) for kind in ("mistake", "find"))
    cost = fmean(turn["cost"] for turn in turns)
    print(f"{name}: {len(turns)} turns, mean cost {cost:.2%}, {finds} finds, {mistakes} mistakes,")
    print(f"  which is {share(mistakes, len(turns))}")


def report(task, games):
    if task == "planted":
        for teams in ["easy"], ["standard"], ["easy", "standard"]:
            places = [place_of_wasted(game) for game in games if game["team"] in teams]
            first, top = (share(sum(p <= most for p in places), len(places)) for most in (1, 3))
            print(f"{teams}, {len(places)} games: the costliest {first}, among three {top}")
    else:
        tell_verdicts("the expert team", turns_of(games, "team"))
        for name in ("expert", "standard"):
            own = [game for game in games if game["terrorist"] == name]
            tell_verdicts(f"the {name} terrorist", turns_of(own, "terrorist"))
    luck = [turn["luck"] for turn in turns_of(games, "team")]
    print(f"luck a turn: {fmean(luck):.2%} ± {1.96 * stdev(luck) / len(luck) ** 0.5:.2%}")
    for part in ("curve", "whole"):
        times = [game[part] for game in games]
        print(f"{part}: median {median(times):.2f} s, longest {max(times):.2f} s")


def main(folder, task, count=80):
    Path(folder).mkdir(parents=True, exist_ok=True)
    files = [Path(folder, f"{task}-{weights_hash()}-{n}.json") for n in range(int(count))]
    missing = [number for number, file in enumerate(files) if not file.exists()]
    with worker_pool(all_cores()) as pool:
        results = pool({"planted": planted, "expert": expert}[task], missing)
        for number, result in zip(missing, results, strict=True):
            files[number].write_text(json.dumps(result))
    report(task, [json.loads(file.read_text()) for file in files])


if __name__ == "__main__":
    main(*sys.argv[1:])
