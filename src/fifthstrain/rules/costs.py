"""What a legal action costs. The rules charge by these, and a seat is told the same beforehand."""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import VERB_IDS, Action
from fifthstrain.rules.bits import Bits, bit, has, pack
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cures import samples_for_cure
from fifthstrain.rules.hands import discard_all
from fifthstrain.rules.roles import BT, OPERATIONS_EXPERT, TROUBLESHOOTER, Seat
from fifthstrain.rules.state import USED_FREE_DRIVE, State

COUNTED_VERBS: Final[Bits] = pack(
    [verb for verb in (*verbs.TEAM_ACTIONS, *verbs.TERRORIST_ACTIONS) if verb != verbs.COLLECT]
)


def actions_spent(state: State, seat: Seat, action: Action) -> i64:
    if seat == BT and action.verb == verbs.DRIVE and not state.is_marked(USED_FREE_DRIVE):
        return 0
    return 1 if has(COUNTED_VERBS, action.verb) else 0


def cards_used(state: State, seat: Seat, action: Action) -> Bits:
    """The seat's own cards that the action calls for."""
    verb = action.verb
    if verb in (verbs.DIRECT, verbs.ESCAPE, verbs.INFECT_REMOTE):
        return bit(action.city)
    if verb == verbs.CHARTER:
        return bit(state.player(seat if action.seat == NONE else action.seat).city)
    if verb == verbs.BUILD:
        return 0 if state.team[seat].role == OPERATIONS_EXPERT else bit(state.team[seat].city)
    if verb in (verbs.OPS_FLIGHT, verbs.GIVE, verbs.DISCARD, verbs.SABOTAGE):
        return bit(action.card)
    return bit(action.event) if verb == verbs.EVENT else action.cards


def cards_spent(state: State, seat: Seat, action: Action) -> Bits:
    """Those of them that are neither kept nor passed on."""
    if action.verb == verbs.GIVE:
        return 0
    if action.verb == verbs.DIRECT and state.player(seat).role == TROUBLESHOOTER:
        return 0
    return cards_used(state, seat, action)


def samples_spent(state: State, seat: Seat, action: Action) -> i64:
    if action.verb == verbs.CURE:
        return samples_for_cure(state, state.team[seat], action.colour, action.cards)
    return 1 if action.verb == verbs.RELEASE else 0


def pay_cards(state: State, seat: Seat, action: Action) -> None:
    if cards := cards_spent(state, seat, action):
        discard_all(state, seat, cards, VERB_IDS[action.verb])
