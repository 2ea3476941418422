"""The course of a turn: its start, the draw, epidemics, the infection step, the next turn."""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules.bits import bit
from fifthstrain.rules.board import COLOUR_OF, NONE
from fifthstrain.rules.cards import (
    COMMERCIAL_TRAVEL_BAN,
    EPIDEMIC,
    Card,
    goes_to_hand,
    is_epidemic,
    is_mutation_event,
)
from fifthstrain.rules.cubes import infect
from fifthstrain.rules.endings import end_game
from fifthstrain.rules.facts import FOR_ALL, FOR_TEAM
from fifthstrain.rules.infection import (
    discard_bottom_city,
    draw_infection,
    intensify,
    is_card_due,
    show_team,
)
from fifthstrain.rules.mutation import resolve_mutation_event
from fifthstrain.rules.roles import BT, GENERALIST, TROUBLESHOOTER, Role
from fifthstrain.rules.state import (
    ACTIONS,
    EPIDEMIC_WAITS,
    FULL,
    INFECT,
    INTENSIFY,
    TERRORIST,
    WAS_GENERALIST,
    State,
)
from fifthstrain.rules.virulent import take_effect

CARDS_DRAWN: Final = 2
ACTIONS_OF_TEAM: Final = 4
ACTIONS_OF_GENERALIST: Final = 5
ACTIONS_OF_TERRORIST: Final = 2


def actions_of(role: Role) -> i64:
    """In a turn of a team seat."""
    return ACTIONS_OF_GENERALIST if role == GENERALIST else ACTIONS_OF_TEAM


def allot_actions(state: State) -> None:
    role = state.team[state.active].role
    state.actions_left = actions_of(role)
    if role == GENERALIST:
        state.mark(WAS_GENERALIST)


def begin_team_turn(state: State) -> None:
    state.step = ACTIONS
    state.turn += 1
    state.tell("turn", seat=state.active, count=state.turn)
    if state.ban_until == state.active:
        lift_travel_ban(state)
    if state.team[state.active].role == TROUBLESHOOTER and state.infection_deck:
        show_team(state, state.infection_deck[: state.rate()], "troubleshooter")


def lift_travel_ban(state: State) -> None:
    state.tell("lifted")
    if not state.ban_was_stored and not state.variant.cardboard:
        spend_event(state, COMMERCIAL_TRAVEL_BAN)
    state.ban_until = NONE
    state.ban_was_stored = False


def spend_event(state: State, event: Card) -> None:
    state.player_discard |= bit(event)
    state.tell("spent", card=event)


def draw_player_cards(state: State) -> None:
    state.actions_left = 0
    state.step = INFECT
    if state.variant.cardboard:
        return
    if len(state.player_deck) < CARDS_DRAWN:
        raise end_game(state, "cards")
    drawn = state.player_deck[:CARDS_DRAWN]
    state.player_deck = state.player_deck[CARDS_DRAWN:]
    tell_draw(state, drawn)
    epidemics: list[Card] = []
    for card in drawn:
        if goes_to_hand(card):
            state.team[state.active].hand |= bit(card)
        elif is_epidemic(card):
            epidemics.append(card)
            state.epidemics_left -= 1
    if state.variant.mutation:
        for card in drawn:
            if is_mutation_event(card):
                resolve_mutation_event(state, card)
    if len(epidemics) == 2:
        state.waiting_epidemic = epidemics[1]
    if epidemics:
        start_epidemic(state, epidemics[0])


def tell_draw(state: State, drawn: tuple[Card, ...]) -> None:
    state.tell("draw", "", state.variant.sees_hands, state.active, count=2, cards=drawn)
    if state.variant.closed_hands:
        shown = tuple([card for card in drawn if not goes_to_hand(card)])
        state.tell("draw", "", FOR_ALL & ~FOR_TEAM, state.active, count=2, cards=shown)


def start_epidemic(state: State, card: Card) -> None:
    state.epidemics += 1
    state.tell("epidemic", card=card, count=state.epidemics)
    city = discard_bottom_city(state, "epidemic")
    if city != NONE:
        infect(state, city, COLOUR_OF[city], "epidemic", FULL)
    if card != EPIDEMIC:
        take_effect(state, card)
    state.step = INTENSIFY


def move_on(state: State) -> None:
    """Play `continue`."""
    if state.step == EPIDEMIC_WAITS:
        card, state.waiting_epidemic = state.waiting_epidemic, NONE
        start_epidemic(state, card)
    elif state.step == INTENSIFY:
        intensify(state)
        if state.variant.infect_after_epidemic:
            for _ in range(state.rate()):
                draw_infection(state, "infect-after-epidemic")
        state.step = INFECT if state.waiting_epidemic == NONE else EPIDEMIC_WAITS
    elif is_card_due(state):
        state.infections_drawn += 1
        draw_infection(state, "rate-effect" if state.infections_drawn > state.rate() else "")
    else:
        end_team_turn(state)


def end_team_turn(state: State) -> None:
    if state.quiet_night and state.infections_drawn == 0:
        state.quiet_night = False
        state.tell("quiet")
    if state.has_him_in_play():
        forget_turn(state)
        state.step = TERRORIST
        state.actions_left = ACTIONS_OF_TERRORIST
        state.tell("turn", seat=BT, count=state.turn)
    else:
        pass_to_next_seat(state)


def pass_to_next_seat(state: State) -> None:
    forget_turn(state)
    state.active = (state.active + 1) % len(state.team)
    allot_actions(state)
    begin_team_turn(state)


def forget_turn(state: State) -> None:
    state.marks = 0
    state.treated = ()
    state.under_orders = 0
    state.infections_drawn = 0
    state.epidemics_reported = 0
