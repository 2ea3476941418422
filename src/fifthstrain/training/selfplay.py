"""Games to learn from. Every few turns a game forks, and its twin tries another plan."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

import numpy as np

from fifthstrain.bots import Bot, make_bot
from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.network.model import Network
from fifthstrain.bots.parameters.team import Effort
from fifthstrain.bots.play import decisions
from fifthstrain.bots.team.bot import TeamBot
from fifthstrain.bots.team.lookahead import value_of_ending
from fifthstrain.bots.team.plan import steps_to
from fifthstrain.bots.team.planner import Planner, whole_team
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.rules.action import CONTINUE, END
from fifthstrain.rules.bits import size
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import ACTIONS, DISCARDING, HOUSE_RULE_IDS, INFECT, State
from fifthstrain.training.episode import WIDTH, Episode, Features, Floats, Twins, features_of
from fifthstrain.training.teacher import TaughtNetwork

EFFORT = Effort(Beam(8, 4, 2, fringe=2))
CANDIDATES = 24  # plans, of which the twin tries one
SPAN = (6, 11)  # the states of an episode: about one round of the table


@dataclass(frozen=True)
class PlayedGame:
    twins: list[Twins]
    is_won: bool


class Line:
    """One way for a game to go on. One bot plays the whole team, whose plan is a joint one."""

    def __init__(self, game: Game, planner: Planner, terrorist: Bot) -> None:
        self.game = game
        self.team = TeamBot(planner)
        self.bots: dict[str, Bot] = dict.fromkeys(game.seats, self.team) | {"bt": terrorist}

    def fork(self) -> "Line":
        return Line(self.game.copy(), self.team.planner, self.bots["bt"])

    def next_plans(self) -> list[Node]:
        """Plays on to the team's next turn or discard. The best plans there, or none at the end."""
        while (seat := self.game.to_move) is not None:
            view = self.game.view(seat)
            if view.scene.phase in (ACTIONS, DISCARDING) and view.scene.to_move != BT:
                knowledge, team = self.team.follow(view), whole_team(view.scene)
                return self.team.planner.search(knowledge, EFFORT.beam, team, CANDIDATES)
            view, action = next(decisions(self.game, self.bots))
            self.game.play(action, view.seat)
        return []

    def play(self, plan: Node, span: int) -> Episode:
        self.team.steps = steps_to(plan)
        states = list(islice(self.states(), span))
        result = None if len(states) == span else result_of(self.game.view(None).scene)
        return Episode(np.array(states, np.uint8).reshape(-1, WIDTH), result)

    def states(self) -> Iterator[Features]:
        for view, action in decisions(self.game, self.bots):
            self.game.play(action, view.seat)
            if action is not None and view.side == "team":
                starts_infecting = view.scene.phase == INFECT and view.scene.infections_drawn == 0
                if action.verb == END or (action.verb == CONTINUE and starts_infecting):
                    yield features_of(self.team.follow(view))


def result_of(scene: State) -> Floats:
    overrun = scene.ending in ("cubes", "outbreaks")
    result = [value_of_ending(scene), int(size(scene.cured)) / 5, scene.ending == "cards", overrun]
    return np.array(result, np.float32)


def pick_setup(rng: Random) -> Setup:
    kind = rng.random()
    if kind < 0.08:
        roles, epidemics = ("medic", "scientist", "researcher"), rng.choice([4, 5, 6])
        return Setup(team=3, epidemics=epidemics, challenges=(), roles=roles, events=())
    challenges = ["bio-terrorist"] if kind < 0.52 else ["mutation"] if kind < 0.55 else []
    if rng.random() < 0.04:
        challenges.append("virulent-strain")
    hunts = "bio-terrorist" in challenges
    return Setup(
        team=rng.choice(
            [2, 2, 2, 2, 2, 2, 2, 3, 3, 4] if hunts else [2, 2, 2, 2, 3, 4, 4, 4, 4, 5]
        ),
        epidemics=rng.choice([4] * 9 + [5] if hunts else [4, 5, 5, 5, 6, 6]),
        challenges=challenges,
        events=() if rng.random() < 0.05 else None,
        house_rules=HOUSE_RULE_IDS if rng.random() < 0.03 else (),
    )


def play_games(network: Network, trust: float, seeds: list[str]) -> list[PlayedGame]:
    planner = Planner(network if trust == 1 else TaughtNetwork(network, trust), EFFORT)
    return [play_game(planner, seed) for seed in seeds]


def play_game(planner: Planner, seed: str) -> PlayedGame:
    rng = Random(seed)
    game = Game.new(pick_setup(rng), seed)
    line = Line(game, planner, make_bot(rng.choice(["spreader"] * 4 + ["standard", "easy"]), seed))
    twins: list[Twins] = []
    while plans := line.next_plans():
        rivals, twin, span = plans[1:] or plans, line.fork(), rng.randint(*SPAN)
        rival = rivals[int(len(rivals) * rng.random() ** 2)]
        twins.append((line.play(plans[0], span), twin.play(rival, span)))
    return PlayedGame(twins, game.view(None).scene.ending == "cures")
