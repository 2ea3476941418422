"""The thirteen events, and the Field Operative's `release`, which shares their timing."""

from fifthstrain.rules import cards
from fifthstrain.rules.action import EVENT, RELEASE, STACK, Action
from fifthstrain.rules.bits import Bits, bit, members, size
from fifthstrain.rules.board import ALL_CITIES, NONE
from fifthstrain.rules.cards import ALL_EVENTS, Card
from fifthstrain.rules.cures import release_samples
from fifthstrain.rules.facts import FOR_TEAM
from fifthstrain.rules.hands import recover
from fifthstrain.rules.infection import show_team
from fifthstrain.rules.movement import move_pawn
from fifthstrain.rules.removal import close_event, open_event, open_removal
from fifthstrain.rules.roles import BT, FIELD_OPERATIVE, GENERALIST, ROLES, Role, Seat
from fifthstrain.rules.state import (
    ACTIONS,
    DISCARDING,
    EPIDEMIC_WAITS,
    HOSPITAL_OPEN,
    INFECT,
    INTENSIFY,
    STATIONS,
    WAS_GENERALIST,
    Player,
    State,
)
from fifthstrain.rules.stock import list_airlifts, list_grants
from fifthstrain.rules.team import build_station
from fifthstrain.rules.turn import spend_event
from fifthstrain.rules.virulent import holds_pawns


def events_of(player: Player) -> Bits:
    held = player.hand & ALL_EVENTS
    return held if player.stored == NONE else held | bit(player.stored)


def are_events_open(state: State) -> bool:
    phase = state.phase
    if phase == DISCARDING:
        return state.to_move != BT
    return phase == ACTIONS or phase == INFECT or phase == EPIDEMIC_WAITS


def is_early(event: Card) -> bool:
    return event in (cards.BORROWED_TIME, cards.MOBILE_HOSPITAL, cards.SPECIAL_ORDERS)


def list_events(state: State, seat: Seat, legal: list[Action]) -> None:
    player = state.team[seat]
    events = events_of(player)
    if are_events_open(state):
        if player.role == FIELD_OPERATIVE:
            for colour in range(state.variant.colours):
                if player.samples[colour]:
                    legal.append(Action(RELEASE, colour=colour))
    else:
        events &= bit(cards.RESILIENT_POPULATION) if state.phase == INTENSIFY else 0
    if events:
        for event in members(events):
            list_uses(state, event, legal)


def list_uses(state: State, event: Card, legal: list[Action], far: Bits = ALL_CITIES) -> None:
    """The ways to play one event. A search may narrow `far`: the cities that it can aim at."""
    if is_early(event) and state.step != ACTIONS:
        return
    seats = len(state.team)
    if event == cards.AIRLIFT:
        for seat in range(seats):
            here = state.team[seat].city
            if not holds_pawns(state, here):
                list_airlifts(far & ~bit(here), seat, legal)
    elif event == cards.GOVERNMENT_GRANT and size(state.stations) < STATIONS:
        list_grants(far & ~state.stations, legal)
    elif event == cards.GOVERNMENT_GRANT:
        origins = members(state.stations)
        for city in members(far & ~state.stations):
            for origin in origins:
                legal.append(Action(EVENT, city, event=event, origin=origin))
    elif event == cards.RESILIENT_POPULATION:
        for city in members(state.infection_discard & ALL_CITIES):
            legal.append(Action(EVENT, city, event=event))
    elif event == cards.NEW_ASSIGNMENT:
        for role in range(ROLES):
            if state.city_of(role) == NONE:
                for seat in range(seats):
                    legal.append(Action(EVENT, seat=seat, event=event, role=role))
    elif event == cards.RE_EXAMINED_RESEARCH:
        for card in members(state.player_discard & ALL_CITIES):
            for seat in range(seats):
                legal.append(Action(EVENT, seat=seat, card=card, event=event))
    elif event == cards.SPECIAL_ORDERS:
        for seat in range(seats):
            if seat != state.active:
                legal.append(Action(EVENT, seat=seat, event=event))
    elif has_something_to_act_on(state, event):
        legal.append(Action(EVENT, event=event))


