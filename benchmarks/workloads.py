"""What `speed.py` times.

A workload takes a seed and prepares a function. If that returns a whole number, it has done so many
units of work, and otherwise one.
"""

import json
import pickle
import random
import subprocess
import sys
from functools import cache, partial
from itertools import chain, count, cycle, islice, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from fifthstrain import Game, IllegalAction, Setup, make_bot
from fifthstrain.bots.play import decisions
from fifthstrain.knowledge import Knowledge

WORKLOADS = {}
TABLES = {
    "base game of 4": Setup(team=4, challenges=(), box="base", events=()),
    "Bio-Terrorist": Setup(),
}
MOVES = {"move 10": 10, "move 250": 250}
FOLDER = TemporaryDirectory()


def workload(name, inputs=None, peer=None):
    """With `inputs` it is a row for each, and gets that input before the seed."""

    def add(prepare):
        if inputs is None:
            WORKLOADS[name] = prepare, peer
        for label, given in (inputs or {}).items():
            WORKLOADS[f"{name}: {label}"] = partial(prepare, given), peer
        return prepare

    return add


def play_out(setup, seed, team, terrorist, turns=100):
    game = Game.new(setup, seed)
    bots = {seat: make_bot(terrorist if seat == "bt" else team, seed) for seat in game.seats}
    for view, action in decisions(game, bots):
        if view.scene.turn > turns:
            break
        game.play(action, view.seat)
    return game


@cache
def long_game(seed):
    games = (play_out(Setup(team=3), f"{seed}/{number}", "easy", "easy") for number in count())
    return next(game for game in games if game.move_count > max(MOVES.values()))


def game_at(moves, seed):
    return long_game(seed).rewound(moves)


def pick(rng, choices):
    return choices[int(rng.random() * len(choices))]


def there_and_back(thing):
    return pickle.loads(pickle.dumps(thing))


# The library


@workload("Random play, a decision", TABLES)
def random_play(setup, seed):
    """List the legal actions, pick one and play it. Forced ones cost time, and do not count."""
    deals = (Game.new(setup, f"{seed}/{number}") for number in count())
    games, rng = chain(list(islice(deals, 5000)), deals), random.Random(0)  # Dealing is not timed.

    def work():
        decided = 0
        for game in islice(games, 100):
            while game.outcome is None:
                legal = game.legal_actions()
                game.play(legal[int(rng.random() * len(legal))])
                decided += len(legal) > 1
        return decided

    return work


@workload("Game.new", TABLES)
def new_game(setup, seed):
    return lambda: Game.new(setup, seed)


@workload("Game.play, a text")
def play_texts(seed):
    record = long_game(seed).record()

    def work():
        game = Game.from_position(record["opening"])
        for move in record["moves"]:
            game.play(move["action"], move["seat"])
        return len(record["moves"])

    return work


@workload("Game.play, refused", {"illegal": "escape lima", "misspelt": "drive Tokjo"})
def refusal(text, seed):
    game = game_at(10, seed)

    def work():
        try:
            game.play(text)
        except IllegalAction as error:
            return str(error)

    return work


def of_game(name, use, make=lambda game: game):
    """A row for an early and a late moment of a game."""
    workload(name, MOVES)(lambda moves, seed: partial(use, make(game_at(moves, seed))))


def team_view(game):
    return game.view("p1")


def team_knowledge(game):
    return Knowledge(game.view("p1"))


of_game("Game.copy", Game.copy)
of_game("Game.position", Game.position)
of_game("Game.from_position", Game.from_position, Game.position)
of_game("Game.record", Game.record)
of_game("Game.from_record", Game.from_record, Game.record)
of_game("Pickling a game and back", there_and_back)
of_game("Game.view", team_view)
of_game("View.to_json", lambda view: view.to_json(), team_view)
of_game("Pickling a view and back", there_and_back, team_view)
of_game("A view as text", str, team_view)
of_game("A view as SVG", lambda view: view._repr_svg_(), team_view)
of_game("Knowledge, from nothing", Knowledge, team_view)
of_game("Knowledge.summary", Knowledge.summary, team_knowledge)
of_game("Knowledge.sample", lambda knowledge: knowledge.sample(1), team_knowledge)


@workload("Undo on cardboard", {"20 reports": 20, "2,000 reports": 2000})
def undo(reports, seed):
    """What a table does for it: the game goes back, and what the team knows follows."""
    game, rng = (
        Game.new(Setup(cardboard=True, roles=["medic", "scientist"]), seed),
        random.Random(0),
    )
    game.play("start lima")
    while game.move_count < reports:
        game.play(pick(rng, [a for a in game.legal_actions() if str(a).startswith("enter")]))
    knowledge = team_knowledge(game)

    def work():
        knowledge.follow(game.view("p1"))
        knowledge.follow(game.rewound(reports - 1).view("p1"))

    return work


# Bots and analysis


@workload("A team's turn against spreader", {name: name for name in ("easy", "standard", "expert")})
def team_turn(name, seed):
    """The first 8 of a game, with views, knowledge and the spreader's answers."""
    numbers = count()

    def work():
        game = play_out(Setup(), f"{seed}/{next(numbers)}", name, "spreader", turns=8)
        return min(8, game.view(None).scene.turn)

    return work


@workload("A terrorist's turn", {name: name for name in ("standard", "expert")})
def terrorist_turn(name, seed):
    """From each start of his turn in one game."""
    whole = long_game(seed)
    moments = [whole.rewound(moves) for moves in range(1, whole.move_count)]
    starts = [game for before, game in pairwise(moments) if before.to_move != game.to_move == "bt"]

    def work():
        bot = make_bot(name, seed)
        for game in map(Game.copy, starts):
            while game.to_move == "bt":
                game.play(bot.choose(game.view("bt")))
        return len(starts)

    return work


