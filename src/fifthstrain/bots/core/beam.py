"""Which states the search of a turn goes on from."""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.bots.core.node import Node
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.cards import CARD_IDS

ON_FOOT: Final = 0
BY_AIR: Final = 1  # every further lane is the number of the event that opened it
FRINGE_WITHIN: Final = 0.5  # of the best state, in log-odds


@final
class Beam:
    """How many states each lane keeps at each depth. A paid flight or an event only pays later.

    So does a walk. Behind the beam comes a fringe, so many times as wide, of pawns that have just
    arrived somewhere: they may act there, but not move on.

    Flights and events make most of the states, and few of the best plans. So only the leaders of a
    lane, its first third, may spend a card on them.

    If the beam finds no win, a complete search looks for one, through at most `proof` states.
    """

    def __init__(
        self, on_foot: i64, by_air: i64, with_event: i64, fringe: i64 = 0, proof: i64 = 0
    ) -> None:
        self.on_foot: Final = on_foot
        self.by_air: Final = by_air
        self.with_event: Final = with_event
        self.fringe: Final = fringe
        self.proof: Final = proof

    def __reduce__(self) -> tuple[type, tuple[i64, i64, i64, i64, i64]]:
        return Beam, (self.on_foot, self.by_air, self.with_event, self.fringe, self.proof)

    def width(self, lane: i64) -> i64:
        return (
            self.on_foot if lane == ON_FOOT else self.by_air if lane == BY_AIR else self.with_event
        )

    def leaders(self, lane: i64) -> i64:
        return (self.width(lane) + 1) // 3

    def is_leader(self, node: Node) -> bool:
        return node.parent is None or node.place < self.leaders(node.lane)

    def may_fly(self, node: Node) -> bool:
        """To fly with the last action pays more seldom still."""
        is_last = node.state.actions_left == 1 and node.parent is not None
        return node.place < self.leaders(node.lane) // 4 if is_last else self.is_leader(node)

    def narrowed(self, by: i64) -> "Beam":
        widths = [self.on_foot, self.by_air, self.with_event]
        on_foot, by_air, with_event = [min(width, max(8, width // by)) for width in widths]
        return Beam(on_foot, by_air, with_event, self.fringe, self.proof)

    def proving(self, proof: i64) -> "Beam":
        return Beam(self.on_foot, self.by_air, self.with_event, self.fringe, proof)

    def select(self, layer: list[Node]) -> tuple[list[Node], list[Node]]:
        """The beam and the fringe, of states that come best first.

        A few more stay on their way to a cure, whose worth only shows with its last step.
        """
        passed = [0] * len(CARD_IDS)
        behind = [0] * len(CARD_IDS)
        curing = self.leaders(ON_FOOT)
        kept: list[Node] = []
        fringe: list[Node] = []
        for node in layer:
            width = self.width(node.lane)
            node.place = passed[node.lane]
            passed[node.lane] += 1
            is_close = node.value > layer[0].value - FRINGE_WITHIN
            if node.place < width:
                kept.append(node)
            elif node.can_cure and curing:
                curing -= 1
                kept.append(node)
            elif node.has_arrived and is_close and behind[node.lane] < width * self.fringe:
                behind[node.lane] += 1
                fringe.append(node)
        return kept, fringe


def lane_after(lane: i64, action: Action) -> i64:
    if action.verb == verbs.EVENT:
        return action.event
    return BY_AIR if lane == ON_FOOT and is_paid_flight(action) else lane


def is_paid_flight(action: Action) -> bool:
    return action.verb in (verbs.DIRECT, verbs.CHARTER, verbs.OPS_FLIGHT)
