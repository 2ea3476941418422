"""The deal and the puzzle of the day. Both are public, so the opponent is a bot."""

from datetime import UTC, date, datetime, timedelta

from fifthstrain.puzzles.puzzle import puzzle_of
from fifthstrain.table.opening import deal, open_table
from fifthstrain.table.parts import Posed
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.schema import OptionsJson, SetupJson
from fifthstrain.table.table import Table

SETUP = SetupJson(team=2, epidemics=4, challenges=["bio-terrorist"], box="brink")
# He is scripted, so no processor's rounding sways him.
SEATS = {"p1": "me", "p2": "me", "bt": "easy"}
UNADVISED = OptionsJson(hints=False, chance=False)
EARLIEST_ZONE = timedelta(hours=14)


def check_has_begun(day: date, now: float) -> None:
    """Everybody goes by their own calendar."""
    if day > (datetime.fromtimestamp(now, UTC) + EARLIEST_ZONE).date():
        raise Refusal("results.too-early", date=str(day))


def open_daily(day: date, name: str | None, options: OptionsJson) -> tuple[Table, str]:
    table, token = deal(SETUP, f"daily-{day}", name, SEATS, options | UNADVISED)
    table.room.origin.daily = str(day)
    return table, token


def open_puzzle(day: date, name: str | None, options: OptionsJson) -> tuple[Table, str]:
    puzzle = puzzle_of(day)
    game = puzzle.game()
    seats = dict.fromkeys(game.seats, "me") | {"bt": SEATS["bt"]}
    aids = OptionsJson(overlay=True, counter=True)
    table, token = open_table(game, name, seats, options | UNADVISED | aids)
    table.room.origin.puzzle = Posed(str(day), puzzle.goal, game.move_count, tuple(puzzle.answer))
    return table, token
