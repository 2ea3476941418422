"""How often a `standard` bot wins at each step of the ladders of `web/src/results/ladder.ts`.

python benchmarks/ladder.py FOLDER [GAMES]    (the folder keeps the results, so that it resumes)
"""

import sys
from pathlib import Path

from fifthstrain import Setup
from fifthstrain.arena.match import Match
from fifthstrain.arena.simulation import simulate
from fifthstrain.arena.summary import share
from fifthstrain.bots.workers import all_cores, worker_pool

LADDERS = {
    "team": [("gentle", 4), ("easy", 4), ("standard", 4), ("standard", 5), ("expert", 5)],
    "terrorist": [("easy", 5), ("easy", 4), ("standard", 4), ("expert", 4)],
}


def main(folder, games=200):
    folder.mkdir(parents=True, exist_ok=True)
    with worker_pool(all_cores()) as pool:
        for side, steps in LADDERS.items():
            for opponent, epidemics in steps:
                bots = ("standard", opponent) if side == "team" else (opponent, "standard")
                match = Match(Setup(epidemics=epidemics), "ladder", *bots)
                count = games // 2 if match.team_bot == "expert" else games
                results = folder / f"{'-'.join(bots)}-{epidemics}.jsonl"
                wins = simulate([match], count, pool, results=results).tallies[0].wins[side]
                print(f"| {side} | `{opponent}` | {epidemics} | {share(wins, count)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
