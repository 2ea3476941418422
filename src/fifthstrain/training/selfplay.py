"""Games to learn from. Every few turns a game forks, and its siblings try other plans."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from fifthstrain.bots import Bot, make_bot
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.network.model import Network, network_in
from fifthstrain.bots.team.planner import Planner
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.rules.state import HOUSE_RULE_IDS, OUT
from fifthstrain.training.episode import Siblings
from fifthstrain.training.line import EFFORT, HastyTerrorist, Line
from fifthstrain.training.settings import Pairing
from fifthstrain.training.teacher import TaughtNetwork
from fifthstrain.training.tricks import Trickster, random_trick

SPAN = (2, 3)  # the team's turns in an episode
SIBLINGS = 6
AFTER_DRAW = 0.35  # The share of forks that take a discard or a late event, if one comes first.
DECIDED = 3.5  # log-odds, beyond which there is so little to learn that two siblings do
TAKEOVER = 0.02  # After an episode he may take over from a script, and so gets to know its games.
DETOUR = 0.1  # The game may go on from a sibling of his, or he would only meet his own ideas.


@dataclass(frozen=True)
class League:
    """Who may meet in a round's games."""

    network: Network
    trust: float
    past: list[Path]
    mix: dict[Pairing, float]


@dataclass(frozen=True)
class PlayedGame:
    families: list[Siblings]
    pairing: Pairing
    is_won: bool


def pick_setup(hunts: bool, rng: Random) -> Setup:
    if not hunts and rng.random() < 0.08:
        roles, epidemics = ("medic", "scientist", "researcher"), rng.choice([4, 5, 6])
        return Setup(team=3, epidemics=epidemics, challenges=(), roles=roles, events=())
    challenges = ["bio-terrorist"] if hunts else ["mutation"] if rng.random() < 0.07 else []
    if rng.random() < 0.04:
        challenges.append("virulent-strain")
    return Setup(
        team=rng.choice([2] * 7 + [3, 3, 4] if hunts else [2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 4, 5]),
        epidemics=rng.choice([4] * 9 + [5] if hunts else [4, 5, 5, 6, 6, 6]),
        challenges=challenges,
        events=() if rng.random() < 0.04 else None,
        house_rules=HOUSE_RULE_IDS if rng.random() < 0.03 else (),
    )


def play_games(league: League, seeds: list[str]) -> list[PlayedGame]:
    return [play_game(league, seed) for seed in seeds]


def play_game(league: League, seed: str) -> PlayedGame:
    rng, network = Random(seed), league.network
    [pairing] = rng.choices(list(league.mix), list(league.mix.values()))
    planner = Planner(
        network if league.trust == 1 else TaughtNetwork(network, league.trust), EFFORT
    )
    past = Planner(network_in(rng.choice(league.past)), EFFORT)
    him: Bot = HastyTerrorist(past if pairing == "past_terrorist" else planner, seed)
    if pairing == "tricks":
        him = Trickster(random_trick(rng), seed)
    elif pairing == "styles":
        him = make_bot(rng.choice(["spreader", "standard", "standard", "easy", "gentle"]), seed)
    game = Game.new(pick_setup(pairing != "cooperative", rng), seed)
    line = Line(game, past if pairing == "past_team" else planner, him)
    families: list[Siblings] = []
    while sides := learning_sides(line, planner):
        for_him = rng.choice(sides) == "terrorist"
        if not (plans := line.next_plans(for_him, rng.random() < AFTER_DRAW)):
            break
        rivals, turns = rivals_among(plans, rng), rng.randint(*SPAN)
        lines = [line, *(line.fork() for _ in rivals[1:])]
        for each, plan in zip(lines, rivals, strict=True):
            each.adopt(plan)
        # The same whims for all, so that they tell no sibling from another.
        whims = rng.random()
        by_side = zip(*(each.play(turns, sides, Random(whims)) for each in lines), strict=True)
        families += [list(family) for family in by_side if any(len(e.states) for e in family)]
        if for_him and rng.random() < DETOUR:
            line = lines[-1]
        elif pairing == "tricks" and rng.random() < TAKEOVER:
            line.him = HastyTerrorist(planner, seed)
    return PlayedGame(families, pairing, has_team_won(line.game))


def rivals_among(plans: list[Node], rng: Random) -> list[Node]:
    """The best, and some of the others, the better ones more often."""
    count = SIBLINGS if abs(plans[0].value) < DECIDED else 2
    ranks = sorted(range(1, len(plans)), key=lambda rank: (rank + 2) * rng.random())
    return [plans[rank] for rank in [0, *ranks][:count]]


def learning_sides(line: Line, planner: Planner) -> list[str]:
    """Those that the newest network plays. Another's moves would teach it another's values."""
    is_in_play = "bt" in line.game.seats and line.game.view(None).scene.status != OUT
    plays_him = isinstance(line.him, HastyTerrorist) and line.him.planner is planner
    return ["team"] * (line.team.planner is planner) + ["terrorist"] * (plays_him and is_in_play)


def has_team_won(game: Game) -> bool:
    """A game is not played out once nobody learns from it, and then he has been put out."""
    return game.outcome is None or game.outcome.winner == "team"
