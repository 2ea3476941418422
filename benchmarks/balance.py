"""How often a standard team wins at each kind of table. Rewrites the set-up page's figures.

python benchmarks/balance.py FOLDER [GAMES]    (the folder keeps the results, so that it resumes)
"""

import json
import sys
from pathlib import Path

from fifthstrain import Setup
from fifthstrain.arena.balance import measured
from fifthstrain.arena.match import Match
from fifthstrain.arena.simulation import simulate
from fifthstrain.arena.summary import describe_table, share
from fifthstrain.bots.workers import all_cores, worker_pool
from fifthstrain.rules.state import HOUSE_RULE_IDS

FIGURES = Path(__file__).parents[1] / "src/fifthstrain/arena/balance.json"
STRAIN = "virulent-strain"
TABLES = [
    *[("standard", Setup(team=team, epidemics=level)) for team in (2, 3, 4) for level in (4, 5, 6)],
    ("standard", Setup(epidemics=7)),
    *[("standard", Setup(house_rules=[rule])) for rule in HOUSE_RULE_IDS],
    ("standard", Setup(house_rules=HOUSE_RULE_IDS)),
    *[
        (bot, Setup(team=team, epidemics=level))
        for bot in ("gentle", "easy")
        for team, level in ((2, 4), (2, 5), (3, 4))
    ],
    *[(bot, Setup()) for bot in ("random", "spreader", "expert")],
    *[(bot, Setup(challenges=["bio-terrorist", STRAIN])) for bot in ("easy", "standard")],
    *[(None, Setup(challenges=(), epidemics=level)) for level in (4, 5, 6)],
    *[(None, Setup(challenges=(), team=4, epidemics=level)) for level in (4, 5)],
    *[(None, Setup(challenges=names)) for names in ([STRAIN], ["mutation"], [STRAIN, "mutation"])],
    ("expert", Setup(team=3)),
]


def main(folder, games):
    folder.mkdir(parents=True, exist_ok=True)
    cells = []
    with worker_pool(all_cores()) as pool:
        for number, (terrorist, setup) in enumerate(TABLES):
            match = Match(setup, "balance", "standard", terrorist or "standard")
            standings = simulate([match], games, pool, results=folder / f"{number}.jsonl")
            wins = standings.tallies[0].wins["team"]
            print(f"{describe_table(match)}; {terrorist}: {share(wins, games)}", flush=True)
            table = {
                key: setup.to_json()[key]
                for key in ("team", "epidemics", "challenges", "house_rules")
            }
            cells.append(table | {"terrorist_bot": terrorist, "wins": wins, "games": games})
    FIGURES.write_text("[\n" + ",\n".join(f"  {json.dumps(cell)}" for cell in cells) + "\n]\n")
    measured()[:] = cells  # so that a check in this process need not wait for an install


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 200)
