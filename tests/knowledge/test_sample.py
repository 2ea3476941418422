"""`Knowledge(view).sample()`: all that a fair search needs, and nothing that it may not know."""

import copy
import pickle
import random

import pytest
from playing import game_at, play, random_move, seeds, states
from reporting import random_reports

from fifthstrain import Game, Setup
from fifthstrain.knowledge import Knowledge
from fifthstrain.knowledge.closed_hands import possible_holders
from fifthstrain.rules.cards import CARD_IDS, EVENT_IDS


def check_samples(games, rng):
    for game in games:
        view = game.view(rng.choice([None, *game.seats]))
        world = Knowledge(view).sample(rng.getrandbits(32))
        assert world.view(view.seat).to_json() == view.to_json()
        for _ in range(rng.choice([0, 0, 0, 30])):
            if world.outcome is None:
                world.play(*reversed(random_move(world, rng)))
        assert Game.from_record(world.record()).position() == world.position()
        for seat in (view.seat, rng.choice(game.seats)):  # A search may sample within its samples.
            later = world.view(seat)
            assert Knowledge(later).sample(1).view(seat).to_json() == later.to_json()


@seeds(14)
def test_a_sample_gives_the_same_view_and_can_be_played_on(seed):
    check_samples(states(seed), random.Random(seed))


@seeds(4)
def test_on_cardboard_too(seed):
    check_samples(random_reports(seed), random.Random(seed))


def test_a_sample_depends_on_the_view_and_the_seed_alone():
    one = game_at(terrorist={"city": "lima", "hand": ["cairo"]}, player_deck=["paris"])
    other = game_at(terrorist={"city": "tokyo", "hand": ["essen"]}, player_deck=["milan"])
    first, second = (Knowledge(game.view("p1")) for game in (one, other))
    assert first.sample(3).record() == second.sample(3).record()
    worlds = [first.sample(seed).position() for seed in (*range(8), None, None)]
    assert len({world["terrorist"]["city"] for world in worlds}) > 4
    for deck in ("player_deck", "infection_deck"):
        assert len({tuple(world[deck]) for world in worlds}) == len(worlds)


def test_the_other_side_is_shown_nothing_of_the_samplers_past():
    game = play(Game.new(Setup(), 7), "start lima")
    seen = Knowledge(game.view("bt")).sample(1).view("p1").to_json()
    assert [fact["kind"] for fact in seen["facts"]] == ["turn"]
    assert seen["table"]["terrorist"]["city"] is None


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_knowledge_and_its_samples_can_be_copied(twin_of):
    knowledge = Knowledge(play(Game.new(Setup(), 7), "start lima", "end").view("p1"))
    assert twin_of(knowledge).summary() == knowledge.summary()
    assert twin_of(knowledge.sample(1)).view("p1").to_json() == knowledge.view.to_json()


@pytest.mark.parametrize(
    ("role", "actions", "card", "seats"),
    [
        ("archivist", ["retrieve"], "atlanta", {0}),
        ("archivist", ["retrieve", "give atlanta p2"], "atlanta", {1}),
        ("troubleshooter", ["direct paris"], "paris", {0}),
        ("medic", ["event re-examined-research p2 atlanta"], "atlanta", {1}),
        (
            "researcher",
            ["event re-examined-research p1 atlanta", "give paris p2"],
            "atlanta",
            {0, 1},
        ),
        ("archivist", ["retrieve", "charter lima"], "atlanta", set()),
    ],
)
def test_a_card_that_was_seen_to_enter_a_closed_hand_stays_there(role, actions, card, seats):
    team = [{"role": role, "hand": ["paris", "cairo", "re-examined-research"]}, {"hand": ["lima"]}]
    game = play(game_at(closed_hands=True, team=team, player_discard=["atlanta"]), *actions)
    worlds = [Knowledge(game.view("bt")).sample(seed).position() for seed in range(16)]
    holders = [{n for n, seat in enumerate(w["team"]) if card in seat["hand"]} for w in worlds]
    assert set().union(*holders) == seats
    assert all(holders) or not seats


@seeds(16)
def test_what_is_known_of_closed_hands_is_true(seed):
    roles = random.Random(seed).sample(["archivist", "researcher", "epidemiologist"], 3)
    setup = Setup(team=4, roles=[*roles, "troubleshooter"], events=EVENT_IDS, closed_hands=True)
    for game in states(seed, setup):
        hands = [seat["hand"] for seat in game.position()["team"]]
        for card, seats in possible_holders(game.view(None)).items():
            assert any(CARD_IDS[card] in hand for n, hand in enumerate(hands) if seats >> n & 1)
