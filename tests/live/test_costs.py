"""The costs that a seat is told, against what playing the action then takes from it."""

import random

import pytest
from playing import game_at, seeds, states

from fifthstrain.live.choices import choices


def offered(game, seat):
    return {action["text"]: action for action in choices(game.view(seat), seat)["legal"]}


def belongings(game, seat):
    board = game.view(seat).to_json()["table"]
    player = board["terrorist"] if seat == "bt" else board["team"][int(seat[1]) - 1]
    cards = {*player["hand"], player.get("stored")} - {None}
    return cards, sum(player.get("samples", {}).values()), board["actions_left"]


def check(game, seat, action):
    cards, samples, actions = belongings(game, seat)
    after = game.copy()
    after.play(action["text"], seat)
    cards_left, samples_left, actions_left = belongings(after, seat)
    passed_on = {action["card"]} if action["verb"] == "give" else set()
    assert {*action.get("spends", ())} == cards - cards_left - passed_on, action
    assert cards - cards_left <= {*action.get("uses", ())} <= cards, action
    # Ending a turn and events change what one has, but that is their effect and no price.
    if action["verb"] not in ("end", "event"):
        assert action.get("actions", 0) == actions - actions_left, action
        assert action.get("samples", 0) == max(0, samples - samples_left), action


@seeds(12)
def test_costs_are_what_really_happens(seed):
    rng = random.Random(seed)
    for game in states(seed):
        for seat in game.seats:
            kinds = {}
            for action in offered(game, seat).values():
                kinds.setdefault((action["verb"], action.get("event")), []).append(action)
            for actions in kinds.values():
                check(game, seat, rng.choice(actions))


BLUE = ["chicago", "essen", "london"]


@pytest.mark.parametrize(
    ("player", "text", "costs"),
    [
        ({"role": "medic"}, "direct essen", {"uses": ["essen"], "spends": ["essen"], "actions": 1}),
        ({"role": "troubleshooter"}, "direct essen", {"uses": ["essen"], "actions": 1}),
        ({"role": "operations-expert", "city": "essen"}, "build", {"actions": 1}),
        ({"role": "researcher"}, "give essen p2", {"uses": ["essen"], "actions": 1}),
        (
            {"role": "field-operative", "samples": {"blue": 3}},
            "cure blue chicago essen london",
            {"uses": BLUE, "spends": BLUE, "actions": 1, "samples": 3},
        ),
    ],
)
def test_roles_bend_the_costs(player, text, costs):
    game = game_at(team=[{"hand": BLUE, **player}, {}])
    action = offered(game, "p1")[text]
    assert {
        key: action[key] for key in action.keys() & {"uses", "spends", "actions", "samples"}
    } == costs
    check(game, "p1", action)
