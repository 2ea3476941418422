"""The search of a whole team turn: breadth first, equal states merged, a beam for each lane.

It starts in phase `actions`, `discard`, `remove` or `infect`, and never goes past a draw.
"""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.bots.core.beam import BY_AIR, ON_FOOT, Beam, is_paid_flight, lane_after
from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.fingerprint import setting_key
from fifthstrain.bots.core.hash_table import HashTable
from fifthstrain.bots.core.node import (
    PAWNS_BITS,
    WON,
    Evaluate,
    Node,
    Pawns,
    Setting,
    after,
    city_of,
    node_at,
    pawns_of,
    ranked,
    with_pawn,
)
from fifthstrain.bots.core.stations import drives_to
from fifthstrain.bots.parameters.team import WORTH_OF_AN_ACTION
from fifthstrain.bots.search import options
from fifthstrain.bots.search.heuristics import holds_set
from fifthstrain.bots.search.options import AFTER_A_CURE, LATE_EVENTS, PlanConstraints
from fifthstrain.bots.search.quiet_moves import LOUD, quiet_kind
from fifthstrain.bots.search.shortage import DOOM, lacks_cards
from fifthstrain.bots.search.wins import winning_turn
from fifthstrain.rules.action import COLLECT, TEAM_MOVES, Action
from fifthstrain.rules.bits import Bits, bit, has, members
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import ALL_EVENTS
from fifthstrain.rules.roles import BT, Seat
from fifthstrain.rules.state import ACTIONS, CAPTURED, DISCARDING, FREE, REMOVING, State


