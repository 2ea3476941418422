"""Which states the search of a turn goes on from."""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.bots.core.node import Node
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.cards import CARD_IDS

ON_FOOT: Final = 0
BY_AIR: Final = 1  # every further lane is the number of the event that opened it


@final
class Beam:
    """How many states each lane keeps at each depth. A paid flight or an event only pays later.

    So does a walk. Behind the beam comes a fringe, so many times as wide, of pawns that have just
    arrived somewhere: they may act there, but not move on.

    A thrifty search pays for a flight only in a plan that has spent no card yet, and never with the
    last action. That spares a quarter of the states, and seldom misses the best.

    If the beam finds no win, a complete search looks for one, through at most `proof` states.
    """

    def __init__(
        self,
        on_foot: i64,
        by_air: i64,
        with_event: i64,
        fringe: i64 = 0,
        thrifty: bool = False,
        proof: i64 = 0,
    ) -> None:
        self.on_foot: Final = on_foot
        self.by_air: Final = by_air
        self.with_event: Final = with_event
        self.fringe: Final = fringe
        self.thrifty: Final = thrifty
        self.proof: Final = proof
        self.budget: Final = 300 + 35 * on_foot  # evaluations, for turns with very many choices

    def __reduce__(self) -> tuple[type, tuple[i64, i64, i64, i64, bool, i64]]:
        widths = self.on_foot, self.by_air, self.with_event
        return Beam, (*widths, self.fringe, self.thrifty, self.proof)

    def width(self, lane: i64) -> i64:
        return (
            self.on_foot if lane == ON_FOOT else self.by_air if lane == BY_AIR else self.with_event
        )

    def may_fly(self, node: Node) -> bool:
        return not self.thrifty or (node.lane == ON_FOOT and node.state.actions_left > 1)

    def narrowed(self, by: i64) -> "Beam":
        widths = [self.on_foot, self.by_air, self.with_event]
        on_foot, by_air, with_event = [min(width, max(8, width // by)) for width in widths]
        return Beam(on_foot, by_air, with_event, self.fringe, self.thrifty, self.proof)

    def proving(self, proof: i64) -> "Beam":
        return Beam(self.on_foot, self.by_air, self.with_event, self.fringe, self.thrifty, proof)

    def select(self, layer: list[Node]) -> tuple[list[Node], list[Node]]:
        """The beam, with the lanes interleaved so that a cut is fair to all, and the fringe."""
        taken = [0] * len(CARD_IDS)
        behind = [0] * len(CARD_IDS)
        kept: list[Node] = []
        fringe: list[Node] = []
        urgency: list[float] = []
        for node in layer:
            rank, width = taken[node.lane], int(self.width(node.lane))
            if rank < width:
                taken[node.lane] = rank + 1
                kept.append(node)
                urgency.append(rank / width)
            elif node.has_arrived and behind[node.lane] < width * self.fringe:
                behind[node.lane] += 1
                fringe.append(node)
        return [kept[index] for index in sorted(range(len(kept)), key=urgency.__getitem__)], fringe


def lane_after(lane: i64, action: Action) -> i64:
    if action.verb == verbs.EVENT:
        return action.event
    is_paid = action.verb in (verbs.DIRECT, verbs.CHARTER, verbs.OPS_FLIGHT)
    return BY_AIR if lane == ON_FOOT and is_paid else lane
