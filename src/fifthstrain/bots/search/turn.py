"""The search of a whole team turn: breadth first, equal states merged, a beam for each lane.

It starts in phase `actions`, `discard`, `remove` or `infect`, and never goes past a draw.
"""

from collections.abc import Callable
from typing import Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.bots.search import options
from fifthstrain.bots.search.features import Describer
from fifthstrain.bots.search.fingerprint import outline
from fifthstrain.bots.search.options import LATE_EVENTS, Manners
from fifthstrain.bots.search.outlook import Outlook
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import Bits, bit, has, members
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import ALL_EVENTS, RAPID_VACCINE_DEPLOYMENT, REMOTE_TREATMENT
from fifthstrain.rules.referee import apply
from fifthstrain.rules.roles import BT, Seat
from fifthstrain.rules.state import ACTIONS, CAPTURED, DISCARDING, FREE, REMOVING, State

Evaluate: TypeAlias = Callable[[bytearray, int, int], list[float]]
"""Features, diseases and seats in; for each state the log-odds of winning out."""

WON: Final = 100.0
WORTH_OF_AN_ACTION: Final = 0.04  # in log-odds
ON_FOOT: Final = 0
BY_AIR: Final = 1  # every further lane is the number of the event that opened it


@final
@mypyc_attr(acyclic=True)
class Node:
    """A state, and the step by which it came from its parent."""

    def __init__(
        self, state: State, parent: "Node | None", seat: Seat, action: Action, lane: i64
    ) -> None:
        self.state: Final = state
        self.parent: Final = parent
        self.seat: Final = seat
        self.action: Final = action
        self.lane: Final = lane
        self.value = 0.0
        self.searched: Bits = 0  # the cities that were entered with an action left for a capture
        self.hope = 0.0  # the part of the value that rests on his being in one of them

    def path(self) -> list["Node"]:
        """From the first step to this one."""
        return [] if self.parent is None else [*self.parent.path(), self]


