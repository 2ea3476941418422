import pytest
from table.tables import his_turn, position

from fifthstrain import Game
from fifthstrain.analysis.aims import later_headings
from fifthstrain.analysis.plans import Step
from fifthstrain.game.notation import read_action
from fifthstrain.knowledge import Knowledge

BLUE = ["chicago", "london", "montreal", "paris"]


@pytest.mark.parametrize(
    ("start", "plan", "headings"),
    [
        (
            position(BLUE, cities=("miami", "lima")),
            ["drive atlanta", f"cure blue {' '.join(BLUE)}", "treat blue", "drive miami", "end"],
            ["cure-here atlanta", "eradicate atlanta", "go miami", "done"],
        ),
        (
            his_turn(),
            ["drive tokyo", "infect-local", "draw", "end"],
            ["infect tokyo", "hide", "done"],
        ),
    ],
)
def test_no_heading_names_a_step_that_is_done(start, plan, headings):
    game = Game.from_position(start, 1)
    steps = [Step(game.to_move, read_action(text)) for text in plan]
    later = later_headings(Knowledge(game.view(game.to_move)), steps)
    words = [f"{phrase.key} {phrase.details.get('city', '')}".strip() for phrase in later]
    assert words == [f"intent.{heading}" for heading in headings]
