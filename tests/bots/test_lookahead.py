from itertools import islice

import pytest
from playing import game_at, play

from fifthstrain import Game, Setup
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.team.lookahead import finish_turn, play_on
from fifthstrain.bots.team.worlds import SAMPLED_WORLDS, next_draws, typical_worlds
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.rules.rng import QuickRng

BLUES = ["chicago", "essen", "london", "madrid", "milan"]
EPIDEMIC_NEXT = ("epidemic", 0)


def imagined(game):
    knowledge, chance = Knowledge(game.view("p1")), QuickRng(1)
    world = knowledge.sample_world(chance)
    world.facts = []
    return world, knowledge, planner_for("easy", None).quick_plan, chance


@pytest.mark.parametrize("epidemics", [4, 5, 6])
def test_the_first_few_worlds_hold_their_share_of_epidemics(epidemics):
    knowledge = Knowledge(Game.new(Setup(challenges=(), epidemics=epidemics), 1).view("p1"))
    struck = [EPIDEMIC_NEXT in next_draws(world) for world in typical_worlds(knowledge)]
    assert len(struck) == SAMPLED_WORLDS
    assert sum(struck) > 2
    for count in range(1, 16):
        assert abs(sum(islice(struck, count)) - count * sum(struck) / SAMPLED_WORLDS) < 1


@pytest.mark.parametrize("turns", [1, 2])
def test_look_ahead_goes_through_so_many_further_turns(turns):
    world, knowledge, search, chance = imagined(game_at(team=[{}, {}, {}]))
    play_on(search(knowledge), world, knowledge, search, chance, turns)
    assert (world.active, world.actions_left) == (turns, 4)


def test_an_imagined_team_plays_its_quiet_night_when_it_must():
    doomed = ["algiers", "cairo"]
    game = game_at(
        team=[{"hand": ["one-quiet-night"]}, {}],
        challenges=[],
        outbreaks=7,
        cubes={city: {"black": 3} for city in doomed},
        infection_deck=doomed,
        infection_discard=[city for city in CITY_IDS if city not in doomed],
        player_deck=[*BLUES, "lima", "osaka", "tokyo"],
        exact_decks=True,
    )
    world, knowledge, search, _ = imagined(play(game, "end"))
    finish_turn(world, knowledge, search)
    assert not world.ending


def test_the_imagined_terrorist_takes_a_win_that_no_script_would_see():
    him = {"city": "lima", "hand": []}
    game = game_at(phase="terrorist", terrorist=him, outbreaks=7, cubes={"bogota": {"purple": 3}})
    world, knowledge, search, _ = imagined(game)
    world.terrorist.city, world.actions_left, world.marks = CITY_IDS.index("lima"), 2, 0
    finish_turn(world, knowledge, search)
    assert world.ending == "outbreaks"
