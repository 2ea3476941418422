"""A record, as the viewer gets it."""

from typing_extensions import TypedDict

from fifthstrain.game.schema import BoardJson, FactJson, OutcomeJson
from fifthstrain.rules.schema import SeatId
from fifthstrain.table.schema import (
    SetupJson,
)


class ReplayMove(TypedDict):
    seat: SeatId
    action: str
    facts: list[FactJson]
    """With their `audience`, where that is not everybody."""
    could_be: dict[str, float]


class ReplayJson(TypedDict):
    """A game from its stored facts. No rule was run to make it."""

    setup: SetupJson | None
    opening: BoardJson
    """The truth: every hand is shown."""
    facts: list[FactJson]
    """What happened before the first move."""
    moves: list[ReplayMove]
    outcome: OutcomeJson | None
    players: dict[str, str]
    """By seat, a person's name or a bot's, where the record tells."""
    take_backs: list[int]
    """For each take-back, the number of moves that it left standing."""
