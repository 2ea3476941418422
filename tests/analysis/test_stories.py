"""The end of a game and its review, as they are told to each side."""

import json
from importlib.resources import files

import pytest
from playing import finished_game, game_at, play, seeds
from reviewed import BLUES, idle, lost_game, start

from fifthstrain.analysis import review
from fifthstrain.analysis.findings import costliest
from fifthstrain.analysis.plans import sentence_json
from fifthstrain.analysis.reasons import reason
from fifthstrain.analysis.stories import HABITS
from fifthstrain.analysis.verdict import verdict_of

CURE = f"cure blue {' '.join(BLUES)}"
READY = [{"role": "medic", "city": "atlanta", "hand": BLUES}, {}]


def told(game, side):
    return " ".join(map(str, verdict_of(game, side)))


def test_a_terrorist_who_loses_on_the_last_turn_hears_that_he_was_a_cube_short():
    game = play(start(team=READY, player_deck=[], outbreaks=2), CURE)
    assert told(game, "terrorist") == (
        "You lost: the team found its four cures while none of your purple was on the board. "
        "It was the team’s very last turn. "
        "You were a cube short: with one purple cube left on the board, "
        "the team would not have won."
    )
    assert told(game, "team").startswith("You won: all four cures are found, and no purple")


def test_a_terrorist_who_was_put_out_hears_that_first_however_the_game_ended():
    team = [{"role": "medic", "city": "atlanta"}, {}]
    game = play(
        start(team=team, cured=["purple"], cubes={"atlanta": {"blue": 1}, "miami": {"purple": 1}}),
        "drive miami",
    )
    assert told(idle(game), "terrorist").startswith(
        "You lost in turn 1, when purple was eradicated"
    )


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"outbreaks": 7}, "1 more outbreak would have beaten the team."),
        ({"outbreaks": 0, "player_deck": ["lima", "osaka"]}, "only 1 more turn."),
        ({"outbreaks": 1}, "not close: the team had 4 turns left, and was 7 outbreaks from"),
    ],
)
def test_a_win_says_how_close_it_was(changes, words):
    assert words in told(play(start(team=READY, **changes), CURE), "team")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "only blue was missing, and the Medic was 2 cards short of it."),
        ({"team": READY}, "the Medic held the cards for it."),
        ({"cured": ["red"]}, "3 of the four cures were still missing."),
        (
            {"cured": ["blue", "black", "red", "yellow"], "cubes": {"lima": {"purple": 1}}},
            "only 1 purple cube was in the way.",
        ),
    ],
)
def test_a_loss_says_what_was_missing(changes, words):
    assert words in told(play(start(player_deck=[], **changes), "end"), "team")


def test_who_has_won_a_lost_game_hangs_on_a_purple_cube():
    bare, purple = (
        play(game_at(player_deck=[], exact_decks=True, cubes=cubes), "end")
        for cubes in ({}, {"lima": {"purple": 1}})
    )
    assert "One purple cube on the board would have won" in told(bare, "terrorist")
    assert told(purple, "terrorist").startswith("You won")


def test_one_cure_that_was_put_off_again_and_again_is_one_lesson():
    def turn(points, key, colour):
        lesson = {"points": points, "reasons": [sentence_json(reason(key, colour=colour))]}
        return {"seat": "p1", "cost": points / 100, "lesson": lesson, "lessons": [lesson]}

    turns = [turn(9, "cure", "blue"), turn(12, "cure", "blue"), turn(8, "cure", "blue")]
    turns += [turn(3, "cure", "red"), turn(4, "eradicates", "blue"), turn(2, "cure", "black")]
    assert costliest("team", turns) == [1, 4, 3]


def test_a_story_has_the_accuracy_the_turning_point_and_a_habit():
    game = lost_game(team=[{"city": "miami", "hand": [*BLUES, "airlift"]}, {}])
    made = review(game).to_json()
    ours, his = (made["findings"]["stories"][side] for side in ("team", "terrorist"))
    assert ours["accuracy"]["details"]["good"] < ours["accuracy"]["details"]["count"]
    assert ours["habit"]["key"] == "review.habit.cures"
    assert his["turning_point"]["key"].startswith("review.turning.terrorist.")
    turn = next(turn for turn in made["turns"] if turn["moves"] == ours["turning_moves"])
    assert -ours["turning_point"]["details"]["points"] == min(
        points for each in made["turns"] for points in each["points"].values()
    )
    assert ours["turning_point"]["details"]["turn"] == turn["number"]


@seeds(14)
def test_every_ending_has_a_verdict_that_agrees_with_the_winner(seed):
    game = finished_game(seed)
    for side in ["team", "terrorist"] if "bt" in game.seats else ["team"]:
        assert told(game, side).startswith("You won" if game.outcome.winner == side else "You lost")


def test_every_reason_belongs_to_a_habit():
    texts = json.loads(files("fifthstrain").joinpath("locales/en/review.json").read_text("utf-8"))
    reasons = {key.split(".")[2] for key in texts if key.startswith("review.why.")}
    assert reasons == {key for side in HABITS.values() for keys in side.values() for key in keys}
