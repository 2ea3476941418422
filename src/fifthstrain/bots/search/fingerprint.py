"""One number for a state, by which a search merges equal states and a plan finds its place."""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules.state import State

# Compiled integers wrap round and interpreted ones do not, so nothing here may overflow.
_62_BITS: Final = (1 << 62) - 1
_49_BITS: Final = (1 << 49) - 1
_45_BITS: Final = (1 << 45) - 1


def stir(mixed: i64, value: i64) -> i64:
    mixed = (mixed + (value & _62_BITS)) & _62_BITS
    mixed ^= (mixed & _49_BITS) << 13
    mixed ^= mixed >> 7
    return mixed ^ (mixed & _45_BITS) << 17


def fingerprint(state: State) -> i64:
    """Of all that the team sees and can change within a turn."""
    return stir(outline(state), state.actions_left)


def outline(state: State) -> i64:
    """The same without the actions left: to reach a state a second time, later, is no gain."""
    mixed = stir(0x2545F4914F6CDD1D, state.stations + (state.cured << 48) + (state.phase << 54))
    mixed = stir(mixed, state.marks + (state.turn << 24))
    mixed = stir(mixed, state.spotted_in + (state.status << 8) + (state.under_orders << 16))
    mixed = stir(mixed, state.event_left + (state.infections_drawn << 8) + (state.just_cured << 16))
    mixed = stir(mixed, state.player_discard)
    for player in state.team:
        mixed = stir(mixed, player.hand)
        mixed = stir(mixed, player.city + (player.role << 8) + (player.stored << 16))
        samples = player.samples
        mixed = stir(mixed, samples[0] + samples[1] + samples[2] + samples[3] + samples[4])
    for spread in state.board:
        mixed = stir(stir(stir(mixed, spread.infected), spread.crowded), spread.full)
    return mixed