def has_something_to_act_on(state: State, event: Card) -> bool:
    if event == cards.FORECAST:
        return len(state.infection_deck) > 0
    if event == cards.RAPID_VACCINE_DEPLOYMENT:
        return state.just_cured != NONE and state.on_board(state.just_cured) > 0
    if event == cards.REMOTE_TREATMENT:
        return any(state.on_board(colour) > 0 for colour in range(state.variant.colours))
    return True


def play_event(state: State, seat: Seat, action: Action) -> None:
    event = action.event
    was_stored = give_up(state, seat, action)
    if event == cards.COMMERCIAL_TRAVEL_BAN:
        state.ban_was_stored = was_stored
    elif not was_stored:
        spend_event(state, event)
    resolve_event(state, seat, action)


def resolve_event(state: State, seat: Seat, action: Action) -> None:
    event = action.event
    if event == cards.COMMERCIAL_TRAVEL_BAN:
        state.ban_until = state.active
    elif event == cards.AIRLIFT:
        move_pawn(state, action.seat, action.city, "airlift", seat)
    elif event == cards.FORECAST:
        seen = state.infection_deck[:6]
        show_team(state, seen, "forecast")
        open_event(state, event, seat, len(seen))
    elif event == cards.GOVERNMENT_GRANT:
        build_station(state, action.city, action.origin, "government-grant")
    elif event == cards.ONE_QUIET_NIGHT:
        state.quiet_night = True
    elif event == cards.RESILIENT_POPULATION:
        state.infection_discard &= ~bit(action.city)
        state.tell("purge", city=action.city)
    elif event == cards.BORROWED_TIME:
        state.actions_left += 2
    elif event == cards.MOBILE_HOSPITAL:
        state.mark(HOSPITAL_OPEN)
    elif event == cards.NEW_ASSIGNMENT:
        reassign(state, action.seat, action.role)
    elif event == cards.RAPID_VACCINE_DEPLOYMENT:
        open_removal(state, event, seat, 5, state.just_cured)
    elif event == cards.RE_EXAMINED_RESEARCH:
        recover(state, action.seat, action.card, "re-examined-research")
    elif event == cards.REMOTE_TREATMENT:
        open_removal(state, event, seat, 2)
    elif event == cards.SPECIAL_ORDERS:
        state.under_orders |= bit(action.seat)


def give_up(state: State, seat: Seat, action: Action) -> bool:
    """Take the event from its holder, and say whether it had been stored."""
    player = state.team[seat]
    was_stored = player.stored == action.event
    if was_stored:
        player.stored = NONE
    else:
        player.hand &= ~bit(action.event)
    cause = "stored" if was_stored else "hand"
    state.tell("event", cause, seat=seat, other=action.seat, card=action.event)
    return was_stored


def reassign(state: State, seat: Seat, role: Role) -> None:
    player = state.team[seat]
    player.role = role
    state.tell("role", seat=seat, role=role)
    if player.stored != NONE:
        spend_event(state, player.stored)
        player.stored = NONE
    for colour in range(state.variant.colours):
        if player.samples[colour]:
            release_samples(state, seat, colour, player.samples[colour], "new-assignment")
    is_acting = seat == state.active and state.step == ACTIONS
    if role == GENERALIST and is_acting and not state.is_marked(WAS_GENERALIST):
        state.mark(WAS_GENERALIST)
        state.actions_left += 1


def unstacked(state: State) -> tuple[Card, ...]:
    """The Forecast's cards that are still to be put back. They lie under those already stacked."""
    return state.infection_deck[state.event_done : state.event_done + state.event_left]


def list_stacking(state: State, legal: list[Action]) -> None:
    for card in unstacked(state):
        legal.append(Action(STACK, card=card))


def stack(state: State, card: Card) -> None:
    deck = list(state.infection_deck)
    deck.remove(card)
    deck.insert(state.event_done, card)
    state.infection_deck = tuple(deck)
    state.tell("stack", "", FOR_TEAM, card=card, count=state.event_done)
    state.event_done += 1
    state.event_left -= 1
    if state.event_left == 0:
        close_event(state)