@workload("analysis.chance", MOVES)
def chance(moves, seed):
    from fifthstrain import analysis

    return partial(analysis.chance, team_view(game_at(moves, seed)))


@workload("analysis.analyse", MOVES)
def analyse(moves, seed):
    from fifthstrain import analysis

    games = (game_at(earlier, seed) for earlier in range(moves, 0, -1))
    game = next(game for game in games if game.position()["actions_left"] >= 4)
    return partial(analysis.analyse, game.view(game.to_move))


# The environments


@workload("PettingZoo, a step", TABLES)
def pettingzoo_step(setup, seed):
    """With observations, masks and resets, as all steps here."""
    from fifthstrain.env import env

    table, rng, numbers = env(setup), random.Random(0), count()

    def work():
        steps = 0
        table.reset(seed=f"{seed}/{next(numbers)}")
        for _ in table.agent_iter():
            seen, _, is_over, _, _ = table.last()
            table.step(None if is_over else pick(rng, seen["action_mask"].nonzero()[0]))
            steps += not is_over
        return steps

    return work


def number_for(seed):
    return random.Random(seed).getrandbits(32)


@workload("Gymnasium, a step", {f"{name} bots": name for name in ("random", "standard")})
def gymnasium_step(others, seed):
    import gymnasium

    seat = gymnasium.make("fifthstrain.env:FifthStrain-v0", others=others)
    seat.reset(seed=number_for(seed))
    rng = random.Random(0)

    def work():
        (seen, _), steps, is_over = seat.reset(), 0, False
        while not is_over:
            seen, _, is_over, _, _ = seat.step(pick(rng, seen["action_mask"].nonzero()[0]))
            steps += 1
        return steps

    return work


def batched_step(envs, seed, mode=None):
    import gymnasium
    import numpy

    batch = gymnasium.make_vec("fifthstrain.env:FifthStrain-v0", envs, mode, others="random")
    # Of the legal steps it takes the one that has the highest of some random numbers.
    noise = cycle(numpy.random.default_rng(0).integers(1, 2**15, (23, envs, 424), numpy.int16))

    def play(seen, steps):
        for _ in range(steps):
            seen = batch.step((seen["action_mask"] * next(noise)).argmax(axis=1))[0]
        return seen

    last = [play(batch.reset(seed=number_for(seed))[0], 30)]  # so that the games are out of step

    def work():
        last[0] = play(last[0], 10)
        return 10 * envs

    return work


workload("SyncVectorEnv")(partial(batched_step, 64, mode="sync"))
workload("make_vec, a step: 4 environments")(partial(batched_step, 4))
workload("make_vec, a step: 64 environments", peer="SyncVectorEnv")(partial(batched_step, 64))


@workload("PolicyBot.choose")
def policy_bot(seed):
    from fifthstrain.env import PolicyBot

    moments = map(long_game(seed).rewound, range(long_game(seed).move_count))
    views = cycle([game.view(game.to_move) for game in moments])
    bot = PolicyBot(lambda seen: seen["action_mask"].argmax())
    return lambda: bot.choose(next(views))


def spiel_state(decisions, seed, name="python_fifthstrain"):
    """After so many decisions of random play, or with none, before the deal."""
    import open_spiel.python.games  # noqa: F401 - registers the peer
    import pyspiel

    import fifthstrain.env.openspiel  # noqa: F401

    game, rng = pyspiel.load_game(name), random.Random(seed)
    while True:
        state, left = game.new_initial_state(), decisions
        while not state.is_terminal():
            if not state.is_chance_node() and (left := left - 1) < 0:
                return state
            state.apply_action(pick(rng, state.legal_actions()))


def of_state(name, use):
    """The peer is OpenSpiel's own game in Python with hidden cards, which is far smaller."""
    peer = f"block dominoes' {name}"
    workload(peer)(lambda seed: partial(use, spiel_state(4, seed, "python_block_dominoes")))
    workload(f"OpenSpiel {name}", {"step 1": 0, "step 150": 150}, peer)(
        lambda decisions, seed: partial(use, spiel_state(decisions, seed))
    )


of_state("clone", lambda state: state.clone())
of_state("child", lambda state: state.child(state.legal_actions()[0]))
of_state("observation_tensor", lambda state: state.observation_tensor(0))
of_state("information_state_string", lambda state: state.information_state_string(0))


@workload("OpenSpiel resample_from_infostate", {"step 1": 0, "step 150": 150})
def resample(decisions, seed):
    return partial(spiel_state(decisions, seed).resample_from_infostate, 0, random.Random(0).random)


@workload("OpenSpiel, a whole game with observations")
def spiel_game(seed):
    game, rng = spiel_state(0, seed).get_game(), random.Random(seed)

    def work():
        state = game.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
            state.apply_action(pick(rng, state.legal_actions()))

    return work


# The command line


def command(words, seed):
    if "RECORD" in words:
        Path(FOLDER.name, "RECORD").write_text(json.dumps(long_game(seed).record()), "utf-8")
    line = [sys.executable, "-m", "fifthstrain", *words.split()]
    return partial(subprocess.run, line, cwd=FOLDER.name, check=True, capture_output=True)


RANDOM_BOTS = "--seed 1 --team-bot random --terrorist-bot random"
for label, words in {
    "--help": "--help",
    "replay": "replay RECORD",
    "review": "review RECORD",
    "simulate: 1 game of standard bots": "simulate --games 1 --seed 1",
    "simulate: 500 games of random bots, 2 jobs": f"simulate --games 500 --jobs 2 {RANDOM_BOTS}",
}.items():
    workload(f"fifthstrain {label}")(partial(command, words))
