"""Looks for the cheap trick that beats the standard team of 2 most often.

python benchmarks/tricks.py [TRICKS] [SEED]

Random tricks play a few games each, and the better half twice as many, until one is left. Its
figure is flattered by that choice: add it to `TRICKS`, and measure it with `versions.py`.
"""

import sys
from collections import Counter
from functools import partial
from random import Random

from fifthstrain import Game, Setup, make_bot
from fifthstrain.bots.play import decisions
from fifthstrain.bots.workers import all_cores, worker_pool
from fifthstrain.training.tricks import Trick, Trickster, random_trick

TRICKS = {
    "miser": Trick(spares="held", held=-2.0),
    "graveyard": Trick(spares="unspent", spent=2.0),
    # The best that this script has found. Only the second was sought against the shipped weights.
    "sower": Trick(
        spares="held",
        greedy_from=9,
        distance=0.83,
        held=-2.34,
        purple=-2.41,
        discarded=0.23,
        links=-0.35,
        whim=1.35,
    ),
    "prowler": Trick(
        spares="held",
        drives_first=True,
        distance=0.85,
        spent=2.66,
        held=-0.91,
        purple=-3.56,
        discarded=-0.49,
        links=-0.27,
        station=-0.28,
        whim=2.64,
    ),
}
FIRST_GAMES = 8


def his_wins(seeds, trick):
    wins = 0
    for seed in seeds:
        game = Game.new(Setup(), seed)
        bots = dict.fromkeys(game.seats, make_bot("standard")) | {"bt": Trickster(trick, seed)}
        for view, action in decisions(game, bots):
            game.play(action, view.seat)
        wins += game.outcome.winner == "terrorist"
    return wins


def main(count=64, seed="tricks"):
    rng, wins, played = Random(seed), Counter(), 0
    tricks = [random_trick(rng) for _ in range(int(count))]
    with worker_pool(all_cores()) as pool:
        while len(tricks) > 1:
            seeds = [f"{seed} {game}" for game in range(played, 2 * played or FIRST_GAMES)]
            wins.update(dict(zip(tricks, pool(partial(his_wins, seeds), tricks), strict=True)))
            played += len(seeds)
            tricks = sorted(tricks, key=wins.get, reverse=True)[: len(tricks) // 2]
            print(f"{wins[tricks[0]]} of {played} games:", tricks[0], flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
