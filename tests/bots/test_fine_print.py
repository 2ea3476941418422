"""The team's bots collect after the draw, and send a vaccine to a second group."""

import pytest
from playing import game_at, play

from fifthstrain import make_bot
from fifthstrain.analysis.advice import advise
from fifthstrain.bots.play import decisions
from fifthstrain.bots.team.wishes.wish import Wish

BLUE = ["chicago", "essen", "london", "madrid", "paris"]


def play_while(game, level, phases):
    bots = {seat: make_bot(level, 1) for seat in game.seats}
    for view, action in decisions(game, bots):
        game.play(action, view.seat)
        if game.position()["phase"] not in phases:
            break
    return game.position()


def one_card_short(*others):
    team = [{"role": "epidemiologist", "hand": BLUE[:2]}, {"role": "medic", "hand": BLUE[4:]}]
    return play(game_at(team=[*team, *others], player_deck=[*BLUE[2:4], *["epidemic"] * 4]), "end")


@pytest.mark.parametrize("level", ["easy", "standard", "expert"])
def test_she_collects_the_card_that_her_draw_has_made_the_fifth(level):
    assert play_while(one_card_short(), level, ["infect"])["team"][0]["hand"] == BLUE


def test_she_does_not_ask_for_it_again_after_a_no():
    view, bot = one_card_short().view("p1"), make_bot("easy")
    bot.decline(bot.choose(view))
    assert str(bot.choose(view)) == "continue"


@pytest.mark.parametrize(("asker", "choice"), [("p3", "continue"), ("p1", "collect paris p2")])
def test_she_leaves_a_card_that_is_kept_for_somebody_else(asker, choice):
    view, bot = one_card_short({"role": "scientist"}).view("p1"), make_bot("easy")
    bot.mate().listen((Wish("keep", asker, "p2", colour="blue"),), view.scene)
    assert str(bot.choose(view)) == choice


def test_a_hint_says_so():
    advice = advise(one_card_short().view("p1"))
    assert [str(step.action) for step in advice.steps] == ["collect paris p2"]
    assert str(advice.reason) == "Paris is worth more to the Epidemiologist"


@pytest.mark.parametrize("level", ["easy", "standard", "expert"])
def test_a_vaccine_eradicates_through_two_groups(level):
    cubes = {"paris": 1, "essen": 1, "montreal": 2, "chicago": 1}
    game = game_at(
        team=[{"hand": [*BLUE, "rapid-vaccine-deployment"]}, {}],
        cubes={city: {"blue": count} for city, count in cubes.items()},
    )
    play(game, f"cure blue {' '.join(BLUE)}", "event rapid-vaccine-deployment")
    assert play_while(game, level, ["remove"])["eradicated"] == ["blue"]
