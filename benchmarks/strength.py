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

SEED = "fresh"
TRIO = ("medic", "scientist", "researcher")
TABLES = {
    # The expert was changed after a look at this table's lost games of SEED.
    "trio": Match(Setup(team=3, challenges=(), roles=TRIO, events=()), "unseen"),
    "two": Match(Setup(team=2, epidemics=5, challenges=()), SEED),
    "four": Match(Setup(team=4, epidemics=5, challenges=()), SEED),
    "six": Match(Setup(team=4, epidemics=6, challenges=()), SEED),
    "spreader": Match(Setup(), SEED, terrorist_bot="spreader"),
}
SPREADER = TABLES["spreader"]
ROWS = {
    **{f"standard-{name}": ([TABLES[name]], 500) for name in ("trio", "two", "four", "six")},
    "standard-spreader-and-mastermind": (
        [SPREADER, replace(SPREADER, terrorist_bot="expert")],
        500,
    ),
    **{
        f"expert-{name}": ([replace(match, team_bot="expert")], 500 if name == "four" else 200)
        for name, match in TABLES.items()
    },
}


def main(folder, word=""):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with worker_pool(all_cores()) as pool:
        for name, (matches, games) in ROWS.items():
            if word in name:
                standings = simulate(matches, games, pool, results=Path(folder, f"{name}.jsonl"))
                for tally in standings.tallies:
                    print(name, summary.rows(tally), flush=True)
                if len(matches) > 1:
                    print(summary.verdict(standings), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
