"""The end of the game."""

from fifthstrain.rules.bits import has
from fifthstrain.rules.board import NONE, PURPLE, STANDARD_COLOURS, Colour
from fifthstrain.rules.state import State


class GameOver(Exception):  # noqa: N818 - no error: it unwinds whatever was going on
    """The game ends at once, in the middle of anything."""


def end_game(state: State, reason: str, colour: Colour = NONE) -> GameOver:
    state.ending = reason
    state.tell("over", reason, colour=colour)
    return GameOver()


def team_has_won(state: State) -> bool:
    if state.cured & STANDARD_COLOURS != STANDARD_COLOURS:
        return False
    return has(state.cured, PURPLE) or state.on_board(PURPLE) == 0


def winner(state: State) -> str:
    if state.ending == "cures":
        return "team"
    return "terrorist" if state.variant.bio_terrorist and state.on_board(PURPLE) else "nobody"
