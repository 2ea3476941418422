"""Discovering a cure, and the Field Operative's samples."""

from itertools import combinations
from typing import Final

from mypy_extensions import i64

from fifthstrain.rules.action import CURE, Action
from fifthstrain.rules.bits import Bits, bit, has, members, pack, size
from fifthstrain.rules.board import ALL_CITIES, CITIES_OF, PURPLE, Colour
from fifthstrain.rules.cards import COMPLEX_MOLECULAR_STRUCTURE
from fifthstrain.rules.cubes import tell_if_eradicated
from fifthstrain.rules.hands import discard_all
from fifthstrain.rules.roles import FIELD_OPERATIVE, SCIENTIST, Seat
from fifthstrain.rules.state import Player, State

CURE_SAMPLES: Final = 3


def cards_needed(state: State, player: Player, colour: Colour) -> i64:
    """For a cure without samples."""
    needed: i64 = 4 if player.role == SCIENTIST else 5
    if colour == state.strain and state.in_force(COMPLEX_MOLECULAR_STRUCTURE):
        needed += 1
    return needed


def fewest_cards_needed(state: State, player: Player, colour: Colour) -> i64:
    has_samples = player.role == FIELD_OPERATIVE and player.samples[colour] >= CURE_SAMPLES
    return cards_needed(state, player, colour) - (2 if has_samples else 0)


def samples_for_cure(state: State, player: Player, colour: Colour, cards: Bits) -> i64:
    return CURE_SAMPLES if size(cards) < cards_needed(state, player, colour) else 0


def cards_for(colour: Colour) -> Bits:
    return ALL_CITIES if colour == PURPLE else CITIES_OF[colour]


def has_cards_for(state: State, player: Player, colour: Colour) -> bool:
    """For a cure that is still to be found."""
    suitable = player.hand & cards_for(colour)
    if has(state.cured, colour) or size(suitable) < fewest_cards_needed(state, player, colour):
        return False
    return colour != PURPLE or suitable & state.infected(PURPLE) != 0


def list_cures(state: State, player: Player, legal: list[Action]) -> None:
    if size(player.hand) < 3:
        return
    colour: Colour
    for colour in range(state.variant.colours):
        if not has_cards_for(state, player, colour):
            continue
        suitable = player.hand & cards_for(colour)
        fewest = fewest_cards_needed(state, player, colour)
        keys = state.infected(PURPLE) if colour == PURPLE else suitable
        for count in range(fewest, cards_needed(state, player, colour) + 1, 2):
            for chosen in combinations(members(suitable), count):
                cards = pack(list(chosen))
                if cards & keys:
                    legal.append(Action(CURE, colour=colour, cards=cards))


def cure(state: State, seat: Seat, colour: Colour, cards: Bits) -> None:
    discard_all(state, seat, cards, "cure")
    if samples := samples_for_cure(state, state.team[seat], colour, cards):
        release_samples(state, seat, colour, samples, "cure")
    discover(state, seat, colour)


def discover(state: State, seat: Seat, colour: Colour) -> None:
    state.cured |= bit(colour)
    state.just_cured = colour
    state.tell("cure", seat=seat, colour=colour)
    tell_if_eradicated(state, colour)


def release_samples(state: State, seat: Seat, colour: Colour, count: i64, cause: str) -> None:
    state.team[seat].add_samples(colour, -count)
    state.tell("release", cause, seat=seat, colour=colour, count=count)
