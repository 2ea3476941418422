"""How hard a bot thinks, and when."""

import math
from itertools import islice
from typing import NamedTuple

from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.core.node import Node
from fifthstrain.rules.state import State
from fifthstrain.rules.turn import CARDS_DRAWN


class Round(NamedTuple):
    worlds: int
    turns: int = 1
    """Of the team, after the one that is planned."""


class LookAhead(NamedTuple):
    plans: int = 1
    margin: float = 0.0
    """A plan that is further than this behind the best, in log-odds, is not tried."""
    rounds: tuple[Round, ...] = ()
    decided: float = 6.0
    """Nothing is tried beyond these log-odds. Within 6, one epidemic can still undo a safe game."""
    prior: int = 3
    """The first opinion of a plan counts as so many worlds."""

    def close(self, opinions: dict[Node, float]) -> list[Node]:
        """The plans to try, of some that come best first with their log-odds."""
        most = max(opinions.values())
        first = islice(opinions, 1 if abs(most) > self.decided else self.plans)
        return [plan for plan in first if opinions[plan] >= most - self.margin]

    def after(self, replans: int) -> "LookAhead":
        """Less for each new plan within a turn, which keeps the whole turn's time in bounds."""
        fewer = (Round(-(-worlds // (1 + replans)), turns) for worlds, turns in self.rounds)
        return self._replace(rounds=tuple(fewer))


class Period(NamedTuple):
    """Of a game, with the look-ahead for it."""

    look: LookAhead
    last_turns: float = math.inf
    is_without_him: bool = False


class Effort(NamedTuple):
    """Counted in states and worlds, never in seconds, so that a game repeats."""

    beam: Beam
    periods: tuple[Period, ...] = ()
    """The first that fits counts, and the costliest comes first."""

    def look_at(self, scene: State) -> LookAhead:
        turns = 1 + len(scene.player_deck) // CARDS_DRAWN
        for look, last_turns, is_without_him in self.periods:
            if turns <= last_turns and not (is_without_him and scene.has_him_in_play()):
                return look
        return LookAhead()

    def at_its_most(self) -> "Effort":
        """In every turn."""
        return Effort(self.beam, tuple(Period(period.look) for period in self.periods[:1]))
