"""From the network's log-odds to chances that come true.

The network is too gloomy, and does not know who is playing. A logistic regression on bots' games
corrects its slope and its offset. `benchmarks/calibration.py` fits it and checks it.
"""

import json
import math
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from typing_extensions import TypedDict

from fifthstrain.bots.levels import BUILT_IN, abilities_of, check_name, level_of
from fifthstrain.knowledge import Knowledge

FULL_DECK = 50

Moment = Literal["his turn", "his best"]
"""The network is shown the board as if he had rested, or as if he had played his best plan."""


class Calibration(TypedDict):
    weights: str
    """The hash of those that it was fitted for."""
    games: int
    slopes: dict[str, float]
    offsets: dict[str, float]


@cache
def calibration() -> Calibration:
    file = files("fifthstrain.analysis").joinpath("calibration.json")
    fitted: Calibration = json.loads(file.read_text("utf-8"))
    return fitted


@dataclass(frozen=True)
class Bots:
    """Who is taken to play on."""

    team: str = "standard"
    terrorist: str = "standard"

    def __post_init__(self) -> None:
        check_name(self.team)
        check_name(self.terrorist)

    @staticmethod
    def against(terrorist: object) -> "Bots":
        """A person, or a bot of somebody's own, counts as `standard`."""
        return Bots(terrorist=str(terrorist)) if terrorist in BUILT_IN else Bots()

    def chance(self, knowledge: Knowledge, log_odds: float) -> float:
        return Scale(knowledge, self).chance(log_odds)


class Scale:
    """The regression's terms for one turn. Most count for as much as is left of the game."""

    def __init__(self, knowledge: Knowledge, bots: Bots, moment: Moment | None = None) -> None:
        scene, variant = knowledge.scene, knowledge.scene.variant
        left = min(1.0, len(scene.player_deck) / FULL_DECK)
        self.slopes = {"always": 1.0, "early": left}
        self.offsets = {"always": 1.0, "early": left, "epidemics left": scene.epidemics_left / 4}
        for name in [f"team of {len(scene.team)}", *variant.challenges, *variant.house_rules]:
            self.offsets[name] = left
        players = [f"team {abilities_of(bots.team).team or bots.team}"]
        if scene.has_him_in_play():
            players.append(him := f"terrorist {level_of(bots.terrorist)}")
            self.slopes |= {"terrorist": 1.0, "terrorist, early": left}
            self.offsets["his pace"] = (min(knowledge.infections_per_turn(), 2.0) - 1) * left
            self.offsets["terrorist, epidemics left"] = scene.epidemics_left / 4
            self.offsets[f"terrorist, team of {len(scene.team)}"] = left
            if moment:
                self.offsets |= {moment: 1.0, f"{him}, {moment}": 1.0}
        for player in players:
            self.slopes[player] = 1.0
            self.offsets |= {player: 1.0, f"{player}, early": left}

    def chance(self, log_odds: float) -> float:
        return calibrated(log_odds, self.slopes, self.offsets)


def calibrated(log_odds: float, slopes: dict[str, float], offsets: dict[str, float]) -> float:
    fitted = calibration()
    slope = 1 + weighted(slopes, fitted["slopes"])
    return logistic(slope * log_odds + weighted(offsets, fitted["offsets"]))


def logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def logit(chance: float) -> float:
    return math.log(chance / (1 - chance))


def weighted(terms: dict[str, float], factors: dict[str, float]) -> float:
    return sum(value * factors.get(name, 0.0) for name, value in terms.items())
