"""The features and the weights fit each other, and play as well as they did."""

import json
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from playing import COMPILED, game_at, shipped_floats

from fifthstrain import Game, InvalidInput, Setup, make_bot
from fifthstrain.bots import weights_hash
from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import node_at
from fifthstrain.bots.levels import networks_of
from fifthstrain.bots.network.encoder import FEATURES
from fifthstrain.bots.network.rows import ONE, Rows
from fifthstrain.bots.network.weights import ACTIVATION_UNITS, ENCODED, SHAPES, WEIGHT_UNITS
from fifthstrain.bots.play import decisions
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.rng import QuickRng
from fifthstrain.training.episode import features_of, split
from fifthstrain.training.learner import relu
from fifthstrain.training.rounding import rounded, save_weights

FIXTURES = Path(__file__).parents[1] / "fixtures"
PINNED, PINNED_GAMES = FIXTURES / "evaluations.json", FIXTURES / "games.sha256"
IS_PINNING = "PIN" in os.environ  # as in `benchmarks/renew.py`


def pinned_knowledge():
    pinned = json.loads(PINNED.read_text("utf-8"))
    return [Knowledge(Game.from_position(entry["position"]).view("p1")) for entry in pinned]


def evaluation(knowledge):
    return networks_of(None).evaluator(DeckOdds(knowledge))([node_at(knowledge.scene)])[0]


def test_fixed_positions_keep_their_evaluations():
    pinned = json.loads(PINNED.read_text("utf-8"))
    found = [evaluation(knowledge) for knowledge in pinned_knowledge()]
    if IS_PINNING:
        pinned = [old | {"value": new} for old, new in zip(pinned, found, strict=True)]
        PINNED.write_text("[\n" + ",\n".join(map(json.dumps, pinned)) + "\n]\n", "utf-8")
    assert found == [entry["value"] for entry in pinned]


def test_weights_of_the_first_design_give_the_values_that_they_gave():
    first = networks_of(FIXTURES / "8f0148a/weights.npz")
    pinned = json.loads(PINNED.read_text("utf-8"))
    for entry, knowledge in zip(pinned, pinned_knowledge(), strict=True):
        evaluate = first.evaluator(DeckOdds(knowledge))
        assert evaluate([node_at(knowledge.scene)]) == [entry["first value"]]


def test_he_gets_the_opposite_of_the_teams_value_from_weights_of_the_first_design():
    first, knowledge = (
        networks_of(FIXTURES / "8f0148a/weights.npz"),
        Knowledge(game_at().view("bt")),
    )
    nodes, odds = [node_at(knowledge.scene)], DeckOdds(knowledge)
    [teams], [his] = (first.evaluator(odds, secrets)(nodes) for secrets in (False, True))
    assert his == -teams != 0


@pytest.mark.parametrize("network", SHAPES)
def test_no_sum_of_a_matrix_product_comes_near_what_a_float32_holds_exactly(network):
    """In whatever order it is added up, and with room for positions twice as extreme."""
    weights = shipped_floats(network)

    def product(values, name):
        largest = max((values @ np.maximum(sign * weights[name], 0)).max() for sign in (1, -1))
        assert largest * WEIGHT_UNITS * ACTIVATION_UNITS < 2**24 / 2
        return values @ weights[name]

    first = 0
    pinned = [(DeckOdds(each), each.sample_world(QuickRng(1))) for each in pinned_knowledge()]
    states = [features_of(odds, node_at(at), at.variant.bio_terrorist) for odds, at in pinned]
    for kind, rows in split(np.stack(states), weights).items():
        shares = product(rows, kind)
        first += (product(relu(shares), ENCODED[kind]) if kind in ENCODED else shares).sum(0)
    product(relu(product(relu(first), "hidden") + weights["bias"]), "out")


