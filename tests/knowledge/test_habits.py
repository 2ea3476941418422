"""What the team learns from this terrorist's deeds."""

import pytest
from playing import game_at, play, seeds, states

from fifthstrain import Setup
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.board import ALL_CITIES, CITY_IDS, NONE


def next_turn_of_his(game):
    game.play("end")
    while game.to_move != "bt":
        legal = [str(action) for action in game.legal_actions()]
        game.play("end" if "end" in legal else legal[0])


@seeds(6)
def test_the_spent_and_held_cities_are_those_on_the_table(seed):
    for game in states(seed, Setup(team=2 + seed % 3)):
        knowledge = Knowledge(game.view(None))
        assert knowledge.habits.spent & ALL_CITIES == knowledge.scene.player_discard & ALL_CITIES
        assert knowledge.habits.held == sum(each.city_cards() for each in knowledge.scene.team)


@seeds(3)
def test_closed_hands_give_both_sides_the_same_belief(seed):
    for game in states(seed, Setup(closed_hands=True)):
        assert Knowledge(game.view("p1")).could_be() == Knowledge(game.view(None)).could_be()


@pytest.mark.parametrize(
    ("played", "shown_in"),
    [
        ([], None),
        (["draw", "drive bogota"], None),
        (["infect-remote lagos"], None),
        (["infect-local", "drive bogota"], "lima"),
        (["sabotage lagos"], "lima"),
        (["drive bogota", "infect-local"], "bogota"),
        (["direct lagos"], "lagos"),
    ],
)
def test_where_he_has_shown_himself_in_this_turn(played, shown_in):
    him = {"city": "lima", "hand": ["lagos"]}
    game = play(game_at(phase="terrorist", terrorist=him, stations=["lima"]), *played)
    found = Knowledge(game.view("bt")).habits.shown_in
    assert found == (CITY_IDS.index(shown_in) if shown_in else NONE)


def test_one_who_keeps_turning_up_where_he_was_is_expected_to_stay():
    game = game_at(phase="terrorist", terrorist={"city": "johannesburg"})
    beliefs = []
    for _ in range(3):
        next_turn_of_his(play(game, "infect-local"))
        beliefs.append(Knowledge(game.view("p1")).summary()["could_be"]["johannesburg"])
    assert beliefs[0] < beliefs[1] < beliefs[2]


def test_one_who_picks_spent_cities_is_looked_for_there():
    route = ["johannesburg", "khartoum", "cairo", "riyadh"]
    game = game_at(phase="terrorist", terrorist={"city": "kinshasa"}, player_discard=route)
    for city in route:
        next_turn_of_his(play(game, "infect-local", f"drive {city}"))
    habits = Knowledge(game.view("p1")).habits
    assert (habits.infections, habits.local, habits.in_spent) == (4, 4, 3)
    assert habits.lure_of_spent > 1.5
