"""How team pawns move."""

from fifthstrain.rules.action import DIRECT, DRIVE, GATHER, OPS_FLIGHT, SHUTTLE, VERB_IDS, Action
from fifthstrain.rules.bits import Bits, bit, has, lowest, members
from fifthstrain.rules.board import ALL_CITIES, NONE, City
from fifthstrain.rules.cards import MOBILE_HOSPITAL
from fifthstrain.rules.costs import pay_cards
from fifthstrain.rules.cubes import clear_for_medic, remove_cubes
from fifthstrain.rules.removal import open_removal
from fifthstrain.rules.roles import CONTAINMENT_SPECIALIST, DISPATCHER, OPERATIONS_EXPERT, Seat
from fifthstrain.rules.state import HOSPITAL_OPEN, USED_OPS_FLIGHT, State
from fifthstrain.rules.stock import list_charters, list_drives, list_moves_to, list_ops_flights
from fifthstrain.rules.virulent import holds_pawns


def commanded_pawns(state: State) -> Bits:
    """Those that the active seat may move."""
    if state.team[state.active].role == DISPATCHER:
        return bit(len(state.team)) - 1
    return bit(state.active) | state.under_orders


def may_move(state: State, pawn: Seat) -> bool:
    return has(commanded_pawns(state), pawn)


def list_moves(state: State, legal: list[Action], far: Bits = ALL_CITIES) -> None:
    """The active seat's moves. A search may narrow `far`: where a flight to anywhere is offered."""
    me = state.team[state.active]
    pawns = commanded_pawns(state)
    while pawns:
        pawn = lowest(pawns)
        pawns &= pawns - 1
        here = state.team[pawn].city
        if holds_pawns(state, here):
            continue
        elsewhere = ~bit(here)
        named: Seat = NONE if pawn == state.active else pawn
        list_drives(here, named, legal)
        list_moves_to(me.city_cards() & elsewhere, DIRECT, named, legal)
        if has(me.hand, here):
            list_charters(here, far, named, legal)
        if has(state.stations, here):
            list_moves_to(state.stations & elsewhere, SHUTTLE, named, legal)
        if me.role == DISPATCHER:
            list_moves_to(state.pawn_cities() & elsewhere, GATHER, pawn, legal)
    if may_take_ops_flight(state):
        for card in members(me.city_cards()):
            list_ops_flights(me.city, far, card, legal)


def may_take_ops_flight(state: State) -> bool:
    me = state.team[state.active]
    return (
        me.role == OPERATIONS_EXPERT
        and has(state.stations, me.city)
        and not state.is_marked(USED_OPS_FLIGHT)
        and not holds_pawns(state, me.city)
    )


def travel(state: State, action: Action) -> None:
    active, verb = state.active, action.verb
    pawn = active if action.seat == NONE else action.seat
    pay_cards(state, active, action)
    if verb == OPS_FLIGHT:
        state.mark(USED_OPS_FLIGHT)
    move_pawn(state, pawn, action.city, VERB_IDS[verb], active)
    if verb == DRIVE and pawn == active and state.is_marked(HOSPITAL_OPEN):
        open_removal(state, MOBILE_HOSPITAL, active, 1)


def move_pawn(state: State, pawn: Seat, city: City, cause: str, mover: Seat) -> None:
    player = state.team[pawn]
    state.tell("move", cause, seat=pawn, other=mover, origin=player.city, city=city)
    player.city = city
    clear_for_medic(state)
    if player.role == CONTAINMENT_SPECIALIST:
        for colour in range(state.variant.colours):
            if state.cubes(city, colour) >= 2:
                remove_cubes(state, city, colour, 1, "containment-specialist", pawn)
