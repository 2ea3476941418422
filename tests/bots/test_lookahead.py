from itertools import islice

import pytest
from playing import game_at, play

from fifthstrain import Game, Setup
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.parameters.team import EARLY, GLANCE, LATE, LATE_HUNT, LookAhead
from fifthstrain.bots.parameters.terrorist import ANSWER
from fifthstrain.bots.team.lookahead import finish_turn, play_his_turn, play_on
from fifthstrain.bots.team.worlds import next_draws, typical_worlds
from fifthstrain.bots.terrorist.searching import Trials
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.bits import bit
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.state import ACTIONS

BLUES = ["chicago", "essen", "london", "madrid", "milan"]
EPIDEMIC_NEXT = ("epidemic", 0)


def imagined(game):
    knowledge = Knowledge(game.view("p1"))
    world = knowledge.sample_world(QuickRng(1))
    world.facts = []
    return world, knowledge, planner_for("easy", None).quick_plan


@pytest.mark.parametrize("epidemics", [4, 5, 6])
def test_the_first_few_worlds_hold_their_share_of_epidemics(epidemics):
    knowledge = Knowledge(Game.new(Setup(challenges=(), epidemics=epidemics), 1).view("p1"))
    struck = [EPIDEMIC_NEXT in next_draws(world) for world in typical_worlds(knowledge, 24)]
    assert len(struck) == 24
    assert sum(struck) > 1
    for count in range(1, 16):
        assert abs(sum(islice(struck, count)) - count * sum(struck) / 24) < 1.5


@pytest.mark.parametrize("turns", [1, 2])
def test_look_ahead_goes_through_so_many_further_turns(turns):
    world, knowledge, search = imagined(game_at(team=[{}, {}, {}]))
    play_on(knowledge, search, search(knowledge), world, turns)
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
    world, knowledge, search = imagined(play(game, "end"))
    finish_turn(world, knowledge, search)
    assert not world.ending


def test_the_imagined_terrorist_takes_a_win_that_his_card_gives_him():
    him = {"city": "tokyo", "hand": ["bogota"]}
    game = game_at(phase="terrorist", terrorist=him, outbreaks=7, cubes={"bogota": {"purple": 3}})
    world, knowledge, search = imagined(game)
    world.terrorist.hand, world.actions_left, world.marks = bit(CITY_IDS.index("bogota")), 2, 0
    world.terrorist.concealed = 0
    play_his_turn(search(knowledge.imagine(world)), world)
    assert world.ending == "outbreaks"


def test_the_chances_of_all_further_turns_count_alike():
    world, knowledge, search = imagined(game_at(challenges=[], team=[{}, {}, {}]))
    values = iter([30.0, 0.0, 30.0, -30.0])

    def told(knowledge):
        plan = search(knowledge)
        if knowledge.scene.phase == ACTIONS:
            plan.value = next(values)
        return plan

    assert play_on(knowledge, told, told(knowledge), world, 3) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("level", "cards", "challenges", "look"),
    [
        ("standard", 16, [], LookAhead()),
        ("standard", 15, [], GLANCE),
        ("expert", 24, [], EARLY),
        ("expert", 23, [], LATE),
        ("expert", 23, ["bio-terrorist"], LATE_HUNT),
    ],
)
def test_the_last_turns_get_more_look_ahead(level, cards, challenges, look):
    game = game_at(challenges=challenges, player_deck=list(CITY_IDS[:cards]), exact_decks=True)
    assert planner_for(level, None).look_at(Knowledge(game.view("p1"))) == look


def test_the_terrorist_sees_the_win_in_his_next_turn_that_the_team_cannot_prevent():
    piles = {"santiago": {"purple": 3}, "osaka": {"purple": 3}}
    him = {"city": "mumbai", "hand": ["santiago", "osaka"]}
    game = game_at(phase="terrorist", terrorist=him, outbreaks=7, cubes=piles)
    trials = Trials(planner_for("easy", None), Knowledge(game.view("bt")), QuickRng(1), ANSWER)

    def after_resting(turns):
        world = trials.start.state.copy()
        world.facts = []
        return trials.play_on(trials.start, world, turns), world.ending

    (first, not_yet), (mean, ending) = after_resting(1), after_resting(2)
    assert (not_yet, ending) == ("", "outbreaks")
    assert mean == pytest.approx((first + 2) / 3)
