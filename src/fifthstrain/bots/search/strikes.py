"""All that the terrorist can do to the board in one turn, with the cards that he holds."""

from fifthstrain.bots.core.fingerprint import mix, mix_cubes
from fifthstrain.bots.core.node import WON, Node, after
from fifthstrain.bots.search.options import whole_team
from fifthstrain.bots.search.terrorist_turn import then
from fifthstrain.bots.search.wins import winning_turn
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import PURPLE
from fifthstrain.rules.costs import actions_spent
from fifthstrain.rules.endings import winner
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import ACTIONS, State
from fifthstrain.rules.stock import END_TURN
from fifthstrain.rules.terrorist import list_terrorist_actions


def every_strike(start: Node) -> list[Node]:
    """The shortest plan for each board that he can leave. The first does nothing."""
    boards, seen, queue = {board_key(start.state): start}, {0}, [start]
    for parent in queue:
        legal: list[Action] = []
        list_terrorist_actions(parent.state, legal)
        for action in legal:
            is_last = actions_spent(parent.state, BT, action) == parent.state.actions_left
            if action.verb == verbs.DRAW or (is_last and action.verb in verbs.TERRORIST_MOVES):
                continue
            node = then(parent, action)
            state, him = node.state, node.state.terrorist
            board = board_key(state)
            boards.setdefault(board, node)
            key = mix(
                mix(board, him.hand), him.city + (state.marks << 8) + (state.actions_left << 24)
            )
            if state.actions_left and not state.ending and key not in seen:
                seen.add(key)
                queue.append(node)
    return list(boards.values())


def board_key(state: State) -> int:
    counts = state.outbreaks + (16 if state.ending else 0)
    return mix_cubes(mix(state.stations, counts), state.board[PURPLE])


def winning_strike(start: Node) -> Node | None:
    state = start.state
    if not state.board[PURPLE].crowded and state.supply(PURPLE) >= state.actions_left:
        return None
    for node in every_strike(start):
        if node.state.ending and winner(node.state) == "terrorist":
            node.value = WON
            return node
    return None


def stoppers(start: Node, budget: int) -> list[Node]:
    """The strikes after which the team has no win in its next turn. The hands must be known."""
    return [node for node in every_strike(start) if not lets_team_win(node.state, budget)]


def lets_team_win(state: State, budget: int) -> bool:
    if state.ending:
        return state.ending == "cures"
    later = after(state, BT, END_TURN)
    return later.phase == ACTIONS and winning_turn(later, whole_team(later), budget) is not None
