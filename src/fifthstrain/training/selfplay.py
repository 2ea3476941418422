"""Games to learn from. Every few turns a game forks, and its siblings try other plans."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from fifthstrain.bots import Bot, make_bot
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.network.model import Networks, network_for, networks_in
from fifthstrain.bots.team.planner import Planner
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.rules.state import HOUSE_RULE_IDS
from fifthstrain.training.episode import Family
from fifthstrain.training.line import EFFORT, HastyTerrorist, Line
from fifthstrain.training.settings import Pairing
from fifthstrain.training.teacher import TaughtNetworks
from fifthstrain.training.tricks import Trickster, random_trick

SPAN = (2, 3)  # the team's turns in an episode
SIBLINGS = 6
AFTER_DRAW = 0.35  # The share of forks that take a discard or a late event, if one comes first.
LATE_START = 0.6  # The share of games that fork only after some turns, for the last matter most.
SKIPPED = (6, 18)  # those turns
DECIDED = 3.5  # log-odds, beyond which there is so little to learn that two siblings do
TAKEOVER = 0.02  # After an episode he may take over from a script, and so gets to know its games.
DETOUR = 0.1  # The game may go on from a sibling of his, or he would only meet his own ideas.


@dataclass(frozen=True)
class League:
    """Who may meet in a round's games."""

    networks: Networks
    trust: float
    past: list[Path]
    rival: Path
    mix: dict[Pairing, float]


@dataclass(frozen=True)
class PlayedGame:
    families: list[Family]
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
    rng, networks = Random(seed), league.networks
    [pairing] = rng.choices(list(league.mix), list(league.mix.values()))
    planner = Planner(
        networks if league.trust == 1 else TaughtNetworks(networks, league.trust), EFFORT
    )
    file = league.rival if pairing == "rival_team" else rng.choice(league.past)
    past = Planner(networks_in(file), EFFORT)
    him: Bot = HastyTerrorist(past if pairing == "past_terrorist" else planner, seed)
    if pairing == "tricks":
        him = Trickster(random_trick(rng), seed)
    elif pairing == "styles":
        him = make_bot(rng.choice(["spreader", "standard", "standard", "easy", "gentle"]), seed)
    game = Game.new(pick_setup(pairing != "cooperative", rng), seed)
    line = Line(game, past if pairing in ("past_team", "rival_team") else planner, him)
    if rng.random() < LATE_START:
        if line.team.planner is past:  # With a script in his place, more of these stay open.
            line.him = Trickster(random_trick(rng), seed)
        line.play(rng.randint(*SKIPPED), [], rng)
        line.him = him
    variant = game.view(None).scene.variant
    families: list[Family] = []
    while sides := learning_sides(line, planner):
        for_him = rng.choice(sides) == "terrorist"
        if not (plans := line.next_plans(for_him, rng.random() < AFTER_DRAW)):
            break
        tried, turns = plans_for_siblings(plans, rng), rng.randint(*SPAN)
        lines = [line, *(line.fork() for _ in tried[1:])]
        for each, plan in zip(lines, tried, strict=True):
            each.adopt(plan)
        # The same whims for all, so that they tell no sibling from another.
        whims = rng.random()
        played = [each.play(turns, sides, Random(whims)) for each in lines]
        for side, *siblings in zip(sides, *played, strict=True):
            if any(len(episode.states) for episode in siblings):
                families.append(Family(network_for(variant, side == "terrorist"), siblings))
        if for_him and rng.random() < DETOUR:
            line = lines[-1]
        elif pairing == "tricks" and rng.random() < TAKEOVER:
            line.him = HastyTerrorist(planner, seed)
    return PlayedGame(families, pairing, has_team_won(line.game))


def plans_for_siblings(plans: list[Node], rng: Random) -> list[Node]:
    """The best, and some others. Those that are better, or not just another walk, more often."""

    def dullness(rank: int) -> float:
        alike = sum(plan.setting is plans[rank].setting for plan in plans[:rank])
        return (rank + 2) * (alike + 1) * rng.random()

    count = SIBLINGS if abs(plans[0].value) < DECIDED else 2
    ranks = sorted(range(1, len(plans)), key=dullness)
    return [plans[rank] for rank in [0, *ranks][:count]]


def learning_sides(line: Line, planner: Planner) -> list[str]:
    """Those that the newest networks play. Another's moves would teach it another's values."""
    is_in_play = line.game.view(None).scene.has_him_in_play()
    plays_him = isinstance(line.him, HastyTerrorist) and line.him.planner is planner
    return ["team"] * (line.team.planner is planner) + ["terrorist"] * (plays_him and is_in_play)


def has_team_won(game: Game) -> bool:
    """A game is not played out once nobody learns from it, and then he has been put out."""
    return game.outcome is None or game.outcome.winner == "team"
