"""Every shipped puzzle is proved, and so is what the mining finds."""

from datetime import date, timedelta

import pytest
from playing import COMPILED

from fifthstrain.knowledge import Knowledge
from fifthstrain.puzzles.catching import suspects_of
from fifthstrain.puzzles.goals import ruling_after_move, ruling_at_end
from fifthstrain.puzzles.mining import GOALS, mine
from fifthstrain.puzzles.puzzle import Puzzle, puzzle_of, year
from fifthstrain.rules.bits import size


def prove(puzzle):
    game = puzzle.game()
    start = game.move_count
    assert not ruling_at_end(puzzle.goal, game).is_solved
    if puzzle.goal == "catch":
        assert size(suspects_of(Knowledge(game.view("p1")))) > 1
    for step in puzzle.answer:
        seat, action = step.split(maxsplit=1)
        if action == "end":
            ruling = ruling_at_end(puzzle.goal, game)
            break
        game.play(action, seat)
        ruling = ruling_after_move(puzzle.goal, game, start)
    assert ruling.is_solved, puzzle
    return game


@pytest.mark.parametrize("goal", GOALS)
def test_every_puzzle_has_its_answer_and_none_solves_itself(goal):
    puzzles = [one for one in map(Puzzle.from_line, year()) if one.goal == goal]
    assert len(puzzles) >= 120
    for puzzle in puzzles[:: 1 if COMPILED else 10]:
        prove(puzzle)


def test_a_survived_draw_is_survived_in_dealt_games_too():
    """By the game itself, apart from the prover that mined and judges these."""
    for line in year()[1:60:3]:
        knowledge = Knowledge(prove(Puzzle.from_line(line)).view("p1"))
        for seed in range(30):
            game = knowledge.sample(seed)
            game.play("end")
            while game.position()["phase"] in ("infect", "discard"):
                game.play(game.legal_actions()[0])
            assert game.outcome is None


def test_a_year_of_days_has_no_puzzle_twice():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(366)]
    assert len({puzzle_of(day).to_line() for day in days}) == 366


@pytest.mark.skipif(not COMPILED, reason="it plays many games")
def test_the_mining_finds_each_goal_in_turn():
    puzzles = list(mine(3, "test", 1))
    assert tuple(puzzle.goal for puzzle in puzzles) == GOALS
    for puzzle in puzzles:
        prove(Puzzle.from_line(puzzle.to_line()))
