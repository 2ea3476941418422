"""Whether a supply could run out before the team can next release a sample into it."""

from contextlib import suppress

from fifthstrain.rules.bits import members, size
from fifthstrain.rules.board import ALL_CITIES, CITIES_OF, NONE, PURPLE
from fifthstrain.rules.cards import CHRONIC_EFFECT
from fifthstrain.rules.cubes import infect, shield
from fifthstrain.rules.endings import GameOver
from fifthstrain.rules.infection import is_card_due
from fifthstrain.rules.state import ACTIONS, FULL, INFECT, State

HIS_INFECTIONS = [1, 1]
MUTATION_EVENTS = [FULL, 1, 1, 1]


def could_run_out(scene: State, colour: int) -> bool:
    """At a pause, if any card could come. It reads the board alone, so it tells no secret."""
    counts = placements(scene, colour)
    if not counts:
        return False
    # The first may merely prepare an outbreak, so all are tried. Each later one is the worst.
    for state in outcomes(scene, colour, counts[0]):
        for count in counts[1:]:
            if not state.ending:
                state = min(outcomes(state, colour, count), key=lambda s: left(s, colour))
        if left(state, colour) < for_the_strain(scene, colour):
            return True
    return False


def placements(scene: State, colour: int) -> list[int]:
    """The cubes of each placement that can come before the next pause with a release."""
    is_purple = colour == PURPLE
    if scene.phase == INFECT:
        if is_card_due(scene):
            return [2 if colour == scene.strain and scene.in_force(CHRONIC_EFFECT) else 1]
        return HIS_INFECTIONS if is_purple and scene.has_him_in_play() else []
    is_draw = scene.phase == ACTIONS
    counts = MUTATION_EVENTS if is_purple and is_draw and scene.variant.mutation else []
    if scene.epidemics_left or not is_draw:
        cards = scene.rate() + 1 if scene.variant.infect_after_epidemic else 0
        return counts + ([] if is_purple else [FULL]) + [1] * cards
    return counts


def for_the_strain(scene: State, colour: int) -> int:
    """The cubes that the effect of a Virulent Strain epidemic could take on top."""
    may_be_strain = scene.variant.virulent_strain and scene.strain in (NONE, colour)
    if scene.phase == INFECT or colour == PURPLE or not may_be_strain:
        return 0
    if scene.is_eradicated(colour):
        return size(scene.infection_discard & CITIES_OF[colour]) + 1
    return size(scene.infected(colour) & ~scene.board[colour].crowded)


def outcomes(scene: State, colour: int, count: int) -> list[State]:
    if colour == PURPLE:  # All clean cities are alike.
        clean = members(ALL_CITIES & ~scene.infected(PURPLE))
        cities = [
            *members(scene.infected(PURPLE)),
            min(clean, key=lambda c: shield(scene, c, colour)),
        ]
    else:
        cities = members(CITIES_OF[colour])
    states = [scene.copy() for _ in cities]
    for state, city in zip(states, cities, strict=True):
        with suppress(GameOver):
            infect(state, city, colour, "infection", count)
    return states


def left(state: State, colour: int) -> int:
    return -1 if state.ending == "cubes" else state.supply(colour)