@final
class Beam:
    """How many states each lane keeps at each depth. A paid flight or an event only pays later."""

    def __init__(self, on_foot: int, by_air: int, with_event: int) -> None:
        self.widths: Final = {ON_FOOT: on_foot, BY_AIR: by_air}
        self.with_event: Final = with_event
        self.budget: Final = 300 + 35 * on_foot  # evaluations, for turns with very many choices

    def narrowed(self, by: int) -> "Beam":
        widths = self.widths[ON_FOOT], self.widths[BY_AIR], self.with_event
        on_foot, by_air, with_event = [min(width, max(8, width // by)) for width in widths]
        return Beam(on_foot, by_air, with_event)

    def select(self, layer: list[Node]) -> list[Node]:
        """The states to go on from, with the lanes interleaved so that a cut is fair to all."""
        taken: dict[int, int] = {}
        kept: list[Node] = []
        urgency: list[float] = []
        for node in layer:
            rank, width = taken.get(node.lane, 0), self.widths.get(node.lane, self.with_event)
            if rank < width:
                taken[node.lane] = rank + 1
                kept.append(node)
                urgency.append(rank / width)
        return in_order_of(urgency, kept)


@final
class TurnSearch:
    def __init__(self, outlook: Outlook, evaluate: Evaluate, beam: Beam, manners: Manners) -> None:
        self.outlook: Final = outlook
        self.evaluate: Final = evaluate
        self.beam: Final = beam
        self.manners: Final = manners
        self.actions = 0
        self.evaluations = 0
        self._far: Bits = 0
        self._prize = 0.0
        self._seen: set[int] = set()
        self._fresh: list[Node] = []

    def best_plans(self, start: State, count: int) -> list[Node]:
        """The last nodes of the best plans, best first."""
        self._far = options.cities_that_matter(start)
        self._prize = self.prize_for_capture(start)
        self._seen = {outline(start)}
        self.admit(Node(start, None, NONE, Action(verbs.END), ON_FOOT))
        best: list[Node] = []
        while self._fresh:
            layer = self.rank_fresh()
            best = ranked(best + layer[:count])[:count]
            if best[0].value == WON:
                break
            allowance = max(40, (self.beam.budget - self.evaluations) // 3)
            for node in self.beam.select(layer):
                if len(self._fresh) < allowance:
                    self.expand(node)
        self._fresh = []
        return best

    def rank_fresh(self) -> list[Node]:
        layer, self._fresh = self._fresh, []
        values = self.weigh([node.state for node in layer])
        for index, node in enumerate(layer):
            node.value = WON if node.state.ending else values[index] + node.hope
        return ranked(layer)

    def weigh(self, states: list[State]) -> list[float]:
        describer = Describer(self.outlook, len(states))
        for state in states:
            describer.describe(state)
        self.evaluations += len(states)
        return self.evaluate(describer.features, states[0].variant.colours, len(states[0].team))

    def expand(self, node: Node) -> None:
        state = node.state
        if state.phase == ACTIONS:
            for action in options.action_options(state, self._far):
                self.step(node, state.active, action)
        if state.just_cured != NONE:
            self.try_events(node, bit(RAPID_VACCINE_DEPLOYMENT) | bit(REMOTE_TREATMENT))
        if state.phase != ACTIONS:
            self.try_events(node, LATE_EVENTS)
        elif node.parent is None:
            self.try_events(node, ALL_EVENTS & ~LATE_EVENTS)

    def try_events(self, node: Node, events: Bits) -> None:
        for seat in members(self.manners.helpers):
            for action in options.event_options(node.state, seat, events, self._far):
                self.step(node, seat, action)
            if node.parent is None:
                for action in options.release_options(node.state, seat):
                    self.step(node, seat, action)

    def step(self, parent: Node, seat: Seat, action: Action) -> None:
        if not self.manners.allow(action):
            return
        state = parent.state.copy()
        apply(state, seat, action)
        self.actions += 1
        known = len(self._seen)
        self._seen.add(outline(state))
        if len(self._seen) > known:
            node = Node(state, parent, seat, action, lane_after(parent.lane, action))
            if self._prize:
                self.note_search(node, parent)
            self.admit(node)

    def note_search(self, node: Node, parent: Node) -> None:
        city = node.state.team[node.state.active].city
        node.searched, node.hope = parent.searched, parent.hope
        if node.state.actions_left and not has(node.searched, city):
            node.searched |= bit(city)
            node.hope += self.outlook.could_be[city] * self._prize

    def prize_for_capture(self, start: State) -> float:
        """What it is worth to run into him, where he is hidden. A capture costs an action, too."""
        if start.status != FREE or start.step != ACTIONS or start.terrorist.city != NONE:
            return 0.0
        caught = start.copy()
        caught.status = CAPTURED
        before, after = self.weigh([start, caught])
        return max(0.0, after - before - WORTH_OF_AN_ACTION)

    def admit(self, node: Node) -> None:
        """Only a state in which the turn could go on or end is worth weighing."""
        state, seat = node.state, node.state.to_move
        if state.phase == REMOVING:
            for action in options.removal_options(state, self.outlook):
                self.step(node, seat, action)
        elif state.phase == DISCARDING and seat != BT:
            for action in options.discard_options(state, seat):
                self.step(node, seat, action)
            if has(self.manners.helpers, seat):
                playable = state.team[seat].hand & (LATE_EVENTS if node.lane > BY_AIR else -1)
                for action in options.event_options(state, seat, playable, self._far):
                    self.step(node, seat, action)
        else:
            self._fresh.append(node)


def lane_after(lane: i64, action: Action) -> i64:
    if action.verb == verbs.EVENT:
        return action.event
    is_paid = action.verb in (verbs.DIRECT, verbs.CHARTER, verbs.OPS_FLIGHT)
    return BY_AIR if lane == ON_FOOT and is_paid else lane


def ranked(nodes: list[Node]) -> list[Node]:
    """Best first; among equals the earlier, and so the shorter plan."""
    return in_order_of([-node.value for node in nodes], nodes)


def in_order_of(keys: list[float], nodes: list[Node]) -> list[Node]:
    return [nodes[index] for index in sorted(range(len(nodes)), key=keys.__getitem__)]
