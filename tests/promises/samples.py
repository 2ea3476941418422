"""Uses of the library and the command line whose results release 0.1.0 has fixed."""

import hashlib
import json
import random
import subprocess
import sys
from pathlib import Path

from promises.released import shape

from fifthstrain import Game, Setup
from fifthstrain.env import SECTIONS, STEP_NAMES, env
from fifthstrain.knowledge import Knowledge

ROOT = Path(__file__).parents[2]
RUNS = {
    "plain": "--seed 1 --team-bot easy --terrorist-bot spreader",
    "compared": "--seed two --team-bot random --terrorist-bot easy --compare-terrorist-bot random "
    "--team 3 --epidemics 5 --challenges bio-terrorist,virulent-strain --box base "
    "--roles medic,scientist,researcher --events none --house-rules give-only --closed-hands",
}


def command(*words):
    words = [sys.executable, "-m", "fifthstrain", *map(str, words)]
    return subprocess.run(words, capture_output=True, encoding="utf-8", cwd=ROOT)


def output(*words):
    done = command(*words)
    assert done.returncode == 0, done.stderr
    return done.stdout


def simulate(run, games, *flags):
    words = ["--json", "--jobs", 1, "--games", games, *RUNS[run].split(), *flags]
    return json.loads(output("simulate", *words))


def legal_actions(game):
    return {seat: sorted(map(str, game.legal_actions(seat))) for seat in game.seats}


def shapes_of_views(record):
    game, found = Game.from_record(record), set()
    for seat in (None, *game.seats):
        view = game.view(seat)
        found |= shape(view.to_json(), "view") | shape(Knowledge(view).summary(), "knowledge")
    return found


def environment():
    """A trained agent depends on the meaning of each step and each number that it observes."""
    table, rng = (
        env(Setup(team=3, challenges=("bio-terrorist", "virulent-strain"))),
        random.Random(1),
    )
    table.reset(seed=7)
    digests = {name: hashlib.sha256() for name in (*SECTIONS, "action_mask")}
    for _ in table.agent_iter():
        seen, _, is_over, _, _ = table.last()
        for name, section in SECTIONS.items():
            digests[name].update(bytes(round(240 * float(x)) for x in seen["observation"][section]))
        digests["action_mask"].update(seen["action_mask"].tobytes())
        steps = seen["action_mask"].nonzero()[0]
        table.step(None if is_over else steps[int(rng.random() * len(steps))])
    return {
        "steps": list(STEP_NAMES),
        "sections": {name: [section.start, section.stop] for name, section in SECTIONS.items()},
        "seen": {name: digest.hexdigest()[:16] for name, digest in digests.items()},
    }
