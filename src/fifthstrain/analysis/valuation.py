"""The one reckoning behind every figure: the calibrated network, within what is proved."""

from typing import NamedTuple

from fifthstrain.analysis.calibration import Scale
from fifthstrain.analysis.proofs import (
    OPEN,
    SURE_LOSS,
    SURE_WIN,
    Bounds,
    Prover,
    may_forecast,
    next_turn_of,
)
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.search.options import whole_team
from fifthstrain.bots.search.shortage import DOOM, lacks_cards
from fifthstrain.bots.search.wins import may_win
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.state import State

CANDIDATES = 300  # Most differ only in a detail, so it takes many to find another aim.
WEIGHED = 40  # against the bounds, unless all of those are lost
WIN_SEARCHES = 5


class Reading(NamedTuple):
    log_odds: float
    """The network's."""
    scale: Scale
    bounds: Bounds

    @property
    def chance(self) -> float:
        return self.bounds.clamp(self.scale.chance(self.log_odds))


def final_reading(state: State, scale: Scale) -> Reading:
    return Reading(0.0, scale, SURE_WIN if state.ending == "cures" else SURE_LOSS)


class Valuation:
    """Of a view from which the team can plan. It is worth as much as its best plan."""

    def __init__(self, knowledge: Knowledge, scale: Scale, level: str = "expert") -> None:
        self.knowledge, self.scale = knowledge, scale
        self.planner, self.prover = planner_for(level, None), Prover(knowledge)
        self.candidates = self.planner.candidates(
            knowledge, whole_team(knowledge.scene), CANDIDATES
        )
        self._readings: dict[Node, Reading] = {}
        self.best = self.best_candidate()
        self.reading = self.read(self.best)
        self.chance = self.reading.chance

    def best_candidate(self) -> Node:
        """The network's first, unless it risks the game or another is sure of the next turn."""
        best, searches = self.candidates[0], WIN_SEARCHES
        for place, plan in enumerate(self.candidates[1:], 1):
            chance = self.read(best).chance
            if chance == 1 or (chance > 0 and place >= WEIGHED):
                break
            if OPEN.clamp(self.scale.chance(plan.value)) <= chance:
                later = next_turn_of(plan.state) if searches else None
                if not later or not may_win(later):
                    continue
                searches -= 1
            if self.read(plan).chance > chance:
                best = plan
        return best

    def read(self, plan: Node) -> Reading:
        if plan not in self._readings:
            self._readings[plan] = self.reading_of(plan)
        return self._readings[plan]

    def reading_of(self, plan: Node) -> Reading:
        state = plan.state
        if state.ending:
            return final_reading(state, self.scale)
        hope = self.prover.hope_of_cards(state)
        if hope == 0:
            return Reading(plan.value, self.scale, SURE_LOSS)
        goes_on = plan.parent is None or not may_forecast(state)
        bounds = self.prover.bounds(state, goes_on=goes_on)
        if not lacks_cards(state):
            return Reading(plan.value, self.scale, bounds)
        log_odds = plan.value + DOOM
        ceiling = bounds.clamp(hope * self.scale.chance(log_odds))
        return Reading(log_odds, self.scale, Bounds(bounds.floor, ceiling))
