import random

import pytest
from playing import COMPILED, finished_game, game_at, play, random_move, seeds, states

from fifthstrain import Game, Setup
from fifthstrain.analysis.hindsight import reshuffled, trail
from fifthstrain.game.describe import board_json
from fifthstrain.game.formats.position import write_position
from fifthstrain.game.formats.record import read_record
from fifthstrain.game.view import audience_of, scene_for
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.referee import legal_actions
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import SEAT_IDS


def followed(seed):
    """Each state of a random game, with each side's knowledge."""
    sides = {}
    for game in states(seed):
        for seat in ("p1", game.seats[-1], None):
            view = game.view(seat)
            yield game, sides.setdefault(seat, Knowledge(view)).follow(view)


@seeds(42)
def test_the_truth_always_fits(seed):
    for game, knowledge in followed(seed):
        truth, summary = game.position(), knowledge.summary()
        if him := truth["terrorist"]:
            assert him["city"] in summary["could_be"] if him["city"] else not summary["could_be"]
            assert set(him["hand"]) <= set(summary["may_hold"])
        layers = [layer for layer in knowledge.infection_deck.layers for _ in range(layer.in_deck)]
        for card, layer in zip(truth["infection_deck"], layers, strict=True):
            assert layer.cards >> CARD_IDS.index(card) & 1
        deck = truth["player_deck"]
        for cards, epidemics in knowledge.piles():
            assert sum(63 <= CARD_IDS.index(card) < 72 for card in deck[:cards]) == epidemics
            deck = deck[cards:]
        assert deck == []


@seeds(21)
def test_a_sampled_world_shows_the_same_table_and_the_same_legal_actions(seed):
    chance = QuickRng(seed)
    for _, knowledge in followed(seed):
        view, world = knowledge.view, knowledge.sample_world(chance)
        seat = -1 if view.seat is None else SEAT_IDS.index(view.seat)
        assert board_json(scene_for(world, audience_of(seat))) == board_json(view.scene)
        if view.seat:
            assert tuple(legal_actions(world, seat)) == view.legal_actions
        position = write_position(world, "0", 0)
        assert Game.from_position(position).position() == position


def all_ways_to(facts, games):
    """Every game, played on by him in any way, that has shown the public exactly these facts."""
    found, seen, games = [], set(), list(games)
    for game in games:
        shown = game.view(None).facts
        him = game.view("bt").scene
        key = len(shown), him.terrorist.city, him.terrorist.hand, him.actions_left, him.marks
        if key in seen or shown != facts[: len(shown)]:
            continue
        seen.add(key)
        if len(shown) == len(facts):
            found.append(game)
        if game.to_move == "bt":
            games += [play(game.copy(), action) for action in game.legal_actions()]
    return found


@seeds(12)
def test_the_set_of_cities_equals_a_brute_force_enumeration(seed):
    rng = random.Random(seed)
    pawns = [{"city": city} for city in rng.sample(["cairo", "delhi", "istanbul", "karachi"], 2)]
    given = {"team": pawns, "stations": ["baghdad", "tehran"], "phase": "hide"}
    start = game_at(terrorist={"hand": ["baghdad", "tehran", "riyadh"]}, **given)
    truth = play(start.copy(), f"start {rng.choice(['baghdad', 'tehran', 'mumbai'])}")
    worlds = [play(start.copy(), f"start {city}") for city in CITY_IDS]
    while truth.outcome is None and truth.position()["progress"]["turn"] <= (4 if COMPILED else 2):
        worlds = all_ways_to(truth.view(None).facts, worlds)
        possible = {world.position()["terrorist"]["city"] for world in worlds} - {None}
        assert set(Knowledge(truth.view(None)).summary()["could_be"]) == possible
        seat, action = random_move(truth, rng)
        truth.play(action, seat)
        if seat != "bt":
            worlds = [play(world, action) for world in worlds if action in world.legal_actions()]


def test_likelihoods_follow_the_stated_model():
    game = game_at(phase="terrorist", terrorist={"city": "santiago", "hand": ["cairo"]})
    play(game, "infect-local", "infect-remote cairo", "end")
    could_be = Knowledge(game.view("p1")).summary()["could_be"]
    assert set(could_be) == {"santiago", "lima"}
    # He began there (1) or drove in from Lima, whose links lie 2, 2 and 4 drives from the pawns.
    # Only in the first case has he a drive left: before the remote infection (1/4) or after (12).
    drove_in = 3**4 / (3**2 + 3**2 + 3**4) / 4
    assert could_be["lima"] == pytest.approx(12.25 / (1 + drove_in + 12.25), abs=1e-3)


def test_the_card_counter():
    game = Game.new(Setup(challenges=(), events=(), roles=["medic", "scientist"]), 3)
    summary = Knowledge(game.view(None)).summary()
    assert summary["epidemic_chance"] == pytest.approx(2 / 11, abs=1e-4)
    assert list(summary["next_infections"].values()) == [pytest.approx(2 / 39, abs=1e-4)] * 39


def test_knowledge_starts_over_after_an_undo():
    game = finished_game(0)
    knowledge = Knowledge(game.view("p1"))
    earlier = game.rewound(game.move_count // 2).view("p1")
    assert knowledge.follow(earlier).summary() == Knowledge(earlier).summary()


@seeds(4)
def test_the_trail_of_a_record_holds_his_real_city(seed):
    setup = Setup(team=3)
    cities = [game.position()["terrorist"]["city"] for game in states(seed, setup)][1:]
    steps = trail(read_record(finished_game(seed, setup).record()))
    assert all(city is None or city in step for city, step in zip(cities, steps, strict=True))


@seeds(28)
def test_a_new_shuffle_keeps_the_past_and_changes_what_is_unseen(seed):
    whole = finished_game(seed)
    game = whole.rewound(whole.move_count * 2 // 3)
    other = reshuffled(game, "anew")
    for seat in game.seats:
        assert other.view(seat).to_json() == game.view(seat).to_json()
    before, after = game.position(), other.position()
    for deck in ("player_deck", "infection_deck"):
        assert before[deck] != after[deck]
        assert sorted(before[deck]) == sorted(after[deck])
    assert Game.from_record(other.record()).position() == after
