import pytest

from fifthstrain import Game, InvalidInput, Setup
from fifthstrain.rules.board import MAP
from fifthstrain.rules.cards import EVENT_IDS
from fifthstrain.rules.roles import ROLE_IDS

POPULATION = {city["id"]: city["population"] for city in MAP}


def events_in(position):
    cards = position["player_deck"] + [card for seat in position["team"] for card in seat["hand"]]
    return {card for card in cards if card in EVENT_IDS}


@pytest.mark.parametrize("epidemics", [4, 5, 6, 7])
@pytest.mark.parametrize(
    ("team", "challenges", "hand", "events"),
    [
        (2, ["bio-terrorist"], 4, 6),
        (3, [], 3, 6),
        (4, ["bio-terrorist"], 2, 10),
        (5, ["mutation"], 2, 10),
    ],
)
def test_the_deal(team, challenges, hand, events, epidemics):
    position = Game.new(
        Setup(team=team, challenges=challenges, epidemics=epidemics), epidemics
    ).position()
    assert [len(seat["hand"]) for seat in position["team"]] == [hand] * team
    assert len({seat["role"] for seat in position["team"]}) == team
    assert len(events_in(position)) == events
    assert (
        sorted(sum(cubes.values()) for cubes in position["cubes"].values())
        == [1] * 3 + [2] * 3 + [3] * 3
    )
    deck = position["player_deck"]
    assert len(deck) == 48 + events - team * hand + epidemics + 3 * ("mutation" in challenges)
    size, larger = divmod(len(deck), epidemics)
    for pile in range(epidemics):
        cards = size + (pile < larger)
        assert deck[:cards].count("epidemic") == 1
        deck = deck[cards:]
    largest = [max(POPULATION.get(card, 0) for card in seat["hand"]) for seat in position["team"]]
    assert position["active"] == f"p{largest.index(max(largest)) + 1}"
    assert position["phase"] == ("hide" if "bio-terrorist" in challenges else "actions")


def test_the_base_box_deals_its_own_roles_and_events():
    position = Game.new(Setup(team=5, challenges=(), box="base"), 1).position()
    assert events_in(position) == set(EVENT_IDS[:5])
    assert {seat["role"] for seat in position["team"]} <= set(ROLE_IDS[:7])


def test_roles_and_events_can_be_named():
    position = Game.new(Setup(roles=[None, "generalist"], events=["airlift"]), 1).position()
    assert position["team"][1]["role"] == "generalist"
    assert events_in(position) == {"airlift"}


def test_the_virulent_epidemics_all_differ():
    deck = Game.new(Setup(challenges=["virulent-strain"], epidemics=7), 1).position()["player_deck"]
    assert len({card for card in deck if card not in POPULATION and card not in EVENT_IDS}) == 7


def test_without_a_seed_each_game_is_new():
    assert Game.new(Setup()).position() != Game.new(Setup()).position()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"team": 5}, "against the terrorist must be a whole number from 2 to 4"),
        ({"team": True}, "not True"),
        ({"epidemics": 3}, "epidemics must be a whole number from 4 to 7"),
        ({"challenges": ["bio-terrorist", "mutation"]}, "exclude each other"),
        ({"challenges": "mutation"}, "challenges must be a list"),
        ({"roles": ["medic"]}, "needs 2 roles"),
        ({"roles": ["medic", "medic"]}, "'medic' appears twice"),
        ({"events": ["paris"]}, "cannot be 'paris'"),
        ({"house_rules": ["fun"]}, "choose from give-only"),
        ({"box": "deluxe"}, "box cannot be 'deluxe'"),
        ({"closed_hands": 1}, "true or false"),
    ],
)
def test_a_bad_setup_names_its_cause(fields, message):
    with pytest.raises(InvalidInput, match=message):
        Setup(**fields)


@pytest.mark.parametrize("seed", [1.5, True, b"7", "x" * 201, 10**300])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InvalidInput, match="a seed must be"):
        Game.new(Setup(), seed)
