"""The two doors into the rules: what a seat may play, and what happens when it does."""

from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cardboard import list_reports, name_first_cities, report
from fifthstrain.rules.cards import FORECAST
from fifthstrain.rules.cubes import clear_for_medic
from fifthstrain.rules.cures import release_samples
from fifthstrain.rules.endings import GameOver, end_game, team_has_won
from fifthstrain.rules.events import list_events, list_stacking, play_event, stack
from fifthstrain.rules.hands import discard, list_discards, seat_over_limit
from fifthstrain.rules.infection import show_team
from fifthstrain.rules.removal import close_event, list_removals, remove
from fifthstrain.rules.roles import BT, Seat
from fifthstrain.rules.state import (
    ACTIONS,
    DISCARDING,
    EPIDEMIC_WAITS,
    FORECASTING,
    HIDE,
    INTENSIFY,
    LAST_OUTBREAK,
    OUT,
    OVER,
    REMOVING,
    TERRORIST,
    Phase,
    State,
)
from fifthstrain.rules.stock import END_TURN, GO_ON
from fifthstrain.rules.team import act, list_collecting, list_team_actions
from fifthstrain.rules.terrorist import (
    act_as_terrorist,
    list_hideouts,
    list_terrorist_actions,
    sneak,
    watch_terrorist,
)
from fifthstrain.rules.turn import begin_team_turn, draw_player_cards, move_on, pass_to_next_seat


def open_game(state: State, dealt: bool) -> None:
    """Get a state that has just been dealt or read ready for its first action."""
    if dealt and state.variant.cardboard:
        name_first_cities(state)
    if state.turn == 0 and state.step == ACTIONS:
        begin_team_turn(state)
    elif state.step != HIDE:
        seat = BT if state.step == TERRORIST else state.active
        state.tell("turn", seat=seat, count=state.turn)
    if state.open_event == FORECAST:
        show_team(state, state.infection_deck[: state.event_done + state.event_left], "forecast")
    settle(state)


def legal_actions(state: State, seat: Seat) -> list[Action]:
    legal: list[Action] = []
    if state.phase == OVER:
        return legal
    if seat == state.to_move:
        list_decisions(state, seat, legal)
    if seat == BT:
        return legal
    if not state.variant.cardboard:
        list_events(state, seat, legal)
    elif seat == state.active:
        list_reports(state, legal)
    return legal


def list_decisions(state: State, seat: Seat, legal: list[Action]) -> None:
    phase = state.phase
    if phase == ACTIONS:
        if not state.variant.cardboard:
            list_team_actions(state, legal)
        legal.append(END_TURN)
    elif phase == TERRORIST:
        list_terrorist_actions(state, legal)
        legal.append(END_TURN)
    elif phase == DISCARDING:
        list_discards(state, seat, legal)
    elif phase == REMOVING:
        list_removals(state, legal)
    elif phase == FORECASTING:
        list_stacking(state, legal)
    elif phase == HIDE:
        list_hideouts(legal)
    else:
        if phase != INTENSIFY:
            list_collecting(state, legal)
        legal.append(GO_ON)


def apply(state: State, seat: Seat, action: Action) -> None:
    """Play what `legal_actions` has listed, or `may_correct` allows. Nothing is checked here."""
    try:
        carry_out(state, seat, action)
    except GameOver:
        pass
    if action.verb != verbs.CURE:
        state.just_cured = NONE
    settle(state)


def carry_out(state: State, seat: Seat, action: Action) -> None:
    verb = action.verb
    if state.variant.cardboard and verb in verbs.REPORTS:
        report(state, action)
    elif verb == verbs.CONTINUE:
        move_on(state)
    elif verb == verbs.END:
        if seat == BT:
            pass_to_next_seat(state)
        else:
            draw_player_cards(state)
    elif verb == verbs.DISCARD:
        discard(state, seat, action.card, "hand-limit")
    elif verb == verbs.EVENT:
        play_event(state, seat, action)
    elif verb == verbs.RELEASE:
        release_samples(state, seat, action.colour, 1, "release")
    elif verb == verbs.STACK:
        stack(state, action.card)
    elif verb == verbs.REMOVE:
        remove(state, action.city, action.colour)
    elif verb == verbs.DONE:
        close_event(state)
    elif verb == verbs.START:
        sneak(state, action.city, "start")
        watch_terrorist(state)
        begin_team_turn(state)
    elif seat == BT:
        act_as_terrorist(state, action)
    else:
        act(state, action)


def settle(state: State) -> None:
    """Let happen what needs no decision, and find out whom the game then waits for."""
    if not state.ending:
        resolve_what_is_due(state)
    if state.ending:
        wait_for(state, OVER, NONE)
    elif state.open_event != NONE:
        wait_for(state, FORECASTING if state.open_event == FORECAST else REMOVING, state.event_seat)
    elif state.step == INTENSIFY or state.step == EPIDEMIC_WAITS:
        wait_for(state, state.step, state.active)
    elif (seat := seat_over_limit(state)) != NONE:
        wait_for(state, DISCARDING, seat)
    elif state.step == HIDE or state.step == TERRORIST:
        wait_for(state, state.step, BT)
    else:
        wait_for(state, state.step, state.active)


def resolve_what_is_due(state: State) -> None:
    clear_for_medic(state)
    if state.has_him_in_play():
        watch_terrorist(state)
    if team_has_won(state):
        end_game(state, "cures")
    # Only a position that was set up by hand gets any further.
    elif state.outbreaks >= LAST_OUTBREAK:
        end_game(state, "outbreaks")
    elif state.status == OUT and state.step == TERRORIST:
        pass_to_next_seat(state)
    elif state.status == OUT and state.step == HIDE:
        begin_team_turn(state)


def wait_for(state: State, phase: Phase, seat: Seat) -> None:
    state.phase = phase
    state.to_move = seat
