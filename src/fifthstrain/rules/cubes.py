"""Cubes, shields and outbreaks."""

from mypy_extensions import i64

from fifthstrain.rules.bits import bit, has
from fifthstrain.rules.board import LINKED, LINKS, NONE, PURPLE, City, Colour
from fifthstrain.rules.cards import SLIPPERY_SLOPE
from fifthstrain.rules.endings import end_game
from fifthstrain.rules.roles import MEDIC, QUARANTINE_SPECIALIST, Seat
from fifthstrain.rules.state import FULL, LAST_OUTBREAK, State


def role_shield(state: State, city: City, colour: Colour) -> str:
    """The role that keeps this colour out of the city, or "" if none does."""
    for player in state.team:
        if player.role == QUARANTINE_SPECIALIST:
            if player.city == city or has(LINKED[player.city], city):
                return "quarantine-specialist"
        elif player.role == MEDIC and player.city == city and has(state.cured, colour):
            return "medic"
    return ""


def shield(state: State, city: City, colour: Colour) -> str:
    """Why this colour cannot be placed in the city, or "" if it can."""
    return "eradicated" if state.is_eradicated(colour) else role_shield(state, city, colour)


def is_blocked(state: State, city: City, colour: Colour, origin: City = NONE) -> bool:
    """Whether a shield stops a placement, which everybody then learns."""
    cause = shield(state, city, colour)
    if cause:
        state.tell("spared", cause, city=city, colour=colour, origin=origin)
    return bool(cause)


def infect(state: State, city: City, colour: Colour, cause: str, count: i64 = 1) -> None:
    """Place cubes; if they do not all fit, the city is filled and breaks out once."""
    if is_blocked(state, city, colour):
        return
    if not state.keeps(colour):
        state.tell("place", cause, city=city, colour=colour, count=count)
        return
    room = FULL - state.cubes(city, colour)
    if room:
        add_cubes(state, city, colour, min(count, room), cause)
    if count > room:
        break_out(state, city, colour, cause)


def break_out(state: State, origin: City, colour: Colour, cause: str) -> None:
    """Spread a disease from a full city; no city breaks out twice in one chain."""
    chain = [origin]
    exempt = bit(origin)
    for city in chain:
        count_outbreak(state, city, colour, cause if city == origin else "chain")
        if colour == PURPLE and state.variant.bio_terrorist:
            remove_cubes(state, city, colour, 2, "outbreak")
        for neighbour in LINKS[city]:
            if has(exempt, neighbour):
                state.tell("spared", "chain", city=neighbour, colour=colour, origin=city)
            elif is_blocked(state, neighbour, colour, city):
                continue
            elif state.cubes(neighbour, colour) == FULL:
                chain.append(neighbour)
                exempt |= bit(neighbour)
            else:
                add_cubes(state, neighbour, colour, 1, "outbreak", city)
                if state.variant.one_cube_per_chain:
                    exempt |= bit(neighbour)


def count_outbreak(state: State, city: City, colour: Colour, cause: str) -> None:
    slips = colour == state.strain and state.in_force(SLIPPERY_SLOPE)
    state.outbreaks += 2 if slips else 1
    rule = "slippery-slope" if slips else ""
    state.tell("outbreak", cause, city=city, colour=colour, count=state.outbreaks, rule=rule)
    if state.outbreaks >= LAST_OUTBREAK:
        raise end_game(state, "outbreaks")


def add_cubes(
    state: State, city: City, colour: Colour, count: i64, cause: str, origin: City = NONE
) -> None:
    placed = min(count, state.supply(colour))
    if placed:
        state.change_cubes(city, colour, placed)
        state.tell("cubes", cause, city=city, colour=colour, count=placed, origin=origin)
    if placed < count:
        state.tell("spared", "supply", city=city, colour=colour, origin=origin)
        raise end_game(state, "cubes", colour)


def remove_cubes(
    state: State, city: City, colour: Colour, count: i64, cause: str, seat: Seat = NONE
) -> None:
    state.change_cubes(city, colour, -count)
    state.tell("removed", cause, seat=seat, city=city, colour=colour, count=count)
    tell_if_eradicated(state, colour)


def tell_if_eradicated(state: State, colour: Colour) -> None:
    if state.is_eradicated(colour):
        state.tell("eradicated", colour=colour)


def clear_for_medic(state: State) -> None:
    """Cured cubes never stay in the Medic's city."""
    city = state.city_of(MEDIC) if state.cured else NONE
    if city == NONE:
        return
    for colour in range(state.variant.colours):
        if has(state.cured, colour) and state.cubes(city, colour):
            remove_cubes(state, city, colour, state.cubes(city, colour), "medic")
