"""Today's bots against those of another version, at the default table.

python benchmarks/versions.py FOLDER TEAM TERRORIST [GAMES] [SEATS] [SEED]

The folder holds the other `fifthstrain`. `old:expert` is its bot, and `expert` today's. A terrorist
may also be one of `tricks.py`. Several names with commas between them play the same seeds.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import cache, partial
from itertools import product

from fifthstrain import Game, IllegalAction, Setup, make_bot
from fifthstrain.arena.summary import share
from fifthstrain.bots.play import bot_seed, decisions
from fifthstrain.bots.workers import all_cores, worker_pool
from fifthstrain.rules.state import REMOVING

OLD = "old:"
LOST = "lost"


class Guest:
    """The other version's bots, in a process that keeps a copy of the game.

    Should its rules refuse a move, it plays the rest of that game from positions.
    """

    def __init__(self, folder):
        self.process = subprocess.Popen(
            [sys.executable, __file__, "--guest"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": folder, "OPENBLAS_NUM_THREADS": "1"},
            text=True,
        )

    def tell(self, *message):
        print(json.dumps(message), file=self.process.stdin, flush=message[0] == "choose")

    def choose(self, view):
        if (action := self.ask(view.seat, None)) == LOST:
            action = self.ask(view.seat, self.game.position())
        return action

    def ask(self, seat, position):
        self.tell("choose", seat, position)
        return json.loads(self.process.stdout.readline())


guest_from = cache(Guest)


def be_guest():
    for line in sys.stdin:
        match json.loads(line):
            case "new", seats, seed, names:
                game = Game.new(Setup(team=seats), seed)
                bots = {seat: make_bot(name, bot_seed(seed, seat)) for seat, name in names.items()}
            case "play", action, seat if game:
                try:
                    game.play(action, seat)
                except IllegalAction:
                    game = None
            case "choose", seat, position:
                now = Game.from_position(position, 0) if position else game
                action = bots[seat].choose(now.view(seat)) if now else LOST
                print(json.dumps(action and str(action)), flush=True)


def todays_bot(name, seed):
    from tricks import TRICKS, Trickster  # The other version may lack what these need.

    return Trickster(TRICKS[name], str(seed)) if name in TRICKS else make_bot(name, seed)


def play(folder, team, terrorist, seats, seed):
    game = Game.new(Setup(team=seats), seed)
    names = dict.fromkeys(game.seats, team) | {"bt": terrorist}
    old = {seat: name.removeprefix(OLD) for seat, name in names.items() if name.startswith(OLD)}
    if guest := old and guest_from(folder):
        guest.game = game
        guest.tell("new", seats, seed, old)
    bots = {
        seat: guest if seat in old else todays_bot(name, bot_seed(seed, seat))
        for seat, name in names.items()
    }
    for view, action in decisions(game, bots):
        if view.scene.phase == REMOVING and str(action) not in map(str, view.legal_actions):
            game.play("done")  # By the other version's rules, the vaccine has ended by itself.
            continue
        game.play(action, view.seat)
        if guest:
            guest.tell("play", str(action), view.seat)
    return game


def count_game(*arguments):
    game = play(*arguments)
    kinds = Counter(fact.kind for fact in game.view(None).facts)
    return Counter({game.outcome.winner: 1, "out": kinds["out"], "captures": kinds["capture"]})


def main(folder, teams, terrorists, games=500, seats=2, seed="versions"):
    seeds = [f"{seed} {number}" for number in range(int(games))]
    print("| team | terrorist | the team wins | he wins | he is put out | captures a game |")
    with worker_pool(all_cores()) as pool:
        for team, terrorist in product(teams.split(","), terrorists.split(",")):
            count = partial(count_game, folder, team, terrorist, int(seats))
            total = sum(pool(count, seeds), Counter())
            shares = [share(total[key], len(seeds)) for key in ("team", "terrorist", "out")]
            captures = f"{total['captures'] / len(seeds):.1f}"
            print("|", " | ".join([team, terrorist, *shares, captures]), "|", flush=True)


if __name__ == "__main__":
    be_guest() if sys.argv[1] == "--guest" else main(*sys.argv[1:])
