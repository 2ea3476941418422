"""The terrorist's whole turn: every way to play it, with a first guess at what each is worth."""

from typing import Final

from mypy_extensions import i64

from fifthstrain.bots.search.fingerprint import fingerprint, stir
from fifthstrain.bots.search.instincts import distance_from_pawns
from fifthstrain.bots.search.outlook import CERTAIN, Outlook
from fifthstrain.bots.search.turn import ON_FOOT, WON, Node, ranked
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import Bits, has, members, size
from fifthstrain.rules.board import LINKS, NONE, PURPLE
from fifthstrain.rules.cubes import shield
from fifthstrain.rules.endings import winner
from fifthstrain.rules.referee import apply
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import FREE, State
from fifthstrain.rules.terrorist import list_terrorist_actions

TASTE: Final = [1.0, 0.12, 0.5, 0.5, 0.3, 1.0, 0.55, 0.25, 0.4, 0.15, 0.3]


def all_schemes(start: State, outlook: Outlook) -> list[Node]:
    """Best guess first. A draw gives him a card that the scheme cannot use yet."""
    nodes = [Node(start, None, BT, Action(verbs.END), ON_FOOT)]
    seen: set[int] = set()
    for node in nodes:
        node.value = promise(node.state, outlook)
        legal: list[Action] = []
        if not node.state.ending:
            list_terrorist_actions(node.state, legal)
        for action in legal:
            if action.verb == verbs.CHARTER and distance_from_pawns(start, action.city) < 4:
                continue
            state = after(node.state, action)
            him = state.terrorist
            key = stir(stir(fingerprint(state), him.hand), him.city + (him.concealed << 8))
            if key not in seen:
                seen.add(key)
                nodes.append(Node(state, node, BT, action, ON_FOOT))
    return ranked(nodes)


def after(before: State, action: Action) -> State:
    state = before.copy()
    if action.verb == verbs.DRAW:
        state.actions_left -= 1
        state.terrorist.concealed += 1
    else:
        apply(state, BT, action)
    return state


def promise(state: State, outlook: Outlook) -> float:
    """In purple cubes."""
    if state.ending:
        return WON if winner(state) == "terrorist" else -WON
    return harm_done(state, outlook) + prospects(state)


def harm_done(state: State, outlook: Outlook) -> float:
    held: Bits = 0
    for player in state.team:
        held |= player.hand
    worth = TASTE[5] * int(state.outbreaks) - TASTE[10] * int(size(state.stations))
    for city in members(state.infected(PURPLE)):
        cubes = int(state.cubes(city, PURPLE))
        worth += TASTE[0] * cubes + TASTE[1] * int(min(distance_from_pawns(state, city), 5))
        worth += TASTE[2] * cubes * outlook.soon[city] / CERTAIN
        if not has(state.cured, PURPLE) and not has(state.player_discard, city):
            # Its card is the key to the purple cure.
            worth -= TASTE[3] if has(held, city) else TASTE[3] * TASTE[4]
    return worth


def prospects(state: State) -> float:
    """What his cards and his place are worth for the turns to come."""
    him = state.terrorist
    cards: i64 = size(him.hand) + him.concealed
    worth = TASTE[6] * int(min(cards, 1)) + TASTE[8] * int(min(cards, 3))
    if state.status != FREE:
        return worth - 3
    if state.spotted_in != NONE:
        return worth - 2
    open_cities = [city for city in LINKS[him.city] if not shield(state, city, PURPLE)]
    worth += TASTE[7] * int(min(distance_from_pawns(state, him.city), 4))
    return worth + TASTE[9] * min(len(open_cities), 3)
