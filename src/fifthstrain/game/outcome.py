"""How a game ended."""

from dataclasses import dataclass

from fifthstrain.game.schema import OutcomeJson

WINNERS = ("team", "terrorist", "nobody")
REASONS = ("cures", "outbreaks", "cubes", "cards")


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: str
    """`team`, `terrorist` or `nobody`."""
    reason: str
    """`cures`, `outbreaks`, `cubes` or `cards`."""

    def to_json(self) -> OutcomeJson:
        return {"winner": self.winner, "reason": self.reason}


OUTCOMES = {winner: {reason: Outcome(winner, reason) for reason in REASONS} for winner in WINNERS}
