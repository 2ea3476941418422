"""Hands, the hand limit, and cards on their way into and out of them."""

from mypy_extensions import i64

from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import Bits, bit, lowest, members, size
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import Card
from fifthstrain.rules.facts import FOR_ALL, FOR_TEAM
from fifthstrain.rules.roles import ARCHIVIST, BT, Seat
from fifthstrain.rules.state import Player, State
from fifthstrain.rules.stock import DISCARDS


def hand_limit(player: Player) -> i64:
    return 8 if player.role == ARCHIVIST else 7


def hand_size(player: Player) -> i64:
    return size(player.hand) + player.concealed


def seat_over_limit(state: State) -> Seat:
    for seat, player in enumerate(state.team):
        if hand_size(player) > hand_limit(player):
            return seat
    return BT if hand_size(state.terrorist) > hand_limit(state.terrorist) else NONE


def list_discards(state: State, seat: Seat, legal: list[Action]) -> None:
    for card in members(state.player(seat).hand):
        legal.append(DISCARDS[card])


def discard(state: State, seat: Seat, card: Card, cause: str) -> None:
    state.player(seat).hand &= ~bit(card)
    if seat == BT:
        state.infection_discard |= bit(card)
    else:
        state.player_discard |= bit(card)
    state.tell("discard", cause, seat=seat, card=card)


def discard_all(state: State, seat: Seat, cards: Bits, cause: str) -> None:
    while cards:
        discard(state, seat, lowest(cards), cause)
        cards &= cards - 1


def pass_card(state: State, giver: Seat, receiver: Seat, card: Card, cause: str) -> None:
    state.team[giver].hand &= ~bit(card)
    state.team[receiver].hand |= bit(card)
    state.tell("pass", cause, state.variant.sees_hands, giver, receiver, card=card)
    if state.variant.closed_hands:
        state.tell("pass", cause, FOR_ALL & ~FOR_TEAM, giver, receiver)


def recover(state: State, seat: Seat, card: Card, cause: str) -> None:
    """Take a card from the player discard pile into a hand."""
    state.player_discard &= ~bit(card)
    state.team[seat].hand |= bit(card)
    state.tell("recover", cause, seat=seat, card=card)
