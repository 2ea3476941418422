"""Games to learn from."""

from random import Random

import numpy as np

from fifthstrain.bots import Bot, make_bot
from fifthstrain.bots.network.model import Network
from fifthstrain.bots.play import decisions
from fifthstrain.bots.search.team_turn import Beam
from fifthstrain.bots.team.bot import TeamBot
from fifthstrain.bots.team.lookahead import value_of_ending
from fifthstrain.bots.team.planner import Effort, Planner
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import CONTINUE, END
from fifthstrain.rules.bits import size
from fifthstrain.rules.state import HOUSE_RULE_IDS, INFECT
from fifthstrain.training.episode import Episode, features_of
from fifthstrain.training.teacher import TaughtNetwork

EFFORT = Effort(Beam(7, 3, 2))


def pick_setup(rng: Random) -> Setup:
    kind = rng.random()
    if kind < 0.08:
        return Setup(team=3, challenges=(), roles=("medic", "scientist", "researcher"), events=())
    challenges = ["bio-terrorist"] if kind < 0.56 else ["mutation"] if kind < 0.59 else []
    if rng.random() < 0.04:
        challenges.append("virulent-strain")
    hunts = "bio-terrorist" in challenges
    return Setup(
        team=rng.choice([2, 2, 2, 2, 2, 2, 2, 3, 3, 4] if hunts else [2, 2, 2, 3, 4, 4, 4, 4, 5]),
        epidemics=rng.choice([4] * 9 + [5] if hunts else [4, 5, 5, 5, 5, 6]),
        challenges=challenges,
        events=() if rng.random() < 0.04 else None,
        house_rules=HOUSE_RULE_IDS if rng.random() < 0.03 else (),
    )


def play_episodes(network: Network, trust: float, seeds: list[str]) -> list[Episode]:
    planner = Planner(network if trust == 1 else TaughtNetwork(network, trust), EFFORT)
    return [play_episode(planner, seed) for seed in seeds]


def play_episode(planner: Planner, seed: str) -> Episode:
    rng = Random(seed)
    game = Game.new(pick_setup(rng), seed)
    bots: dict[str, Bot] = {seat: TeamBot(planner) for seat in game.seats}
    bots["bt"] = make_bot(rng.choice(["spreader"] * 4 + ["standard", "easy"]), seed)
    knowledge = Knowledge(game.view("p1"))
    states = []
    for view, action in decisions(game, bots):
        scene = view.scene
        if action is not None and view.side == "team":
            starts_infecting = scene.phase == INFECT and scene.infections_drawn == 0
            if action.verb == END or (action.verb == CONTINUE and starts_infecting):
                states.append(features_of(knowledge.follow(view)))
        game.play(action, view.seat)
    scene = game.view(None).scene
    overrun = scene.ending in ("cubes", "outbreaks")
    result = [value_of_ending(scene), int(size(scene.cured)) / 5, scene.ending == "cards", overrun]
    return Episode(np.stack(states), np.array(result, np.float32))
