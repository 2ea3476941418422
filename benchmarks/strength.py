"""How often the bots win, on seeds that neither training nor tuning has used.

python benchmarks/strength.py FOLDER [WORD]    (resumes from the folder; WORD picks some rows)
"""

import sys
from dataclasses import replace
from pathlib import Path

from fifthstrain import Setup
from fifthstrain.arena import summary
from fifthstrain.arena.match import Match
from fifthstrain.arena.simulation import simulate
from fifthstrain.bots.workers import all_cores, worker_pool

SEED = "strength"
TRIO = ("medic", "scientist", "researcher")
TABLES = {
    "trio": Match(Setup(team=3, challenges=(), roles=TRIO, events=()), SEED),
    "two": Match(Setup(team=2, epidemics=5, challenges=()), SEED),
    "four": Match(Setup(team=4, epidemics=5, challenges=()), SEED),
    "six": Match(Setup(team=4, epidemics=6, challenges=()), SEED),
}
ROWS = {
    **{f"standard-{name}": (match, 500) for name, match in TABLES.items()},
    **{
        f"expert-{name}": (replace(TABLES[name], team_bot="expert"), 300)
        for name in ("four", "six")
    },
}


def main(folder, word=""):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with worker_pool(all_cores()) as pool:
        for name, (match, games) in ROWS.items():
            if word in name:
                standings = simulate([match], games, pool, results=Path(folder, f"{name}.jsonl"))
                print(name, summary.rows(standings.tallies[0]), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
