"""What each scripted terrorist does in a game, and how often the standard team of 2 beats him.

python benchmarks/styles.py [GAMES]
"""

import sys
from collections import Counter
from functools import partial

from versions import play

from fifthstrain.arena.summary import share
from fifthstrain.bots.parameters.terrorist import STRENGTHS
from fifthstrain.bots.workers import all_cores, worker_pool
from fifthstrain.rules.board import PURPLE

COUNTS = ("put out", "sabotages", "shows himself", "purple outbreaks")


def count_game(terrorist, seed):
    game = play(None, "standard", terrorist, 2, seed)
    counts = Counter(won=game.outcome.winner == "team")
    for fact in game.view(None).facts:
        counts["put out"] += fact.kind == "out"
        counts["sabotages"] += fact.kind == "sabotage"
        is_local = fact.kind == "infect" and fact.cause == "infect-local"
        counts["shows himself"] += is_local or fact.kind in ("sabotage", "sighted")
        counts["purple outbreaks"] += fact.kind == "outbreak" and fact.colour == PURPLE
    return counts


def main(games):
    seeds = [f"styles {number}" for number in range(games)]
    print("| terrorist | the team wins |", " | ".join(COUNTS), "|")
    with worker_pool(all_cores()) as pool:
        for name in (f"{level}-{style}" for level in STRENGTHS for style in STRENGTHS[level]):
            total = sum(pool(partial(count_game, name), seeds), Counter())
            means = " | ".join(f"{total[count] / games:.2f}" for count in COUNTS)
            print(f"| `{name}` | {share(total['won'], games)} | {means} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