@final
class TurnSearch:
    def __init__(
        self, odds: DeckOdds, evaluate: Evaluate, beam: Beam, constraints: PlanConstraints
    ) -> None:
        self.odds: Final = odds
        self.evaluate: Final = evaluate
        self.beam: Final = beam
        self.constraints: Final = constraints
        self.evaluations: i64 = 0
        self._far: Bits = 0
        self._capture_value = 0.0
        self._settings: Final[dict[int, Setting]] = {}
        self._after_quiet_move: Final[HashTable[Setting]] = HashTable()
        self._seen: Final[HashTable[bool]] = HashTable()
        self._fresh: list[Node] = []

    def best_plans(self, start: State, count: int) -> list[Node]:
        """The last nodes of the best plans, best first. A search serves only once."""
        self._far = options.cities_that_matter(start)
        self._capture_value = self.value_of_capture(start)
        root = Node(self.setting_of(start), pawns_of(start), start)
        self.is_new(root.setting, root.pawns)
        self.admit(root)
        best: list[Node] = []
        while self._fresh:
            layer = self.rank_fresh()
            best = ranked(best + layer[:count])[:count]
            if best[0].value == WON:
                break
            kept, fringe = self.beam.select(layer)
            for node in kept:
                self.expand(node)
            for node in fringe:
                for action in options.options_on_the_spot(node.state):
                    self.step(node, node.state.active, action)
        win = (
            None if best[0].value == WON else winning_turn(start, self.constraints, self.beam.proof)
        )
        return [win, *best][:count] if win else best

    def score(self, start: State, moves: list[tuple[Seat, Action]]) -> Node:
        """The last node of somebody else's plan, valued as if the search had found it."""
        self._capture_value = self.value_of_capture(start)
        node = Node(self.setting_of(start), pawns_of(start), start)
        for seat, action in moves:
            parent, state = node, after(node.state, seat, action)
            node = Node(self.setting_of(state), pawns_of(state), state, parent, seat, action)
            self.inherit(node, parent, state.actions_left)
        self._fresh = [node]
        return self.rank_fresh()[0]

    def rank_fresh(self) -> list[Node]:
        layer, self._fresh = self._fresh, []
        values = self.values_of(layer)
        for index, node in enumerate(layer):
            value = values[index] + node.capture_bonus - (DOOM if node.setting.lacks_cards else 0.0)
            node.value = WON if node.setting.state.ending else value
        return ranked(layer)

    def values_of(self, nodes: list[Node]) -> list[float]:
        self.evaluations += len(nodes)
        return self.evaluate(nodes)

    def expand(self, node: Node) -> None:
        state = node.state
        if state.phase == ACTIONS:
            for action in options.action_options(state, self._far, self.beam.may_fly(node)):
                if is_paid_flight(action) and self.has_come_for_free(node, action):
                    continue
                kind = quiet_kind(state, action)
                if kind == LOUD:
                    self.step(node, state.active, action)
                else:
                    self.move_quietly(node, action, kind)
        if state.just_cured != NONE:
            self.try_events(node, AFTER_A_CURE)
        if state.phase != ACTIONS:
            self.try_after_draw(node)
        elif self.beam.is_leader(node) and node.action.verb not in TEAM_MOVES:
            # After a move, an event seldom does more than before it.
            self.try_events(node, ALL_EVENTS & ~LATE_EVENTS)

    def has_come_for_free(self, node: Node, move: Action) -> bool:
        """Whether some plan has got there as soon, with all else as it is now."""
        return self._seen.get(key_of(node.setting, pawns_after(node, move))) is not None

    def try_after_draw(self, node: Node) -> None:
        """The Epidemiologist comes last, so that no event waits for a card that she leaves."""
        if any(step.action.verb == COLLECT for step in node.path()):
            return
        self.try_events(node, LATE_EVENTS)
        if has(self.constraints.helpers, node.state.active):
            for action in options.collect_options(node.state):
                self.step(node, node.state.active, action)

    def try_events(self, node: Node, events: Bits) -> None:
        for seat in members(self.constraints.helpers):
            for action in options.event_options(node.state, seat, events, self._far):
                self.step(node, seat, action)
            if node.parent is None:
                for action in options.release_options(node.state, seat):
                    self.step(node, seat, action)

    def step(self, parent: Node, seat: Seat, action: Action) -> None:
        if not self.constraints.allow(action):
            return
        state = after(parent.state, seat, action)
        setting, pawns = self.setting_of(state), pawns_of(state)
        if self.is_new(setting, pawns):
            node = Node(setting, pawns, state, parent, seat, action)
            self.inherit(node, parent, state.actions_left)
            self.admit(node)

    def move_quietly(self, parent: Node, action: Action, kind: i64) -> None:
        """The rules play the first quiet move of each kind. The others only move the pawn."""
        if not self.constraints.allow(action):
            return
        before = parent.state
        seat, key = before.active, parent.setting.number << 16 | kind
        state: State | None = None
        setting = self._after_quiet_move.get(key)
        if setting is None:
            state = after(before, seat, action)
            setting = self._after_quiet_move.put(key, self.setting_of(state))
        pawns = pawns_after(parent, action)
        if self.is_new(setting, pawns):
            node = Node(setting, pawns, state, parent, seat, action)
            self.inherit(node, parent, before.actions_left - 1)
            self._fresh.append(node)

    def setting_of(self, state: State) -> Setting:
        key = setting_key(state)
        setting = self._settings.get(key)
        if setting is None:
            setting = self._settings[key] = Setting(state, len(self._settings))
            setting.lacks_cards = lacks_cards(state)
            setting.holds_set = holds_set(state, state.team[state.active])
        return setting

    def is_new(self, setting: Setting, pawns: Pawns) -> bool:
        """To reach a state a second time, with no more actions left, is no gain."""
        key = key_of(setting, pawns)
        return self._seen.get(key) is None and self._seen.put(key, True)

    def inherit(self, node: Node, parent: Node, actions_left: i64) -> None:
        node.lane = lane_after(parent.lane, node.action)
        node.has_arrived = actions_left > 0 and node.pawns != parent.pawns
        state = node.setting.state
        city = city_of(node.pawns, state.active)
        node.can_cure = node.setting.holds_set and drives_to(state.stations)[city] < actions_left
        if self._capture_value:
            node.searched, node.capture_bonus = parent.searched, parent.capture_bonus
            if actions_left and not has(node.searched, city):
                node.searched |= bit(city)
                node.capture_bonus += self.odds.could_be[city] * self._capture_value

    def value_of_capture(self, start: State) -> float:
        """What it is worth to run into him, where he is hidden. A capture costs an action, too."""
        if start.status != FREE or start.step != ACTIONS or start.terrorist.city != NONE:
            return 0.0
        caught = start.copy()
        caught.status, caught.terrorist.hand, caught.terrorist.concealed = CAPTURED, 0, 0
        free, captured = self.values_of([node_at(start), node_at(caught)])
        return max(0.0, captured - free - WORTH_OF_AN_ACTION)

    def admit(self, node: Node) -> None:
        """Only a state in which the turn could go on or end is worth evaluating."""
        state, seat = node.state, node.state.to_move
        if state.phase == REMOVING:
            for action in options.removal_options(state, self.odds):
                self.step(node, seat, action)
        elif state.phase == DISCARDING and seat != BT:
            discards = options.discard_options(state, seat, self.constraints)
            held = state.team[seat].hand
            if discards and not has(self.constraints.helpers, seat):
                held = 0
            elif discards and node.lane != ON_FOOT and node.lane != BY_AIR:
                held &= LATE_EVENTS  # after one event, trying every other would take too long
            for action in discards + options.event_options(state, seat, held, self._far):
                self.step(node, seat, action)
        else:
            self._fresh.append(node)


def key_of(setting: Setting, pawns: Pawns) -> i64:
    return setting.number << PAWNS_BITS | pawns


def pawns_after(node: Node, move: Action) -> Pawns:
    mover = node.setting.state.active if move.seat == NONE else move.seat
    return with_pawn(node.pawns, mover, move.city)