GAMES = """
import hashlib, itertools
from fifthstrain import Game, Setup, make_bot
from fifthstrain.bots import levels
from fifthstrain.bots.play import decisions
from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.parameters.effort import Effort, LookAhead, Round, Period
levels.EFFORTS["expert"] = Effort(Beam(6, 2, 1, 1), (Period(LookAhead(2, 1, (Round(1, 2),))),))
played = []
for name, moves in (("easy", 200), ("expert", 25)):
    game = Game.new(Setup(), 1)
    bots = {seat: make_bot(name, 1) for seat in game.seats}
    for view, action in itertools.islice(decisions(game, bots), moves):
        game.play(action, view.seat)
        played.append(str(action))
print(hashlib.sha256(" ".join(played).encode()).hexdigest()[:16])
"""


@pytest.mark.parametrize("kernel", [""] if COMPILED else ["", "Prescott"])
def test_a_seed_gives_the_same_games_with_any_matrix_kernel_compiled_or_not(kernel):
    """Other processors ignore these kernels."""
    environment = os.environ | ({"OPENBLAS_CORETYPE": kernel} if kernel else {})
    printed = subprocess.check_output([sys.executable, "-c", GAMES], env=environment, text=True)
    if IS_PINNING:
        PINNED_GAMES.write_text(printed, "utf-8")
    assert printed == PINNED_GAMES.read_text("utf-8")


def test_every_feature_has_a_name_of_its_own():
    assert all(len(set(names)) == len(names) for names in FEATURES.values())


def test_the_easy_team_wins_most_easy_games():
    games = 16 if COMPILED else 4
    setup = Setup(team=3, challenges=(), roles=("medic", "scientist", "researcher"), events=())
    wins = 0
    for seed in range(games):
        game = Game.new(setup, seed)
        for view, action in decisions(game, {seat: make_bot("easy") for seat in game.seats}):
            game.play(action, view.seat)
        wins += game.outcome.winner == "team"
    assert wins >= games / 2


def test_a_bot_takes_its_weights_from_a_file(tmp_path):
    shipped, layers = networks_of(None).weights, shipped_floats("cooperative")
    contrary = rounded(layers | {"out": -layers["out"]})
    save_weights(tmp_path / "same.npz", shipped | {"cooperative": rounded(layers)})
    save_weights(tmp_path / "other.npz", shipped | {"cooperative": contrary})
    assert weights_hash() == weights_hash(tmp_path / "same.npz")
    assert weights_hash() != weights_hash(tmp_path / "other.npz")

    def opening(weights):
        game = Game.new(Setup(challenges=()), 1)
        bots = {seat: make_bot("easy", weights=weights) for seat in game.seats}
        for view, action in islice(decisions(game, bots), 4):
            game.play(action, view.seat)
        return game.record()

    assert opening(None) == opening(tmp_path / "same.npz") != opening(tmp_path / "other.npz")


@pytest.mark.parametrize("content", [None, b"", b"no weights", b"PK\3\4 cut short"])
def test_a_file_without_weights_is_refused_by_name(tmp_path, content):
    file = tmp_path / "mine.npz"
    if content is not None:
        file.write_bytes(content)
    with pytest.raises(InvalidInput, match=r"mine\.npz cannot be read as weights"):
        make_bot("standard", weights=file)


def test_weights_for_other_features_are_refused_by_name(tmp_path):
    np.savez(tmp_path / "old.npz", version=2, design="0123456789ab", **shipped_floats("team"))
    with pytest.raises(InvalidInput, match=r"old\.npz was trained for other features"):
        make_bot("standard", weights=tmp_path / "old.npz")


@pytest.mark.parametrize("out", [np.zeros((64, 4)), np.zeros((4, 64), "i2"), np.zeros(3, "i1")])
def test_a_layer_of_another_kind_is_refused_and_not_misread(tmp_path, out):
    save_weights(tmp_path / "whole.npz", networks_of(None).weights)
    with np.load(tmp_path / "whole.npz") as whole:
        np.savez(tmp_path / "odd.npz", **dict(whole) | {"terrorist out": out})
    with pytest.raises(InvalidInput, match=r"odd\.npz cannot be read as weights"):
        make_bot("standard", weights=tmp_path / "odd.npz")


def test_a_role_or_event_that_the_weights_do_not_know_changes_no_feature():
    rows = Rows(3)
    rows.flags("role", ["medic", "scientist"], 0b110)
    rows.finish()
    assert list(rows.take()) == [0, ONE, 0]
