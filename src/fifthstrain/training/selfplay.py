"""Games to learn from."""

from dataclasses import dataclass
from random import Random

import numpy as np

from fifthstrain.bots import Bot, make_bot
from fifthstrain.bots.lookahead import worth_of_ending
from fifthstrain.bots.network import Features, Floats, Network, as_rows
from fifthstrain.bots.planner import Effort, Planner
from fifthstrain.bots.play import decisions
from fifthstrain.bots.search.features import Describer
from fifthstrain.bots.search.outlook import Outlook
from fifthstrain.bots.search.turn import Beam
from fifthstrain.bots.team import TeamBot
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import CONTINUE, END
from fifthstrain.rules.bits import size
from fifthstrain.rules.state import HOUSE_RULE_IDS, INFECT
from fifthstrain.training.teacher import guided

EFFORT = Effort(Beam(7, 3, 2))


@dataclass(frozen=True)
class Episode:
    """A game's states just before each draw and each infection step, and how it ended."""

    states: Features
    result: Floats
    """Its worth, and three things that only help to learn: cures, out of cards, overrun."""


def pick_setup(dice: Random) -> Setup:
    kind = dice.random()
    if kind < 0.08:
        return Setup(team=3, challenges=(), roles=("medic", "scientist", "researcher"), events=())
    challenges = ["bio-terrorist"] if kind < 0.56 else ["mutation"] if kind < 0.59 else []
    if dice.random() < 0.04:
        challenges.append("virulent-strain")
    hunts = "bio-terrorist" in challenges
    return Setup(
        team=dice.choice([2, 2, 2, 2, 2, 2, 2, 3, 3, 4] if hunts else [2, 2, 2, 3, 4, 4, 4, 4, 5]),
        epidemics=dice.choice([4] * 9 + [5] if hunts else [4, 5, 5, 5, 5, 6]),
        challenges=challenges,
        events=() if dice.random() < 0.04 else None,
        house_rules=HOUSE_RULE_IDS if dice.random() < 0.03 else (),
    )


def play_episodes(network: Network, trust: float, seeds: list[str]) -> list[Episode]:
    planner = Planner(guided(network, trust), EFFORT)
    return [play_episode(planner, seed) for seed in seeds]


def play_episode(planner: Planner, seed: str) -> Episode:
    dice = Random(seed)
    game = Game.new(pick_setup(dice), seed)
    bots: dict[str, Bot] = {seat: TeamBot(planner) for seat in game.seats}
    bots["bt"] = make_bot(dice.choice(["spreader"] * 4 + ["standard", "easy"]), seed)
    knowledge = Knowledge(game.view("p1"))
    states = bytearray()
    for view, action in decisions(game, bots):
        scene = view.scene
        if action is not None and view.side == "team":
            starts_infecting = scene.phase == INFECT and scene.infections_drawn == 0
            if action.verb == END or (action.verb == CONTINUE and starts_infecting):
                describer = Describer(Outlook(knowledge.follow(view)), 1)
                describer.describe(scene)
                states += describer.features
        game.play(action, view.seat)
    scene = game.view(None).scene
    overrun = scene.ending in ("cubes", "outbreaks")
    result = [worth_of_ending(scene), int(size(scene.cured)) / 5, scene.ending == "cards", overrun]
    return Episode(as_rows(bytes(states)), np.array(result, np.float32))
