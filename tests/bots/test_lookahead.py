from itertools import islice
from unittest.mock import Mock

import pytest
from playing import game_at, play

from fifthstrain import Game, Setup
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.parameters.effort import LookAhead, Round
from fifthstrain.bots.parameters.team import EARLY, EFFORTS, GLANCE, GLIMPSE, LATE, LATE_HUNT
from fifthstrain.bots.parameters.terrorist import ANSWER
from fifthstrain.bots.team.lookahead import finish_turn, look_ahead, play_his_turn, play_on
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
        ("standard", 26, [], LookAhead()),
        ("standard", 16, [], GLIMPSE),
        ("standard", 15, ["bio-terrorist"], GLIMPSE),
        ("standard", 15, [], GLANCE),
        ("expert", 24, [], EARLY),
        ("expert", 23, [], LATE),
        ("expert", 23, ["bio-terrorist"], LATE_HUNT),
    ],
)
def test_the_last_turns_get_more_look_ahead(level, cards, challenges, look):
    game = game_at(challenges=challenges, player_deck=list(CITY_IDS[:cards]), exact_decks=True)
    assert EFFORTS[level].look_at(game.view("p1").scene) == look


def test_the_terrorist_sees_the_win_in_his_next_turn_that_the_team_cannot_prevent():
    piles = {"santiago": {"purple": 3}, "osaka": {"purple": 3}}
    him = {"city": "mumbai", "hand": ["santiago", "osaka"]}
    game = game_at(phase="terrorist", terrorist=him, outbreaks=7, cubes=piles)
    trials = Trials(planner_for("easy", None), Knowledge(game.view("bt")), QuickRng(1), ANSWER)

    def after_resting(turns):
        world = trials.start.state.copy()
        world.facts = []
        return trials.play_on(trials.start, world, turns), world.ending

    (first, not_yet), (later, ending) = after_resting(0), after_resting(1)
    assert (not_yet, ending) == ("", "outbreaks")
    assert first < later == pytest.approx(1)


@pytest.mark.parametrize(("closed_hands", "searches"), [(False, 0), (True, 1)])
def test_his_look_ahead_seeks_the_teams_answer_again_only_if_he_must_guess_its_hands(
    closed_hands, searches
):
    game = game_at(phase="terrorist", closed_hands=closed_hands, terrorist={"city": "sydney"})
    knowledge = Knowledge(game.view("bt"))
    trials = Trials(planner_for("easy", None), knowledge, QuickRng(1), ANSWER)
    trials.tried(trials.start)
    trials.answer = Mock(wraps=trials.answer)
    world = knowledge.sample_world(QuickRng(2))
    world.facts = []
    trials.play_on(trials.start, world, 0)
    assert trials.answer.call_count == searches


@pytest.mark.parametrize(
    ("log_odds", "tried"), [([1, 0.9, 0.8, 0.7], 3), ([1, 0.9, 0.4, 0.3], 2), ([-3, -3, -3], 1)]
)
def test_only_a_few_close_plans_of_an_open_game_are_tried(log_odds, tried):
    look = LookAhead(plans=3, margin=0.5, decided=2)
    assert look.close(dict(enumerate(log_odds))) == list(range(tried))


@pytest.mark.parametrize(("prior", "best"), [(1, "second"), (8, "first")])
def test_a_strong_first_opinion_outlasts_one_bad_world(prior, best):
    def play(plan, world, turns):
        return 0.0 if plan == "first" else 0.5

    look, knowledge = LookAhead(2, 1, (Round(1),), prior=prior), Knowledge(game_at().view("p1"))
    assert look_ahead({"first": 0.5, "second": 0.0}, knowledge, play, look)[0][0] == best
