"""The search of the terrorist's turn: breadth first, with a beam for each store of actions."""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.bots.core.fingerprint import mix, setting_key
from fifthstrain.bots.core.node import WON, Evaluate, Node, Setting, pawns_of, ranked
from fifthstrain.bots.search.heuristics import distance_from_pawns
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE, City
from fifthstrain.rules.endings import winner
from fifthstrain.rules.hands import hand_limit, hand_size
from fifthstrain.rules.referee import apply
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import USED_FREE_DRIVE, State
from fifthstrain.rules.stock import list_drives
from fifthstrain.rules.terrorist import list_terrorist_actions
from fifthstrain.rules.turn import ACTIONS_OF_TERRORIST

FAR_ENOUGH: Final = 5  # drives from every pawn, for a charter flight
TOO_CLOSE: Final = 1
SHOWING: Final = (verbs.INFECT_LOCAL, verbs.SABOTAGE, verbs.ESCAPE, verbs.DIRECT)


@final
class HisSearch:
    """A width of 1 is for a quick guess, in which he pays to move only with a pawn at his heels."""

    def __init__(self, evaluate: Evaluate, width: i64) -> None:
        self.evaluate: Final = evaluate
        self.width: Final = width
        self._settings: Final[dict[int, Setting]] = {}
        self._seen: Final[set[int]] = set()
        self._fresh: list[Node] = []

    def best_plans(self, start: Node, count: int) -> list[Node]:
        """The last nodes of the best ways on, best first. A search serves only once."""
        self._fresh = [start]
        best: list[Node] = []
        while self._fresh:
            layer = self.rank_fresh()
            best = ranked(best + layer[:count])[:count]
            if best[0].value == WON:
                break
            taken = [0] * (2 * ACTIONS_OF_TERRORIST + 2)
            for node in layer:
                lane = 2 * node.state.actions_left + int(node.state.is_marked(USED_FREE_DRIVE))
                if taken[lane] < self.width and not node.state.ending:
                    taken[lane] += 1
                    self.expand(node)
        return best

    def rank_fresh(self) -> list[Node]:
        layer, self._fresh = self._fresh, []
        values = self.evaluate(layer)
        for index, node in enumerate(layer):
            node.value = values[index]
            if node.state.ending:
                node.value = WON if winner(node.state) == "terrorist" else -WON
        return ranked(layer)

    def expand(self, node: Node) -> None:
        legal: list[Action] = []
        list_terrorist_actions(node.state, legal)
        for action in legal:
            child = self.step(node, action) if self.is_worth_trying(node.state, action) else None
            if child is not None and action.verb in SHOWING:
                self.get_away(child)

    def get_away(self, node: Node) -> None:
        """At once, for where he has shown himself he looks too bad to stay in the beam."""
        if not node.state.is_marked(USED_FREE_DRIVE) and not node.state.ending:
            drives: list[Action] = []
            list_drives(node.state.terrorist.city, NONE, drives)
            for drive in drives:
                self.step(node, drive)

    def is_worth_trying(self, state: State, action: Action) -> bool:
        verb, him = action.verb, state.terrorist
        if verb == verbs.DRAW:
            return hand_size(him) < hand_limit(him)
        if verb == verbs.CHARTER:
            return self.width > 1 and distance_from_pawns(state, action.city) >= FAR_ENOUGH
        if verb == verbs.DIRECT or (verb == verbs.DRIVE and state.is_marked(USED_FREE_DRIVE)):
            return self.width > 1 or distance_from_pawns(state, him.city) <= TOO_CLOSE
        return True

    def step(self, parent: Node, action: Action) -> Node | None:
        """None if he has come there in another way."""
        state = after(parent.state, action)
        him, shown_in = state.terrorist, shown_after(parent, action, state)
        common = mix(setting_key(state), hand_size(him) + (state.outbreaks << 8))
        key = mix(mix(common, him.hand), him.city + (shown_in << 8) + (state.actions_left << 16))
        if key in self._seen:
            return None
        self._seen.add(key)
        setting = self._settings.get(common)
        if setting is None:
            setting = self._settings[common] = Setting(state)
        node = Node(setting, parent.pawns, state, parent, BT, action)
        node.shown_in = shown_in
        self._fresh.append(node)
        return node


def his_node(state: State, shown_in: City) -> Node:
    node = Node(Setting(state), pawns_of(state), state)
    node.shown_in = shown_in
    return node


def then(parent: Node, action: Action) -> Node:
    """One more step of a given plan."""
    state = after(parent.state, action)
    node = Node(Setting(state), parent.pawns, state, parent, BT, action)
    node.shown_in = shown_after(parent, action, state)
    return node


def shown_after(parent: Node, action: Action, state: State) -> City:
    if action.verb in SHOWING:
        return state.terrorist.city
    return parent.state.terrorist.city if action.verb == verbs.CHARTER else parent.shown_in


def after(before: State, action: Action) -> State:
    """A draw gives him a card that the plan cannot use yet."""
    state = before.copy()
    if action.verb == verbs.DRAW:
        state.actions_left -= 1
        state.terrorist.concealed += 1
    else:
        apply(state, BT, action)
    return state
