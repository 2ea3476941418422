"""Bots do what is wished of them, and otherwise play as they always do."""

import random

import pytest
from playing import game_at, play, seeds

from fifthstrain import Game, Setup, make_bot
from fifthstrain.bots.play import decisions
from fifthstrain.bots.team.wishes.planning import steps_to_city
from fifthstrain.bots.team.wishes.wish import Wish
from fifthstrain.rules.board import CITY_IDS, distance

BLACKS = ["algiers", "cairo", "tehran"]
FIRE = {city: {"black": 3} for city in ("cairo", "baghdad", "riyadh")}
FAR_FIRE = {"cubes": FIRE, "outbreaks": 5}


def turn_of(game, *wishes, level="easy"):
    """Lets bots play up to the draw. Gives their actions, and the last plan that was said."""
    bots, played, said = {seat: make_bot(level, 1) for seat in game.seats}, [], None
    for seat in set(game.seats) - {"bt"}:
        bots[seat].mate().listen(wishes, game.view(None).scene)
    for view, action in decisions(game, bots):
        said = bots[view.seat].intent or said
        if str(action) == "end":
            break
        played.append(str(action))
        game.play(action, view.seat)
    return played, said and str(said)


def city_of(game, seat=0):
    return game.position()["team"][seat]["city"]


def meet(city, bot="p1", seat="p2"):
    return Wish("meet", seat, bot, city)


@pytest.mark.parametrize("level", ["easy", "standard", "expert"])
def test_a_bot_comes_to_a_meeting_and_does_not_pay_the_fare_with_that_colour(level):
    def start():
        return game_at(challenges=[], team=[{"hand": BLACKS}, {"city": "lima"}], **FAR_FIRE)

    assert "direct cairo" in turn_of(start())[0]
    _, said = turn_of(game := start(), meet("algiers"), level=level)
    assert game.position()["team"][0]["hand"] == BLACKS
    assert city_of(game) == "algiers"
    assert said == "Meeting p2 in Algiers"


def test_a_bot_flies_if_that_saves_a_turn():
    game = game_at(challenges=[], team=[{"hand": ["bangkok"]}, {}])
    assert "direct bangkok" in turn_of(game, meet("delhi"))[0]
    assert city_of(game) == "delhi"


@seeds(12)
def test_no_turn_is_lost_on_the_way_to_a_meeting(seed):
    game, goal = Game.new(Setup(team=3, challenges=()), seed), random.Random(seed).randrange(48)
    bot, scene = game.to_move, game.view(None).scene
    steps = steps_to_city(goal, scene.stations)[scene.team[scene.active].city]
    turn_of(game, meet(CITY_IDS[goal], bot, "p1" if bot != "p1" else "p2"))
    scene = game.view(None).scene
    left = steps_to_city(goal, scene.stations)[scene.team[scene.active].city]
    assert left <= max(0, (steps - 1) // 4 * 4)


def test_a_dispatcher_leaves_the_two_who_meet_where_they_are():
    def start():
        waiting = {"city": "khartoum", "role": "medic"}
        team = [{"role": "dispatcher", "city": "cairo"}, waiting, {"city": "khartoum"}]
        cubes = {city: {"black": 3} for city in ("cairo", "riyadh", "baghdad", "tehran")}
        return game_at(challenges=[], team=team, cubes=cubes, cured=["black"])

    turn_of(unasked := start())
    assert city_of(unasked, 1) != "khartoum"
    turn_of(game := start(), meet("khartoum", "p2", "p3"))
    assert city_of(game, 1) == city_of(game, 2) == "khartoum"


def test_a_kept_colour_is_neither_flown_with_nor_discarded():
    keep = Wish("keep", "p2", "p1", colour="black")
    game = game_at(challenges=[], team=[{"hand": BLACKS}, {}], **FAR_FIRE)
    turn_of(game, keep)
    assert game.position()["team"][0]["hand"] == BLACKS

    def discard(*wishes):
        hand = ["algiers", "essen", "london", "milan", "osaka", "tokyo"]
        game = game_at(challenges=[], team=[{"hand": hand}, {}], player_deck=["paris", "seoul"])
        bot, view = make_bot("easy"), play(game, "end").view("p1")
        bot.mate().listen(wishes, view.scene)
        return str(bot.choose(view)).removeprefix("discard ")

    colours = {"black": ["algiers"], "red": ["osaka", "seoul", "tokyo"]}
    [(colour, cards)] = [each for each in colours.items() if discard() in each[1]]
    assert discard(Wish("keep", "p2", "p1", colour=colour)) not in cards


def test_a_kept_colour_still_goes_into_its_cure():
    game = game_at(challenges=[], team=[{"hand": [*BLACKS, "delhi", "moscow"]}, {}])
    turn_of(game, Wish("keep", "p2", "p1", colour="black"))
    assert game.position()["cured"] == ["black"]


def test_a_bot_clears_the_city_that_it_is_sent_to():
    def start():
        cubes = {"london": {"blue": 1}, "miami": {"yellow": 3}, "bogota": {"yellow": 3}}
        return game_at(challenges=[], cubes=cubes)

    turn_of(unasked := start())
    assert "london" in unasked.position()["cubes"]
    _, said = turn_of(game := start(), Wish("treat", "p2", "p1", "london"))
    assert "london" not in game.position()["cubes"]
    assert said == "Clearing London, as wished"


def test_a_bot_hunts_where_he_was_last_seen():
    def distance_after(*wishes):
        him, cubes = {"hand": ["tehran"]}, {city: {"yellow": 3} for city in ("miami", "bogota")}
        game = game_at(terrorist=him, cubes=cubes, phase="terrorist", active="p2")
        turn_of(play(game, "direct tehran", "end"), *wishes)
        return distance(CITY_IDS.index(city_of(game)), CITY_IDS.index("tehran"))

    assert distance_after() >= 6
    assert distance_after(Wish("hunt", "p2", "p1")) <= 4


def test_no_wish_keeps_a_bot_from_winning():
    hand = [*BLACKS, "delhi", "moscow"]
    game = game_at(challenges=[], team=[{"hand": hand}, {}], cured=["blue", "red", "yellow"])
    bot = make_bot("easy")
    bot.mate().listen((meet("lagos"),), game.view(None).scene)
    game.play(bot.choose(game.view("p1")))
    assert game.outcome.winner == "team"


def test_a_withdrawn_wish_is_dropped_in_the_middle_of_a_turn():
    game = game_at(challenges=[], cubes={"washington": {"blue": 3}, "montreal": {"blue": 3}})
    bot = make_bot("easy")
    bot.mate().listen((meet("algiers"),), game.view(None).scene)
    game.play(bot.choose(game.view("p1")))
    assert city_of(game) == "washington"
    bot.mate().listen((), game.view(None).scene)
    assert str(bot.choose(game.view("p1"))) == "treat blue"


@pytest.mark.parametrize(
    ("given", "is_met"),
    [({}, True), ({"actions_left": 0}, False), ({"active": "p2"}, False)],
)
def test_a_meeting_is_met_once_the_person_can_act_on_it(given, is_met):
    assert meet("atlanta", "p2", "p1").is_met(game_at(**given).view(None).scene) == is_met
