"""A table at which a puzzle is tried. Once that is solved, it is an ordinary game."""

from fifthstrain.puzzles.goals import Ruling, ruling_after_move, ruling_at_end
from fifthstrain.rules.action import END, Action
from fifthstrain.table.parts import Posed
from fifthstrain.table.refusal import Refusal, phrase_json
from fifthstrain.table.table import Table


def unsolved(table: Table) -> Posed | None:
    posed = table.room.origin.puzzle
    return None if table.room.game.is_solved else posed


def lets_pass(table: Table, action: Action) -> bool:
    """A turn that misses its goal is not ended, so that it can be mended."""
    if (posed := unsolved(table)) and action.verb == END:
        note(table, ruling_at_end(posed.goal, table.game))
        return table.room.game.is_solved
    return True


def after_move(table: Table) -> None:
    if posed := unsolved(table):
        note(table, ruling_after_move(posed.goal, table.game, posed.moves))


def note(table: Table, ruling: Ruling | None) -> None:
    game = table.room.game
    game.tries += ruling is not None
    game.ruling = phrase_json(ruling.words) if ruling else None
    game.is_solved = ruling is not None and ruling.is_solved


def start_over(table: Table, *, with_answer: bool) -> None:
    if not (posed := unsolved(table)):
        raise Refusal("table.no-puzzle")
    table.room.game.reopen()
    table.room.asking.vote = None
    table.room.game.advised |= with_answer
    note(table, None)
    if table.game.move_count > posed.moves:
        table.rewind(posed.moves)
